import { applyDecorators, Delete, Get, HttpCode, Post } from '@nestjs/common';
import { partsOf, type Route, type Target } from '#engine/contracts';

const VERBS = { GET: Get, POST: Post, DELETE: Delete };

/**
 * A route as Fastify knows it, with any id as `:id`. Events store this form, and an idempotency key's hash covers
 * it, so it must not change.
 */
export const patternOf = ({ address }: Route): Target =>
  partsOf(address, (parameter) => (parameter.endsWith('_id') ? ':id' : `:${parameter}`));

/** Makes a controller's method the handler of a route. Unless it sets another, it answers with the route's lowest status. */
export function Serves(route: Route): MethodDecorator {
  const { method, path } = patternOf(route);
  return applyDecorators(VERBS[method](path), HttpCode(Math.min(...Object.keys(route.answers).map(Number))));
}

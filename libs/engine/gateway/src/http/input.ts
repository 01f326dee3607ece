import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { CairnError, cleanJson, cleanText, messageOf, parseOrThrow } from '#engine/contracts';

const MAX_DEPTH = 32;

/** Reads JSON as clients really send it: under any content type, with a byte-order mark, or as nothing at all. */
export function readJson(bytes: Uint8Array | undefined): unknown {
  let value: unknown;
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    value = text.trim() === '' ? {} : JSON.parse(text);
  } catch (error) {
    throw new CairnError('malformed_json', `The body is not JSON in UTF-8: ${messageOf(error)}.`);
  }
  if (isTooDeep(value, MAX_DEPTH))
    throw new CairnError('malformed_json', `The body is nested more than ${MAX_DEPTH} deep.`);
  return cleanJson(value);
}

function isTooDeep(value: unknown, room: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return room === 0 || Object.values(value).some((item) => isTooDeep(item, room - 1));
}

export const checked = <T>(schema: z.ZodType<T>, value: unknown, subject = 'The request'): T =>
  parseOrThrow(schema, value, 'invalid_request', subject);

const requestOf = (context: ExecutionContext): FastifyRequest => context.switchToHttp().getRequest();

const fromRequest = (read: (request: FastifyRequest) => unknown): ParameterDecorator =>
  createParamDecorator((_: unknown, context: ExecutionContext) => read(requestOf(context)))();

export const JsonBody = (schema: z.ZodType): ParameterDecorator =>
  fromRequest(({ body }) => checked(schema, readJson(body instanceof Uint8Array ? body : undefined)));

export const QueryOf = (schema: z.ZodType): ParameterDecorator =>
  fromRequest(({ query }) => checked(schema, cleanJson(query), 'The query'));

/** The route's `:id`. Ids are written in lower case, and read in either. */
export const Id = (): ParameterDecorator =>
  fromRequest(({ params }) => cleanText((params as { id: string }).id).toLowerCase());

import type { z } from 'zod';
import type { Address } from './addresses.js';

/** A schema means JSON. Anything else is given by media type, with null for bytes. */
export type Payload = z.ZodType | Record<string, z.ZodType | null>;

/** What a route takes and answers. */
export interface RouteDescription {
  group: string;
  summary: string;
  description?: string;
  query?: z.ZodObject;
  /** Request headers, with what each does. */
  headers?: Record<string, string>;
  body?: Payload;
  /** A body that works as it stands. */
  example?: object;
  /** The answers other than problem documents, by status. */
  answers: Record<number, [description: string, payload?: Payload]>;
  /** Needs no credentials. */
  public?: true;
}

export interface Route extends RouteDescription {
  address: Address;
}

/** By name, which is the operation's id in `/openapi.json`. */
export type Routes<Name extends string = string> = Record<Name, Route>;

/** Joins each description to the address of the same name. */
export function describeRoutes<Name extends string>(
  addresses: Record<NoInfer<Name>, Address>,
  descriptions: Record<Name, RouteDescription>,
): Routes<Name> {
  const names = Object.keys(descriptions) as Name[];
  const routes = names.map((name) => [name, { ...descriptions[name], address: addresses[name] }]);
  return Object.fromEntries(routes) as Routes<Name>;
}

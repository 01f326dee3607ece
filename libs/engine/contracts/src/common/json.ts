import { z } from 'zod';

/**
 * A JSON object whose fields belong to someone else: a pipeline, a worker or the caller.
 * It is checked only at the top, since it always arrives through a JSON parser.
 */
export const fields = z.record(z.string(), z.unknown());
export type Fields = z.infer<typeof fields>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

import type { z } from 'zod';
import { CairnError } from '../plain.js';

export { CairnError, messageOf } from '../plain.js';

/** Parses a value, or throws a {@link CairnError} that names each wrong field. */
export function parseOrThrow<T>(schema: z.ZodType<T>, value: unknown, code: string, subject: string): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues
    .slice(0, 5)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message));
  throw new CairnError(code, `${subject} is not valid. ${faults.join('; ')}.`, { cause: parsed.error });
}

export const conversationNotFound = (id: string): CairnError =>
  new CairnError(
    'conversation_not_found',
    `There is no conversation ${id}. Leave the id out to start a new one.`,
  );

export const keyReused = (): CairnError =>
  new CairnError(
    'idempotency_key_reused',
    'That Idempotency-Key was used for another request. Use a new key.',
  );

export const jobNotFound = (id: string): CairnError =>
  new CairnError('job_not_found', `There is no job ${id}. Check its id against the list of jobs.`);

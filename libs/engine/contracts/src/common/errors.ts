import type { z } from 'zod';

/** An error that a person can act on. Callers match `code`; the message names the cause and the remedy. */
export class CairnError extends Error {
  override readonly name = 'CairnError';

  constructor(
    readonly code: string,
    detail: string,
    options?: ErrorOptions,
  ) {
    super(detail, options);
  }
}

export function messageOf(error: unknown): string {
  // A refused connection to a name with several addresses has no message of its own.
  if (error instanceof AggregateError && !error.message) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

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

// The values that a client needs. They load no schema, which keeps zod out of a shop's page.
export { addresses, targetOf, type Address, type Target } from './api/addresses.js';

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

export const WORKING_STATUSES = ['PLANNING', 'GENERATING'] as const;
export const WAITING_STATUSES = [
  'AWAITING_CLARIFICATION',
  'AWAITING_CONFIRMATION',
  'AWAITING_REVIEW',
  'AWAITING_SIGNAL',
] as const;
export const ENDED_STATUSES = ['COMPLETED', 'REVISED', 'BLOCKED', 'FAILED', 'CANCELLED'] as const;

export type WorkingStatus = (typeof WORKING_STATUSES)[number];
export type EndedStatus = (typeof ENDED_STATUSES)[number];
export type JobStatus = WorkingStatus | (typeof WAITING_STATUSES)[number] | EndedStatus;

export const isWorking = (status: JobStatus): status is WorkingStatus =>
  WORKING_STATUSES.some((each) => each === status);
export const hasEnded = (status: JobStatus): status is EndedStatus =>
  ENDED_STATUSES.some((each) => each === status);

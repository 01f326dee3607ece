import { ApiError } from '#client';
import { CairnError, type JobStatus } from '#engine/contracts';

export const EXIT = {
  done: 0,
  failed: 1,
  badInput: 2,
  waiting: 3,
  blocked: 4,
  cancelled: 5,
  interrupted: 130,
} as const;

export const EXIT_HELP = `
Exit codes:
  0 done   1 failed   2 bad input   3 the job waits for a person   4 blocked   5 cancelled   130 interrupted`;

export function exitCodeOf(status: JobStatus): number {
  if (status === 'COMPLETED' || status === 'REVISED') return EXIT.done;
  if (status === 'FAILED') return EXIT.failed;
  if (status === 'BLOCKED') return EXIT.blocked;
  return status === 'CANCELLED' ? EXIT.cancelled : EXIT.waiting;
}

export function exitCodeOfError(error: unknown): number {
  if (error instanceof ApiError) return error.status < 500 ? EXIT.badInput : EXIT.failed;
  return error instanceof CairnError && /invalid|^config\.|^file_/.test(error.code)
    ? EXIT.badInput
    : EXIT.failed;
}

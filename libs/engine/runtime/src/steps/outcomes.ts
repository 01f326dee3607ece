import { CairnError, messageOf, parseOrThrow, stepOutcome, type StepOutcome } from '#engine/contracts';
import { isDiskFull, storageFull } from '#engine/event-log';
import { isPassing } from './planner-link.js';

const MAX_OUTPUT_BYTES = 512 * 1024;

export function checkedOutcome(action: string, returned: StepOutcome): StepOutcome {
  const outcome = parseOrThrow(stepOutcome, returned, 'step.invalid_outcome', `The outcome of ${action}`);
  const bytes = Buffer.byteLength(JSON.stringify(outcome));
  if (bytes <= MAX_OUTPUT_BYTES) return outcome;
  throw new CairnError(
    'step.output_too_large',
    `${action} returned ${bytes} bytes; the limit is ${MAX_OUTPUT_BYTES}. Save large values as artifacts.`,
  );
}

export function failureFrom(cause: unknown): StepOutcome {
  const error = isDiskFull(cause) ? storageFull() : cause;
  const detail = messageOf(error).slice(0, 2000);
  return error instanceof CairnError
    ? {
        kind: 'failed',
        code: error.code,
        detail,
        retryable: error.code === 'step.timeout' || isPassing(error),
      }
    : { kind: 'failed', code: 'step.error', detail, retryable: true };
}

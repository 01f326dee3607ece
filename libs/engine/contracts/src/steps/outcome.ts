import { z } from 'zod';
import { fields } from '../common/json.js';
import { questionDraft } from './question.js';

export const failure = z.object({
  kind: z.literal('failed'),
  code: z.string(),
  detail: z.string(),
  retryable: z.boolean(),
  /** The provider's own `Retry-After`. */
  retry_after_ms: z.number().nonnegative().optional(),
});
export type Failure = z.infer<typeof failure>;

/** How one attempt at a step ended. What follows from it is the planner's decision. */
export const stepOutcome = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('done'), output: fields }),
  /** The step runs again once the person has answered. */
  z.object({ kind: z.literal('ask'), question: questionDraft }),
  /** An operator decides: approval completes the step with this output. */
  z.object({ kind: z.literal('review'), code: z.string(), detail: z.string(), output: fields }),
  /** Policy forbids going on. */
  z.object({ kind: z.literal('blocked'), code: z.string(), detail: z.string() }),
  failure,
]);
export type StepOutcome = z.infer<typeof stepOutcome>;

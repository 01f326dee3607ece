import { z } from 'zod';
import { fields } from '../common/json.js';
import { failure } from './outcome.js';

const usd = z.number().nonnegative();

/** What is journalled before an outside provider is called. */
export const callIntent = z.object({
  /** Names the call within its step and loop round. The same name is never paid for twice. */
  name: z.string(),
  provider: z.string(),
  model: z.string(),
  /** Held against the budgets until the real cost is known. */
  reserved_usd: usd,
  /** What follows an interrupted call that cannot be re-attached. */
  on_unknown: z.enum(['review', 'retry']),
  /** It does more than cost money, so with `review` not even a resume repeats an unknown one without an operator. */
  has_effect: z.boolean().optional(),
  /** Known up front where the provider lets the caller name its job. */
  provider_job_id: z.string().optional(),
});
export type CallIntent = z.infer<typeof callIntent>;

export const callOutcome = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('done'),
    output: fields,
    cost_usd: usd,
    usage: z.record(z.string(), z.number()).optional(),
  }),
  failure.extend({ cost_usd: usd.optional() }),
  /** The provider confirmed that the work has ended. Without a cost, the reservation stands. */
  z.object({ kind: z.literal('cancelled'), cost_usd: usd.optional() }),
  /** The request may or may not have been charged. The reservation stands. */
  z.object({ kind: z.literal('unknown'), detail: z.string() }),
]);
export type CallOutcome = z.infer<typeof callOutcome>;

export const modelId = z.string().regex(/^[\w-]+\/.+$/, 'Expected provider/model');

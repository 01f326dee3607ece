import { z } from 'zod';
import { fields } from '../common/json.js';
import { warning } from '../common/notice.js';
import { ENDED_STATUSES, WAITING_STATUSES, WORKING_STATUSES } from '../plain.js';

export { hasEnded, isWorking, type EndedStatus, type JobStatus, type WorkingStatus } from '../plain.js';

export const workingStatus = z.enum(WORKING_STATUSES);
export const endedStatus = z.enum(ENDED_STATUSES);
export const jobStatus = z.enum([...WORKING_STATUSES, ...WAITING_STATUSES, ...ENDED_STATUSES]);

export const decision = z.enum(['approve', 'reject']);
export type Decision = z.infer<typeof decision>;

export const jobError = z.object({
  code: z.string(),
  detail: z.string(),
  step: z.string().nullable(),
  /** Only in a job's `review`: what a decision on this hold names. */
  hold_id: z.string().optional(),
});
export type JobError = z.infer<typeof jobError>;

export const metadata = z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()]));
export type Metadata = z.infer<typeof metadata>;

/** A job that a token, a delegated user or a JWT without scopes started. It can raise no limit that the operator set. */
export const guest = z.object({
  /** It is an operator's own token, as the console holds. */
  operator: z.boolean(),
  /** A token's budget, which all the jobs that it starts share. */
  purse: z.object({ id: z.string(), budget_usd: z.number() }).optional(),
});
export type Guest = z.infer<typeof guest>;

/** The request that caused an event. */
export const requestRecord = z.object({
  route: z.string(),
  /** What the person typed or picked, for the conversation's history. */
  message: z.string().optional(),
  /** How long the caller offered to wait for the job. */
  wait_ms: z.number().optional(),
  /** What the gateway made of the message, for `pali.requirements.analyzed`. */
  analysis: fields.optional(),
  idempotency: z.object({ key: z.string(), body_hash: z.string() }).optional(),
});
export type RequestRecord = z.infer<typeof requestRecord>;

export const answer = z.object({
  step: z.string(),
  field: z.string(),
  question: z.string(),
  /** The typed reply, or the picked value. */
  answer: z.string(),
});
export type Answer = z.infer<typeof answer>;

/** Who sends a signal, from the least trusted to the most. A `key` is no shopper's token. */
export const signalSender = z.enum(['owner', 'key', 'operator']);
export type SignalSender = z.infer<typeof signalSender>;

/** The signals of one name. A wait gets the first, and a loop that goes back over that wait uses it up. */
export const inbox = z.object({
  payloads: z.array(z.unknown()),
  /** Whether a wait has had the first. */
  taken: z.boolean(),
  /** The keys of the latest, used up or not, by which a repeat is known. */
  keys: z.array(z.string()),
});
export type Inbox = z.infer<typeof inbox>;

/** How one item of an `each` step ended: with an output, or with an error. */
export const endedItem = z.object({
  index: z.int(),
  output: z.unknown().optional(),
  error: jobError.optional(),
  warnings: z.array(warning).optional(),
  /** The size of the output or the error as JSON. */
  bytes: z.int(),
});
export type EndedItem = z.infer<typeof endedItem>;

/** How a job came about. `message` is a fresh start in an existing conversation. */
export const jobOrigin = z.enum(['generate', 'message', 'edit', 'fork']);
export type JobOrigin = z.infer<typeof jobOrigin>;

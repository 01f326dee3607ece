import { z } from 'zod';
import { fields } from '../common/json.js';
import { severity } from '../common/notice.js';
import { decision, jobStatus, metadata } from '../events/job-facts.js';

const id = z.string().min(1).max(100).toLowerCase();

export const mode = z.enum(['auto', 'plan']);

/** The options that every pipeline takes. Each adds its own. */
export const commonOptions = z.object({
  seed: z
    .int()
    .min(0)
    .max(2 ** 32 - 1)
    .optional()
    .describe('The same seed gives the same result.'),
  budget_usd: z.number().nonnegative().optional().describe('The most that the job may spend, in US dollars.'),
  auto_confirm: z.boolean().optional().describe('Approves a result that passed its checks, without asking.'),
});

const options = commonOptions.loose();

const smallMetadata = metadata.refine(
  (map) => Object.keys(map).length <= 32 && JSON.stringify(map).length <= 4096,
  'At most 32 keys and 4,096 characters',
);

export const generateRequest = z.strictObject({
  message: z.string().describe('What is wanted, in plain words.'),
  conversation_id: id.nullish().describe('A conversation to go on in. Without it, a new one starts.'),
  pipeline: id.nullish().describe('A name from `GET /pipelines`. By default, `image`.'),
  mode: mode
    .nullish()
    .describe('`auto` takes defaults in place of questions, and `plan` asks for all that is missing.'),
  context: fields.nullish().describe('Answers given up front, which win over the message.'),
  options: options.nullish().describe('How the job runs: its seed, its budget, and what the pipeline adds.'),
  metadata: smallMetadata.nullish().describe('Your own keys and values, by which `GET /jobs` can filter.'),
});
export type GenerateRequest = z.infer<typeof generateRequest>;

export const messageRequest = z.strictObject({
  conversation_id: id,
  message: z.string().nullish(),
  /** The version that the message replies to: the latest job, or an earlier one that presented a result. */
  job_id: id.nullish(),
  question_id: id.nullish(),
  /** A picked option, or whatever the selector yields. */
  value: z.union([z.string(), z.number(), z.array(z.string()), fields]).nullish(),
  /** Exact changes to the result, in place of a message. The pipeline says which there are. */
  operations: z.array(fields).nullish(),
});
export type MessageRequest = z.infer<typeof messageRequest>;

export const confirmRequest = z.strictObject({ job_id: id.nullish(), decision: decision.nullish() });
export type ConfirmRequest = z.infer<typeof confirmRequest>;

export const stopRequest = z.strictObject({ job_id: id.nullish(), reason: z.string().max(1000).nullish() });
export type StopRequest = z.infer<typeof stopRequest>;

export const reviewRequest = z.strictObject({ decision, hold_id: z.string().max(100).optional() });
export type ReviewRequest = z.infer<typeof reviewRequest>;

export const forkRequest = z.strictObject({
  from_step: z.string().min(1).max(200),
  context: fields.nullish(),
  options: options.nullish(),
});
export type ForkRequest = z.infer<typeof forkRequest>;

export const resumeRequest = z.strictObject({ options: options.nullish() });
export type ResumeRequest = z.infer<typeof resumeRequest>;

const MAX_SIGNAL_LENGTH = 65_536;
export const signalRequest = z
  .unknown()
  .refine(
    (payload) => JSON.stringify(payload).length <= MAX_SIGNAL_LENGTH,
    'A signal has at most 65,536 characters',
  );

const MAX_WAIT_SECONDS = 300;
export const waitQuery = z.object({ wait: z.coerce.number().min(0).max(MAX_WAIT_SECONDS).optional() });

/** Metadata filters stand beside these, as `metadata.KEY=VALUE`. */
export const jobsQuery = z.object({
  status: jobStatus.optional(),
  pipeline: id.optional(),
  conversation_id: id.optional(),
  id: id.optional().describe("A job's or a conversation's id, or its last characters."),
  user: z
    .string()
    .min(1)
    .max(400)
    .optional()
    .describe('Whose jobs: `key:shop/ada`, `ada`, or the key `shop`.'),
  limit: z.coerce.number().int().min(1).max(200).default(50),
  cursor: z.string().optional(),
});
export type JobsQuery = z.infer<typeof jobsQuery>;

export const conversationsQuery = jobsQuery.pick({ limit: true, cursor: true }).extend({
  q: z.string().max(200).optional().describe('Words that the person has used in it, in any order.'),
});
export type ConversationsQuery = z.infer<typeof conversationsQuery>;

export const checkpointsQuery = z.object({
  job_id: id.optional(),
  /** A glob: `pali.*`. */
  event: z.string().max(200).optional(),
  /** This level and those above it. */
  severity: z.string().toLowerCase().pipe(severity).optional(),
  /** A span such as `15m`, or an ISO time. */
  since: z.string().max(40).optional(),
  limit: z.coerce.number().int().min(1).max(1000).default(200),
  cursor: z.string().optional(),
});
export type CheckpointsQuery = z.infer<typeof checkpointsQuery>;

export const streamQuery = z.object({
  conversation_id: id.optional(),
  after: z.string().optional(),
  deltas: z.stringbool().optional().describe("`true` adds `delta` frames: a model's words as they come."),
});
export type StreamQuery = z.infer<typeof streamQuery>;

/** An RFC 9457 problem document. */
export const problem = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  code: z.string(),
  detail: z.string(),
});
export type Problem = z.infer<typeof problem>;

export const idempotencyKey = z.string().min(1).max(255);

/** A frame that a client sends. Beside these fields stands the body of the route of the same name. */
export const socketRequest = z.looseObject({
  type: z.enum(['generate', 'message', 'confirm', 'stop']),
  conversation_id: id.nullish(),
  /** Echoed on the reply. */
  request_id: z.string().max(200).optional(),
  idempotency_key: idempotencyKey.optional(),
});
export type SocketRequest = z.infer<typeof socketRequest>;

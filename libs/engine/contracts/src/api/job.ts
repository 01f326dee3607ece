import { z } from 'zod';
import { artifactRef } from '../common/artifact.js';
import { fields } from '../common/json.js';
import { severity, warning } from '../common/notice.js';
import { jobError, jobStatus, metadata } from '../events/job-facts.js';
import { questionOption } from '../steps/question.js';

export const artifactView = artifactRef.extend({ url: z.string() });
export type ArtifactView = z.infer<typeof artifactView>;

export const todoView = z.object({
  id: z.string(),
  description: z.string(),
  status: z.enum(['pending', 'in_progress', 'completed', 'failed', 'skipped']),
  result: fields,
  error: z.string().nullable(),
  /** How far an `each` step has come. */
  items: z.object({ total: z.int(), completed: z.int(), failed: z.int() }).optional(),
});
export type TodoView = z.infer<typeof todoView>;

export const progressView = z.object({
  /** From 0 to 1. Skipped todos count as done. */
  progress_pct: z.number(),
  total: z.int(),
  completed: z.int(),
  failed: z.int(),
  skipped: z.int(),
  pending: z.int(),
});
export type ProgressView = z.infer<typeof progressView>;

export const questionView = z.object({
  question_id: z.string(),
  field: z.string(),
  content: z.string(),
  message_type: z.enum(['ui_selector', 'general']),
  selector_id: z.string().nullable(),
  missing_fields: z.array(z.string()),
  options: z.array(questionOption),
  /** Set when the question is one of a fixed list. */
  position: z.int().optional(),
  total: z.int().optional(),
});
export type QuestionView = z.infer<typeof questionView>;

/** Beside these fields stand the pipeline's own. */
export const resultView = z.looseObject({
  artifacts: z.array(artifactView),
  approved: z.boolean(),
  safety: z.looseObject({ tags: z.array(z.string()) }),
  warnings: z.array(warning.omit({ advice: true })),
});
export type ResultView = z.infer<typeof resultView>;

export const callView = z.object({
  call_id: z.string(),
  step: z.string(),
  name: z.string(),
  provider: z.string(),
  model: z.string(),
  provider_job_id: z.string().nullable(),
  outcome: z.enum(['open', 'done', 'failed', 'cancelled', 'unknown']),
  /** The reservation, until the real cost is known. */
  cost_usd: z.number(),
  usage: z.record(z.string(), z.number()),
  started_at: z.string(),
  settled_at: z.string().nullable(),
});
export type CallView = z.infer<typeof callView>;

export const jobView = z.object({
  job_id: z.string(),
  conversation_id: z.string(),
  parent_job_id: z.string().nullable(),
  /** The start of the message that began the job, on one line. */
  title: z.string(),
  pipeline: z.string(),
  method: z.string(),
  /** The hash of the pinned pipeline, prompts and model table. */
  definition: z.string(),
  status: jobStatus,
  cursor: z.string(),
  todos: z.array(todoView),
  progress: progressView,
  questions: z.array(questionView),
  /** Why the job waits for an operator. */
  review: jobError.nullable(),
  /** What its `wait` steps are waiting for. Without a signal, a step waits only for the time. */
  waits: z.array(z.object({ step: z.string(), signal: z.string().nullable(), until: z.string() })).optional(),
  /** Set while a step that failed in passing, such as on a rate limit, is tried again. */
  next_try_at: z.string().optional(),
  /** What Cairn said to the last message, if that moved nothing: a courteous line, or why nothing changed. */
  reply: z.string().nullish(),
  /** What was guessed in reading the request. While there is any, only a person confirms the result. */
  unsure: z.array(z.string()).optional(),
  result: resultView.nullable(),
  error: jobError.nullable(),
  /** Set when it ended early, and not because its result was turned down. */
  resumable: z.literal(true).optional(),
  calls: z.array(callView),
  cost_usd: z.number(),
  /** The `Cairn-User` whose job it is, when the key that acts for that user reads it. */
  user: z.string().optional(),
  /** Whose job it is, when an operator reads another's: `key:shop/ada`. */
  owner: z.string().optional(),
  metadata,
  created_at: z.string(),
  updated_at: z.string(),
});
export type JobView = z.infer<typeof jobView>;

/** A conversation in a list. All but its title is its latest job's. */
export const conversationView = jobView
  .pick({ conversation_id: true, job_id: true, pipeline: true, status: true, updated_at: true })
  .extend({
    /** The start of its first message. */
    title: z.string(),
    preview: artifactView.nullable(),
  });
export type ConversationView = z.infer<typeof conversationView>;

/** What a job was asked for. */
export const jobRequestView = z.object({
  /** The person's words: the request, then answers, edits and lettering. */
  texts: z.array(z.string()),
  reference_image: z.string().nullable(),
  context: fields.optional(),
  options: fields.optional(),
  /** Whether the job's conversation is the caller's own. */
  own: z.boolean(),
});
export type JobRequestView = z.infer<typeof jobRequestView>;

export const checkpointView = z.object({
  event: z.string(),
  at: z.string(),
  severity,
  job_id: z.string(),
  data: fields,
});
export type CheckpointView = z.infer<typeof checkpointView>;

export const pageOf = <Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; next_cursor: z.ZodNullable<z.ZodString> }> =>
  z.object({ items: z.array(item), next_cursor: z.string().nullable() });

export interface Page<Item> {
  items: Item[];
  next_cursor: string | null;
}

import { z } from 'zod';
import { fields } from '../common/json.js';
import { warning } from '../common/notice.js';
import { guest } from '../events/job-facts.js';
import { questionDraft } from './question.js';

/** The two steps that the planner adds to any pipeline. No step in a file can be named like them. */
export const REQUEST_STEP = '_request';
export const REPLY_STEP = '_reply';

const reader = {
  /** `builtin`, or the language model. */
  read_by: z.string(),
};

/** The output of an action that reads a job's request. It is given the job's input. */
export const requestReading = z.object({
  ...reader,
  /** Fields to lay over the job's input. While `unsure` lists anything, `auto_confirm` confirms nothing. */
  input: fields,
});
export type RequestReading = z.infer<typeof requestReading>;

/** What an action that reads a reply is given. */
export const replyToRead = z.object({
  message: z.string(),
  /** The job whose result the reply is about. Null when there is no result. */
  version_id: z.string().nullable(),
  /** How the conversation's latest job stands. An `interrupted` one failed or was stopped, and can be resumed. */
  standing: z.enum(['presenting', 'completed', 'interrupted', 'closed']),
  /** Set when the reply answers a question about an earlier one. */
  asked: z.object({ question: z.string(), about: z.string(), picked: z.string().nullable() }).nullable(),
});
export type ReplyToRead = z.infer<typeof replyToRead>;

/** `run` asks for a plan to be carried out. `none` leaves everything as it is. */
export const replyIntent = z.enum([
  'approve',
  'run',
  'reject',
  'retry',
  'change',
  'new_request',
  'go_back',
  'none',
]);
export type ReplyIntent = z.infer<typeof replyIntent>;

/** The output of an action that reads a reply. */
export const replyReading = z.object({
  ...reader,
  intent: replyIntent,
  /** For `go_back`: the job whose result is wanted again. */
  job_id: z.string().optional(),
  /** For `change` and `new_request`: the new job's input. Without it, the message is passed on as it is. */
  input: fields.optional(),
  /** Stands for the reply, where that only settled what an earlier one meant. */
  message: z.string().optional(),
  seed: z.int().optional(),
  /** For `pali.requirements.analyzed`. */
  analysis: fields.optional(),
  /** For `none`: what to tell the person, or what to ask. */
  say: z.string().optional(),
  question: questionDraft.optional(),
  warnings: z.array(warning).optional(),
});
export type ReplyReading = z.infer<typeof replyReading>;

/** A reply that waits to be read, with all that the job which it may start will need. */
export const pendingReply = z.object({
  action: z.string(),
  input: replyToRead.loose(),
  next_job_id: z.string(),
  /** For a new request. */
  seed: z.int(),
  max_working_jobs: z.int().optional(),
  guest: guest.optional(),
});

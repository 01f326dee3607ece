import { z } from 'zod';
import { jobError, jobStatus } from '../events/job-facts.js';
import { checkpointView, jobView, progressView, questionView, resultView, todoView } from './job.js';

const position = { cursor: z.string(), job_id: z.string() };

export const messageFrame = z.object({
  ...position,
  type: z.literal('message'),
  role: z.enum(['user', 'assistant']),
  content: z.string(),
  at: z.string(),
  metadata: questionView
    .omit({ content: true })
    .partial()
    .required({ message_type: true, selector_id: true, missing_fields: true })
    .extend({ requires_input: z.boolean() }),
});
export type MessageFrame = z.infer<typeof messageFrame>;

/** What the live stream carries. Every frame comes from a committed event. */
export const frame = z.discriminatedUnion('type', [
  messageFrame,
  z.object({ ...position, type: z.literal('status'), status: jobStatus }),
  z.object({
    ...position,
    type: z.literal('progress'),
    progress: progressView,
    todos: z.array(todoView.omit({ result: true })),
    /** Set while a long step reports how far it has come. */
    stage: z.object({ name: z.string(), fraction: z.number() }).nullable(),
  }),
  checkpointView.extend({ ...position, type: z.literal('checkpoint') }),
  z.object({ ...position, type: z.literal('result'), result: resultView }),
  z.object({ ...position, type: z.literal('error'), error: jobError }),
]);
export type Frame = z.infer<typeof frame>;

/** A piece of a model's reply, as it is written. It is stored nowhere, so it has no cursor and may be lost. */
export const deltaFrame = z.object({
  type: z.literal('delta'),
  job_id: z.string(),
  step: z.string(),
  /** Who is writing, since one step may ask several models at once. */
  source: z.object({ role: z.string(), model: z.string() }),
  /** The same for all pieces of one reply. A repair or a retry is another reply. */
  reply_id: z.string(),
  /** How much of the reply came before this piece, in UTF-16 code units. */
  offset: z.int(),
  text: z.string(),
});
export type DeltaFrame = z.infer<typeof deltaFrame>;
export type Delta = Omit<DeltaFrame, 'type' | 'job_id' | 'step'>;

export const history = z.object({ messages: z.array(messageFrame), jobs: z.array(jobView) });
export type History = z.infer<typeof history>;

const replying = { request_id: z.string().optional() };

/** The answer to a frame that a client sent. It has no cursor, since it is no part of the stream. */
export const socketReply = z.discriminatedUnion('type', [
  z.object({
    ...replying,
    type: z.literal('accepted'),
    job_id: z.string(),
    conversation_id: z.string(),
    job: jobView,
  }),
  z.object({ ...replying, type: z.literal('error'), error: jobError }),
]);
export type SocketReply = z.infer<typeof socketReply>;

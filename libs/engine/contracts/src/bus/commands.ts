import { z } from 'zod';
import { fields } from '../common/json.js';
import { decision, guest, jobOrigin, metadata, requestRecord, signalSender } from '../events/job-facts.js';
import { pendingReply } from '../steps/reading.js';

const fromPerson = { owner: z.string(), conversation_id: z.string(), request: requestRecord };

/** What a person wants of a conversation, as the gateway hands it to the planner. */
export const personCommand = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('start'),
    ...fromPerson,
    new_conversation: z.boolean(),
    /** Chosen by the gateway, so that a command sent twice starts one job. */
    job_id: z.string(),
    /** The conversation's latest job when the gateway read the message. */
    after_job_id: z.string().optional(),
    pipeline: z.string(),
    origin: jobOrigin,
    parent_job_id: z.string().optional(),
    /** Reuses what the parent finished before this step. */
    from_step: z.string().optional(),
    /** Takes the parent up: where it ended, or at its result, which is presented again or approved. */
    take_up: z.enum(['resume', 'present', 'approve']).optional(),
    input: fields,
    read_with: z.string().optional(),
    metadata: metadata.optional(),
    /** How many of the owner's jobs may be at work, this one included. */
    max_working_jobs: z.int().optional(),
    guest: guest.optional(),
    /** Uploads that the conversation now refers to. */
    artifact_ids: z.array(z.string()),
  }),
  z.object({
    type: z.literal('answer'),
    ...fromPerson,
    question_id: z.string(),
    answer: z.string(),
    /** Fields to lay over the job's input. */
    input: fields,
    read_with: z.string().optional(),
    artifact_ids: z.array(z.string()),
  }),
  /** `job_id` is the conversation's latest job, as the gateway saw it. */
  z.object({
    type: z.literal('reply'),
    ...fromPerson,
    job_id: z.string(),
    pipeline: z.string(),
    ...pendingReply.shape,
  }),
  z.object({ type: z.literal('confirm'), ...fromPerson, job_id: z.string().optional(), decision }),
  z.object({
    type: z.literal('stop'),
    ...fromPerson,
    job_id: z.string().optional(),
    reason: z.string().optional(),
  }),
  z.object({
    type: z.literal('review'),
    ...fromPerson,
    job_id: z.string(),
    decision,
    hold_id: z.string().optional(),
    by: z.string().optional(),
  }),
  z.object({
    type: z.literal('signal'),
    ...fromPerson,
    job_id: z.string(),
    name: z.string(),
    payload: z.unknown(),
    by: z.string(),
    sender: signalSender,
    /** The sender's idempotency key, which `request` cannot hold for anyone but the job's owner. */
    key: z.string().optional(),
  }),
]);
export type PersonCommand = z.infer<typeof personCommand>;
export type CommandOf<Type extends PersonCommand['type']> = Extract<PersonCommand, { type: Type }>;

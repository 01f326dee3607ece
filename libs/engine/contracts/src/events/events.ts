import { z } from 'zod';
import { CairnError } from '../common/errors.js';
import { fields, type Fields } from '../common/json.js';
import { warning } from '../common/notice.js';
import { callIntent, callOutcome } from '../steps/call.js';
import { reportedCheckpoint } from '../steps/checkpoint.js';
import { questionDraft } from '../steps/question.js';
import { pendingReply, replyIntent } from '../steps/reading.js';
import {
  answer,
  decision,
  endedItem,
  endedStatus,
  guest,
  inbox,
  jobError,
  jobOrigin,
  metadata,
  requestRecord,
  workingStatus,
} from './job-facts.js';

const event = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

/** A step's id, after the child pipelines and the items that it lies in: `plan/synthesis`, `rows/3/render`. */
const step = z.string();
const checkpoints = z.array(reportedCheckpoint).optional();
/** The random name of one delivery of a command to a worker. */
const token = z.string();
/** How often a loop has gone back over a step. Without it, never. */
const round = z.int().optional();
const cause = { code: z.string(), detail: z.string() };

export const jobEvent = z.discriminatedUnion('type', [
  event('JobStarted', {
    owner: z.string(),
    pipeline: z.string(),
    method: z.string(),
    /** The hash under which the pipeline, its prompts and its model table are stored. */
    definition: z.string(),
    origin: jobOrigin,
    parent_job_id: z.string().optional(),
    input: fields,
    /** A fork carries over what its parent was told. */
    answers: z.array(answer).optional(),
    /** The action that reads the request before any step runs. */
    read_with: z.string().optional(),
    /** A resumed job's finished calls. `given` is a hash of the input that their step had. */
    kept_calls: z
      .array(z.object({ step, round, name: z.string(), given: z.string(), outcome: callOutcome }))
      .optional(),
    /** A resumed job's finished items, under the `given` of their `each` step. */
    kept_items: z.array(z.object({ step, round, given: z.string(), items: z.array(endedItem) })).optional(),
    /** Where a resumed job's loops stood: the rounds spent by counter, and what their steps last gave. */
    kept_loops: z
      .object({
        spent: z.record(z.string(), z.int()),
        steps: z.array(z.object({ step, round: z.int(), output: fields.nullable() })),
      })
      .optional(),
    /** The signals that a job which takes its parent up inherits, by name. */
    signals: z.record(z.string(), inbox).optional(),
    metadata: metadata.optional(),
    guest: guest.optional(),
    budget_usd: z.number(),
    wait_limit_ms: z.number(),
    traceparent: z.string().optional(),
    request: requestRecord,
  }),
  event('JobEnded', {
    status: endedStatus,
    error: jobError.optional(),
    /** Fields to lay over the result. */
    result: fields.optional(),
    cause: z.enum(['stopped', 'rejected', 'replaced', 'expired']).optional(),
    reason: z.string().optional(),
    /** The operator who declined the result. */
    by: z.string().optional(),
    request: requestRecord.optional(),
  }),

  event('StepStarted', { step, status: workingStatus.optional() }),
  event('ChildStarted', { step, method: z.string() }),
  /** Recorded only for a command that was sent again, to bound a step that kills its workers. */
  event('StepPickedUp', { step, token }),
  event('StepProgressed', { step, token, checkpoints }),
  event('StepRetried', { step, ...cause, not_before: z.number(), checkpoints }),
  event('StepCompleted', {
    step,
    /** Empty for an `each` step that ran here, since its items' events hold the output. */
    output: fields,
    /** Fields to lay over the result. */
    result: fields.optional(),
    /** The engine's own, such as that a loop's limit cut the work short. */
    warnings: z.array(warning).optional(),
    /** A fork took the output from its parent. */
    reused: z.literal(true).optional(),
    checkpoints,
  }),
  event('StepFailed', { step, ...cause, blocked: z.literal(true).optional(), checkpoints }),
  event('StepSkipped', { step }),
  /** `loop` names the counter that a loop spent. Without it, an answer has made the steps stale. */
  event('StepsRewound', {
    steps: z.array(step),
    loop: z.string().optional(),
    /** The signals that these steps wait for. */
    signals: z.array(z.string()).optional(),
  }),

  /** `list` is null for a count. `given` is a hash of all that the items can read. */
  event('EachStarted', { step, total: z.int(), list: z.array(z.unknown()).nullable(), given: z.string() }),
  event('ItemStarted', { step, index: z.int() }),
  /** Without an output or an error, the item's output is that of its steps, by id. */
  event('ItemEnded', { step, ...endedItem.shape }),

  event('WaitStarted', { step, until: z.number(), signal: z.string().optional() }),
  event('SignalReceived', {
    name: z.string(),
    payload: z.unknown(),
    by: z.string(),
    /** A hash of the sender and its idempotency key. */
    key: z.string().optional(),
    request: requestRecord,
  }),

  event('StepHeld', {
    step,
    ...cause,
    output: fields.optional(),
    call_id: z.string().optional(),
    checkpoints,
  }),
  event('ReviewDecided', { step, decision, by: z.string().optional(), request: requestRecord }),

  event('QuestionAsked', { step, question_id: z.string(), question: questionDraft, checkpoints }),
  event('QuestionAnswered', {
    answer,
    /** Fields to lay over the job's input. */
    input: fields,
    method: z.string(),
    /** The action that reads the answer before the job goes on. */
    read_with: z.string().optional(),
    request: requestRecord,
  }),

  event('RequestRead', { input: fields, method: z.string(), read_by: z.string(), checkpoints }),
  /** A job can be replied to after its end. The terms are those of the job that the reply may start. */
  event('ReplyReceived', {
    ...pendingReply.shape,
    definition: z.string(),
    budget_usd: z.number(),
    wait_limit_ms: z.number(),
    traceparent: z.string().optional(),
    request: requestRecord,
  }),
  event('ReplyRead', {
    intent: replyIntent,
    read_by: z.string().optional(),
    /** The job that the reply started. */
    led_to: z.string().optional(),
    /** Why the reply could not be acted on. */
    refusal: z.object(cause).optional(),
    say: z.string().optional(),
    question: questionDraft.optional(),
    /** The words that the question is about. */
    about: z.string().optional(),
    warnings: z.array(warning).optional(),
    /** Left out where the event that the reply causes records the request. */
    request: requestRecord.optional(),
    checkpoints,
  }),

  event('ResultPresented', {
    step,
    message: z.string(),
    result: fields,
    /** Without it, the job's owner decides. */
    by: z.literal('operator').optional(),
    edits: z.literal(false).optional(),
  }),
  /** Without a request, `auto_confirm` decided. */
  event('ResultDecided', { step, decision, by: z.string().optional(), request: requestRecord.optional() }),

  event('CallGranted', { call_id: z.string(), step, service: z.string(), token, intent: callIntent }),
  event('CallAttached', { call_id: z.string(), provider_job_id: z.string(), token }),
  event('CallSettled', { call_id: z.string(), outcome: callOutcome }),
]);

export type JobEvent = z.infer<typeof jobEvent>;
export type EventOf<Type extends JobEvent['type']> = Extract<JobEvent, { type: Type }>;

/** An event in its place in a conversation's stream. */
export interface RecordedEvent<Event extends JobEvent = JobEvent> {
  conversationId: string;
  seq: number;
  jobId: string;
  /** Milliseconds since the epoch. */
  at: number;
  event: Event;
}

/** Stored with every event. A new shape takes the next number, and {@link readEvent} upgrades the old ones. */
export const EVENT_VERSION = 1;

const knownTypes = new Set<string>(jobEvent.options.map((option) => option.shape.type.value));

export function readEvent(type: string, version: number, data: Fields): JobEvent {
  if (version > EVENT_VERSION || !knownTypes.has(type)) {
    throw new CairnError(
      'newer_release',
      `A newer release of Cairn wrote this job (${type}, version ${version}). Upgrade this service.`,
    );
  }
  return jobEvent.parse({ type, ...data });
}

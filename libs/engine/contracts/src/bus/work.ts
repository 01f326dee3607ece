import { z } from 'zod';
import { fields } from '../common/json.js';
import { guest } from '../events/job-facts.js';
import { callIntent, callOutcome } from '../steps/call.js';
import { reportedCheckpoint } from '../steps/checkpoint.js';
import { stepOutcome } from '../steps/outcome.js';

/** A worker renews its lease this often, and loses it after {@link LEASE_MS} of silence. */
export const HEARTBEAT_MS = 1000;
export const LEASE_MS = 3000;

const ofJob = {
  conversation_id: z.string(),
  job_id: z.string(),
  /** The planner that sent the order, and so has the job in memory. Any other would have to read it first. */
  planner: z.string().optional(),
};

export const runStep = z.object({
  type: z.literal('run_step'),
  ...ofJob,
  owner: z.string(),
  guest: guest.optional(),
  pipeline: z.string(),
  definition: z.string(),
  step: z.string(),
  attempt: z.int(),
  /** `service.action`. */
  action: z.string(),
  input: fields,
  round: z.int(),
  loops_left: z.int(),
  may_ask: z.boolean(),
  timeout_ms: z.number(),
  /** The worker must then ask the planner before it begins, since another may have the attempt. */
  resent: z.boolean(),
  /** How many workers have taken this attempt again and fallen silent. */
  pickups: z.int(),
});
export type RunStep = z.infer<typeof runStep>;

/** Sent when a call is still open at its provider, and no worker is left that wants it. */
export const cancelCall = z.object({
  type: z.literal('cancel_call'),
  ...ofJob,
  call_id: z.string(),
  service: z.string(),
  provider: z.string(),
  model: z.string(),
  provider_job_id: z.string(),
});
export type CancelCall = z.infer<typeof cancelCall>;

export const workOrder = z.discriminatedUnion('type', [runStep, cancelCall]);
export type WorkOrder = z.infer<typeof workOrder>;

/** One delivery of one attempt. The token is random, and new with each delivery. */
export const delivery = z.object({ ...ofJob, step: z.string(), attempt: z.int(), token: z.string() });
export type Delivery = z.infer<typeof delivery>;

/** `offset` counts the checkpoints that this delivery has sent before, so that a repeat adds none. */
const telemetry = { checkpoints: z.array(reportedCheckpoint), offset: z.int() };

export const workerReport = z.discriminatedUnion('type', [
  delivery.extend({ type: z.literal('pick_up') }),
  delivery.extend({ type: z.literal('progress'), ...telemetry }),
  delivery.extend({ type: z.literal('finish'), outcome: stepOutcome, ...telemetry }),
  delivery.extend({ type: z.literal('request_call'), service: z.string(), intent: callIntent }),
  delivery.extend({ type: z.literal('attach_call'), call_id: z.string(), provider_job_id: z.string() }),
  z.object({ type: z.literal('settle_call'), ...ofJob, call_id: z.string(), outcome: callOutcome }),
]);
export type WorkerReport = z.infer<typeof workerReport>;
export type ReportOf<Type extends WorkerReport['type']> = Extract<WorkerReport, { type: Type }>;

export const workerReply = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('proceed') }),
  /** The attempt is over, or another worker has it. */
  z.object({ kind: z.literal('abandon') }),
  z.object({ kind: z.literal('granted'), call_id: z.string(), resume_from: z.string().nullable() }),
  /** The call was made before. */
  z.object({ kind: z.literal('recorded'), outcome: callOutcome }),
  /** A live worker is inside the call: ask again shortly. */
  z.object({ kind: z.literal('wait') }),
]);
export type WorkerReply = z.infer<typeof workerReply>;

/** Runs an action for another service: as part of its attempt, or, without one, for a preview. */
export const invocation = z.object({
  action: z.string(),
  input: fields,
  owner: z.string(),
  guest: guest.optional(),
  within: runStep.omit({ input: true }).optional(),
});
export type Invocation = z.infer<typeof invocation>;

export const invocationResult = z.object({ outcome: stepOutcome, checkpoints: z.array(reportedCheckpoint) });
export type InvocationResult = z.infer<typeof invocationResult>;

export const serviceOf = (action: string): string => action.slice(0, action.indexOf('.'));

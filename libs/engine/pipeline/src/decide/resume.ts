import {
  hasEnded,
  isWorking,
  LEASE_MS,
  parseDurationMs,
  REPLY_STEP,
  REQUEST_STEP,
  type CancelCall,
  type RecordedEvent,
  type RunStep,
  type WorkOrder,
} from '#engine/contracts';
import { itemAround } from '../job/items.js';
import { stepsThatAre, stepState, unreadReply, type ActivityOf, type Call, type Job } from '../job/job.js';
import { findStep, loopOf, questionsLeft, variablesOf } from '../job/scope.js';
import { evaluateFields } from '../syntax/expression.js';
import type { Definition } from '../syntax/schema.js';
import { advance } from './advance.js';
import { heldUntil } from './calls.js';
import type { Circumstances, JobDraft, Lease } from './draft.js';
import { ranSince, type Span } from './uptime.js';

export const MAX_RESEND_DELAY_MS = 60_000;
/** How long a step may wait for a worker: longer than any outage that anyone would sit through. */
const UNCLAIMED_LIMIT_MS = 86_400_000;
/** How long cancelling a call is tried before its outcome is given up as unknown. */
const CANCEL_LIMIT_MS = 3_600_000;

type Running = ActivityOf<'running'> & { path: string };

const waitsForPerson = (job: Job): boolean =>
  !isWorking(job.status) && !hasEnded(job.status) && job.status !== 'AWAITING_SIGNAL' && !unreadReply(job);

/** When its waits run out. They go by the clock, also while Cairn is off. */
const timersOf = (job: Job): number[] =>
  unreadReply(job) ? [] : stepsThatAre(job, 'waiting').map(({ until }) => until);

/** When the job next needs looking at, if nothing is heard from it. Null when it never will. */
export function dueAt(job: Job, leases: readonly Lease[] = []): number | null {
  const times = [
    ...stepsThatAre(job, 'running').map((running) => silentFrom(job, running, leases)),
    ...orphanedCalls(job).map((call) => heldUntil(call, { leases })),
    ...timersOf(job),
    ...(waitsForPerson(job) ? [job.updatedAt + job.waitLimitMs] : []),
  ];
  return times.length > 0 ? Math.min(...times) : null;
}

/** The commands for the steps that these events started. */
export function ordersAfter(events: readonly RecordedEvent[], job: Job, definition: Definition): RunStep[] {
  const begun = (path: string): boolean =>
    events.some(
      ({ jobId, event }) => jobId === job.id && event.type === 'StepStarted' && event.step === path,
    );
  return stepsThatAre(job, 'running')
    .filter(({ path }) => begun(path))
    .map((running) => runStep(job, definition, running, false));
}

/** Cancels whatever the job still has open at a provider, for a job that is about to be erased. */
export const cancelOrders = (job: Job): CancelCall[] =>
  job.calls.filter(({ outcome }) => outcome === null).flatMap((call) => cancelCall(job, call));

export interface Sweep {
  orders: WorkOrder[];
  /** Replaces {@link dueAt}: what was just sent again backs off, without an event for each try. */
  dueAt: number | null;
}

/**
 * Looks at an overdue job. Lost messages, dead workers, retry delays and expiry all come through here. Only
 * `uptime`, whose last span ends now, counts towards giving up: while Cairn is off, nobody can answer or work.
 */
export function sweep(draft: JobDraft, uptime: readonly Span[]): Sweep {
  const { now, leases } = draft.world;
  if (timersOf(draft.job).some((until) => until <= now)) advance(draft);
  giveUpOverdue(draft, uptime);

  const { job } = draft;
  const silent = stepsThatAre(job, 'running').filter((running) => silentFrom(job, running, leases) <= now);
  const orders = [
    ...silent.map((running) => runStep(job, draft.definition, running, true)),
    ...abandonedCalls(job, draft.world).flatMap((call) => cancelCall(job, call)),
  ];
  const downMs = now - job.updatedAt - ranSince(job.updatedAt, uptime);
  const due = dueAt({ ...job, waitLimitMs: job.waitLimitMs + Math.max(0, downMs) }, leases);
  if (orders.length === 0 || due === null) return { orders, dueAt: due };
  return { orders, dueAt: now + Math.min(Math.max((now - due) / 2, LEASE_MS), MAX_RESEND_DELAY_MS) };
}

function giveUpOverdue(draft: JobDraft, uptime: readonly Span[]): void {
  const { now, leases } = draft.world;
  const { job } = draft;
  if (waitsForPerson(job) && ranSince(job.updatedAt, uptime) >= job.waitLimitMs) {
    const detail = 'Nobody answered in time, so the job has expired. Send a new message to go on.';
    draft.record({
      type: 'JobEnded',
      status: 'CANCELLED',
      cause: 'expired',
      error: { code: 'expired', detail, step: null },
    });
  }
  // Workers come back with the planner, so what is outstanding is offered to them before it is given up.
  const wasOffered = ranSince(now - MAX_RESEND_DELAY_MS, uptime) >= MAX_RESEND_DELAY_MS;
  const isOver = (limitMs: number, since: number): boolean =>
    wasOffered && ranSince(since, uptime) >= limitMs;
  for (const running of stepsThatAre(job, 'running')) {
    if (stepState(draft.job, running.path).activity.kind !== 'running') continue;
    if (!isOver(UNCLAIMED_LIMIT_MS, silentFrom(job, running, leases))) continue;
    const detail = 'No worker took the step for a day. Check that its service is running.';
    draft.record({ type: 'StepFailed', step: running.path, code: 'step.unclaimed', detail });
    advance(draft);
  }
  for (const call of abandonedCalls(draft.job, draft.world)) {
    if (call.providerJobId !== null && !isOver(CANCEL_LIMIT_MS, job.updatedAt)) continue;
    const detail =
      'The job no longer needed the call, and the provider could not be asked what became of it.';
    draft.record({ type: 'CallSettled', call_id: call.id, outcome: { kind: 'unknown', detail } });
  }
}

/** When a running step counts as having no worker. */
function silentFrom(job: Job, { path, since, holder }: Running, leases: readonly Lease[]): number {
  const { attempt, retries } = stepState(job, path);
  const own = leases.filter((lease) => lease.step === path && lease.attempt === attempt);
  // A retry has not been sent yet, so it is due as soon as its delay is over. Items queue behind each
  // other, so one is not taken for lost while others are still ending.
  const sent = retries > 0 ? since : (itemAround(path) ? job.updatedAt : since) + LEASE_MS;
  const expected = holder ? holder.at + LEASE_MS : sent;
  return Math.max(expected, ...own.map((lease) => lease.expiresAt));
}

/** Calls that are open although their step has moved on. They stay due until they are settled. */
function orphanedCalls(job: Job): Call[] {
  return job.calls.filter((call) => {
    const { activity, round } = stepState(job, call.step);
    return call.outcome === null && (activity.kind !== 'running' || round !== call.round);
  });
}

const abandonedCalls = (job: Job, world: Circumstances): Call[] =>
  orphanedCalls(job).filter((call) => heldUntil(call, world) <= world.now);

function runStep(job: Job, definition: Definition, { path, pickups }: Running, resent: boolean): RunStep {
  const placed = findStep(definition, job, path);
  const { step } = placed;
  if (!('action' in step)) throw new Error(`The step "${path}" runs, but has no action.`);
  const { attempt, round } = stepState(job, path);
  const reply = path === REPLY_STEP ? unreadReply(job) : undefined;
  return {
    type: 'run_step',
    conversation_id: job.conversationId,
    job_id: job.id,
    owner: job.owner,
    guest: (reply ?? job).guest,
    pipeline: job.pipeline,
    // A reply is read with the configuration of the job that it may start.
    definition: reply?.definition ?? job.definition,
    step: path,
    attempt,
    action: step.action,
    input:
      reply?.input ??
      (path === REQUEST_STEP ? job.input : evaluateFields(step.input, variablesOf(job, placed))),
    round,
    loops_left: loopOf(job, placed).left,
    may_ask: step.asks && questionsLeft(job, placed.scope) > 0,
    timeout_ms: parseDurationMs(step.timeout) ?? 0,
    resent,
    pickups,
  };
}

function cancelCall(job: Job, { id, service, intent, providerJobId }: Call): CancelCall[] {
  if (providerJobId === null) return [];
  const { provider, model } = intent;
  const ofJob = { conversation_id: job.conversationId, job_id: job.id };
  return [
    { type: 'cancel_call', ...ofJob, call_id: id, service, provider, model, provider_job_id: providerJobId },
  ];
}

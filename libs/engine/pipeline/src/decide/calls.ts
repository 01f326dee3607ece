import { CairnError, LEASE_MS, type ReportOf, type WorkerReply } from '#engine/contracts';
import { itemAround } from '../job/items.js';
import { roundUsd, spentUsd, stepState, type Call } from '../job/job.js';
import { findStep, isReadingStep } from '../job/scope.js';
import type { Circumstances, JobDraft } from './draft.js';
import { keptOutcome } from './take-up.js';

/** Bounds a handler that calls in a loop, even when its calls are free. */
const MAX_CALLS = 500;

/** Until when the delivery that holds a call must be taken to be alive. */
export function heldUntil({ holder }: Call, { leases }: Pick<Circumstances, 'leases'>): number {
  return Math.max(holder.at + LEASE_MS, leases.find(({ token }) => token === holder.token)?.expiresAt ?? 0);
}

/** The one place where money is committed. A call's key is its step, loop round and name. */
export function requestCall(draft: JobDraft, report: ReportOf<'request_call'>): WorkerReply {
  const { step, token, intent } = report;
  const { round } = stepState(draft.job, step);
  const tries = draft.job.calls.filter(
    (call) => call.step === step && call.round === round && call.intent.name === intent.name,
  );
  const last = tries.find((call) => call.outcome?.kind === 'done') ?? tries.at(-1);
  if (!last) {
    const kept = keptOutcome(draft, step, intent.name);
    if (kept?.kind !== 'unknown') return kept ? { kind: 'recorded', outcome: kept } : grant(draft, report);
    // The doubt becomes this job's own, for an operator to decide. Its parent has counted the cost.
    const { call_id } = grant(draft, { ...report, intent: { ...intent, reserved_usd: 0 } });
    draft.record({ type: 'CallSettled', call_id, outcome: kept });
    return requestCall(draft, report);
  }

  if (last.outcome === null) {
    // The worker asks again when the first reply was lost. It has not begun, since it waits for one.
    if (last.holder.token === token) return regranted(last);
    if (draft.world.now < heldUntil(last, draft.world)) return { kind: 'wait' };
    if (last.providerJobId !== null) {
      draft.record({ type: 'CallAttached', call_id: last.id, provider_job_id: last.providerJobId, token });
      return { kind: 'granted', call_id: last.id, resume_from: last.providerJobId };
    }
    const detail = 'Its worker was interrupted before the provider answered.';
    draft.record({ type: 'CallSettled', call_id: last.id, outcome: { kind: 'unknown', detail } });
    return afterUnknown(draft, report, last);
  }

  const { outcome } = last;
  if (outcome.kind === 'unknown') return afterUnknown(draft, report, last);
  const final = outcome.kind === 'done' || (outcome.kind === 'failed' && !outcome.retryable);
  return final ? { kind: 'recorded', outcome } : grant(draft, report);
}

export function attachCall(draft: JobDraft, report: ReportOf<'attach_call'>): WorkerReply {
  const { call_id, provider_job_id, token } = report;
  const call = draft.job.calls.find(({ id }) => id === call_id);
  if (call && call.providerJobId !== provider_job_id) {
    draft.record({ type: 'CallAttached', call_id, provider_job_id, token });
  }
  return { kind: 'proceed' };
}

export function settleCall(draft: JobDraft, { call_id, outcome }: ReportOf<'settle_call'>): WorkerReply {
  const call = draft.job.calls.find(({ id }) => id === call_id);
  const open =
    call && (call.outcome === null || (call.outcome.kind === 'unknown' && outcome.kind !== 'unknown'));
  if (!open) return { kind: 'proceed' };
  draft.record({ type: 'CallSettled', call_id, outcome });

  // The late answer is what the operator was being asked about, so the step can go on by itself.
  const { activity } = stepState(draft.job, call.step);
  if (activity.kind === 'held' && activity.callId === call_id) {
    const { step } = findStep(draft.definition, draft.job, call.step);
    draft.record({
      type: 'StepStarted',
      step: call.step,
      status: 'status' in step ? step.status : undefined,
    });
  }
  return { kind: 'proceed' };
}

function regranted(call: Call): WorkerReply {
  const tookOver = call.holder.at !== call.grantedAt;
  return { kind: 'granted', call_id: call.id, resume_from: tookOver ? call.providerJobId : null };
}

function afterUnknown(draft: JobDraft, report: ReportOf<'request_call'>, call: Call): WorkerReply {
  if (call.repeatable || call.intent.on_unknown === 'retry') return grant(draft, report);
  // Reading has the built-in reader to fall back on, so it never waits for an operator.
  if (isReadingStep(report.step)) {
    const detail = `A call to ${call.intent.provider} was interrupted.`;
    return {
      kind: 'recorded',
      outcome: { kind: 'failed', code: 'call_outcome_unknown', detail, retryable: false },
    };
  }
  const detail =
    `A call to ${call.intent.provider} was interrupted, and may have been charged. ` +
    'Approve to make it again, or reject to end the job.';
  draft.record({
    type: 'StepHeld',
    step: report.step,
    code: 'call_outcome_unknown',
    detail,
    call_id: call.id,
  });
  return { kind: 'abandon' };
}

function grant(
  draft: JobDraft,
  { step, token, service, intent }: ReportOf<'request_call'>,
): Extract<WorkerReply, { kind: 'granted' }> {
  const { budgetUsd, calls, pastCalls, guest } = draft.job;
  const spent = spentUsd(draft.job);
  if (intent.reserved_usd > 0 && roundUsd(spent + intent.reserved_usd) > budgetUsd) {
    throw new CairnError(
      'budget_exceeded',
      `The next call needs $${roundUsd(intent.reserved_usd)}, and the job has used $${spent} of its $${budgetUsd}. ` +
        (guest
          ? 'Ask for less, or ask whoever runs this service for a larger budget.'
          : 'Raise options.budget_usd, or choose a cheaper model.'),
    );
  }
  const item = itemAround(step);
  if (calls.filter((call) => itemAround(call.step) === item).length >= MAX_CALLS) {
    throw new CairnError(
      'too_many_calls',
      `${item ? 'An item' : 'A job'} may make at most ${MAX_CALLS} calls.`,
    );
  }
  const id = `call-${pastCalls.count + calls.length + 1}`;
  draft.record({ type: 'CallGranted', call_id: id, step, service, token, intent });
  return { kind: 'granted', call_id: id, resume_from: null };
}

import type { z } from 'zod';
import {
  CairnError,
  LEASE_MS,
  parseOrThrow,
  replyReading,
  REPLY_STEP,
  requestReading,
  type Delivery,
  type Fields,
  type ReportedCheckpoint,
  type ReportOf,
  type WorkerReply,
  type WorkerReport,
} from '#engine/contracts';
import { stepState, type ActivityOf } from '../job/job.js';
import { findStep, isReadingStep, pipelineIn, questionsLeft, selectMethod } from '../job/scope.js';
import { advance } from './advance.js';
import { attachCall, requestCall, settleCall } from './calls.js';
import { complete } from './completion.js';
import { JobDraft } from './draft.js';
import { changeInput } from './person-commands.js';
import { askQuestion } from './person-steps.js';
import { actOnReply } from './replies.js';

/** How often an attempt may be taken again after its worker fell silent. */
const MAX_PICKUPS = 5;
/** Being told to wait is no fault of the step. With the backoff, this many tries last a quarter of an hour. */
const MAX_RATE_LIMITED_RETRIES = 20;
const FIRST_RETRY_DELAY_MS = 500;
const MAX_RETRY_DELAY_MS = 3_600_000;

const PROCEED: WorkerReply = { kind: 'proceed' };
const ABANDON: WorkerReply = { kind: 'abandon' };

export function receiveReport(draft: JobDraft, report: WorkerReport): WorkerReply {
  // What a provider did counts even when it comes from a replaced attempt or an ended job.
  if (report.type === 'attach_call') return attachCall(draft, report);
  if (report.type === 'settle_call') return settleCall(draft, report);

  // Delivery is at least once, so repeated and late reports are normal.
  const { activity, attempt } = stepState(draft.job, report.step);
  if (activity.kind !== 'running' || attempt !== report.attempt) return ABANDON;

  switch (report.type) {
    case 'pick_up':
      return pickUp(draft, report, activity);
    case 'request_call':
      return requestCall(draft, report);
    case 'progress': {
      const checkpoints = unrecorded(report, activity);
      if (checkpoints)
        draft.record({ type: 'StepProgressed', step: report.step, token: report.token, checkpoints });
      return PROCEED;
    }
    case 'finish':
      finish(draft, report, unrecorded(report, activity));
      // A reply may have ended this job, by starting the next.
      advance(draft.draft.find(draft.job.id) ?? draft);
      return PROCEED;
  }
}

function pickUp(
  draft: JobDraft,
  { step, attempt, token }: Delivery,
  running: ActivityOf<'running'>,
): WorkerReply {
  const { now, leases } = draft.world;
  const { holder, pickups } = running;
  if (holder?.token === token) return PROCEED;
  const leased = leases.some(
    (lease) => lease.step === step && lease.attempt === attempt && lease.expiresAt > now,
  );
  if (leased || (holder && now < holder.at + LEASE_MS)) return ABANDON;
  if (pickups < MAX_PICKUPS) {
    draft.record({ type: 'StepPickedUp', step, token });
    return PROCEED;
  }
  const detail = `${pickups} workers in a row took the step and fell silent. Its input may crash them: see their logs.`;
  draft.record({ type: 'StepFailed', step, code: 'step.crashed', detail });
  advance(draft);
  return ABANDON;
}

function finish(
  draft: JobDraft,
  report: ReportOf<'finish'>,
  checkpoints: ReportedCheckpoint[] | undefined,
): void {
  const { step, outcome } = report;
  const placed = findStep(draft.definition, draft.job, step);
  if (!('action' in placed.step)) return;
  switch (outcome.kind) {
    case 'done':
      if (isReadingStep(step)) takeReading(draft, step, outcome.output, checkpoints);
      else complete(draft, placed, outcome.output, { checkpoints });
      return;
    case 'ask':
      if (placed.step.asks && questionsLeft(draft.job, placed.scope) > 0) {
        askQuestion(draft, step, outcome.question, checkpoints);
      } else {
        const detail =
          'The action asked a question where it may not. It must use defaults unless `mayAsk` is true.';
        draft.record({ type: 'StepFailed', step, code: 'step.may_not_ask', detail, checkpoints });
      }
      return;
    case 'review':
      draft.record({
        type: 'StepHeld',
        step,
        code: outcome.code,
        detail: outcome.detail,
        output: outcome.output,
        checkpoints,
      });
      return;
    case 'blocked':
      draft.record({
        type: 'StepFailed',
        step,
        code: outcome.code,
        detail: outcome.detail,
        blocked: true,
        checkpoints,
      });
      return;
    case 'failed': {
      const { code, detail } = outcome;
      const { retries } = stepState(draft.job, step);
      const allowed = Math.max(
        placed.step.max_retries,
        code.endsWith('rate_limited') ? MAX_RATE_LIMITED_RETRIES : 0,
      );
      const delayMs = Math.max(
        outcome.retry_after_ms ?? 0,
        Math.min(FIRST_RETRY_DELAY_MS * 2 ** retries, 60_000),
      );
      if (outcome.retryable && retries < allowed && delayMs <= MAX_RETRY_DELAY_MS) {
        const notBefore = draft.world.now + Math.ceil(delayMs);
        draft.record({ type: 'StepRetried', step, code, detail, not_before: notBefore, checkpoints });
      } else {
        draft.record({ type: 'StepFailed', step, code, detail, checkpoints });
      }
    }
  }
}

function takeReading(
  draft: JobDraft,
  step: string,
  output: Fields,
  checkpoints: ReportedCheckpoint[] | undefined,
): void {
  const read = <T>(schema: z.ZodType<T>): T =>
    parseOrThrow(schema, output, 'step.invalid_output', 'The reading');
  const { draft: whole, job, definition } = draft;
  try {
    whole.atomically(() => {
      if (step === REPLY_STEP) {
        actOnReply(new JobDraft(whole, job), read(replyReading), checkpoints);
        return;
      }
      const { input, read_by } = read(requestReading);
      const method = selectMethod(pipelineIn(definition, job.pipeline), { ...job.input, ...input });
      changeInput(new JobDraft(whole, job), { type: 'RequestRead', input, method, read_by, checkpoints });
    });
  } catch (error) {
    // A reading that cannot be acted on fails its step. It must never stop the planner from deciding.
    if (!(error instanceof CairnError)) throw error;
    draft.record({ type: 'StepFailed', step, code: error.code, detail: error.message, checkpoints });
  }
}

function unrecorded(
  { checkpoints, offset, token }: ReportOf<'progress' | 'finish'>,
  { reported }: ActivityOf<'running'>,
): ReportedCheckpoint[] | undefined {
  const fresh = checkpoints.slice(Math.max(0, (reported[token] ?? 0) - offset));
  return fresh.length > 0 ? fresh : undefined;
}

import { setTimeout as sleep } from 'node:timers/promises';
import { SpanKind } from '@opentelemetry/api';
import {
  messageOf,
  type CallIntent,
  type CallOutcome,
  type Delivery,
  type Fields,
  type WorkerReply,
} from '#engine/contracts';
import { callOutcomeAttributes, callSpan } from '../telemetry/conventions.js';
import { inSpan } from '../telemetry/tracing.js';
import type { CallHandle, CallResult } from './action.js';
import { stopped } from './lease-keeper.js';
import { reportToPlanner, type PlannerLink } from './planner-link.js';
import { shareByName } from './share-by-name.js';

export interface Caller {
  platform: PlannerLink;
  service: string;
  delivery: Delivery;
  signal: AbortSignal;
}

type Grant = Extract<WorkerReply, { kind: 'granted' }>;
type Run = (call: CallHandle) => Promise<CallOutcome>;

/**
 * Makes the calls of one delivery. To the planner, a second request from the same delivery means that its grant was
 * lost, so calls of one name that overlap must share one request here.
 */
export function callJournalFor(
  caller: Caller,
): (intent: CallIntent, run: Run) => Promise<CallResult<Fields>> {
  const share = shareByName<CallResult<Fields>>();
  return (intent, run) => share(intent.name, () => journalledCall(caller, intent, run));
}

/** Intent first, then the provider's job id, then the outcome: each is in the log before the next thing happens. */
async function journalledCall(caller: Caller, intent: CallIntent, run: Run): Promise<CallResult<Fields>> {
  const { platform, service, delivery, signal } = caller;
  for (;;) {
    const reply = await reportToPlanner(
      platform,
      { type: 'request_call', ...delivery, service, intent },
      signal,
    );
    if (reply.kind === 'wait') {
      await sleep(500);
      continue;
    }
    if (reply.kind !== 'granted' && reply.kind !== 'recorded') throw stopped();

    const outcome = reply.kind === 'recorded' ? reply.outcome : await makeCall(caller, intent, reply, run);
    if (outcome.kind === 'done') return { kind: 'done', output: outcome.output };
    signal.throwIfAborted();
    if (outcome.kind === 'failed') return outcome;
    if (outcome.kind === 'cancelled') {
      return {
        kind: 'failed',
        code: 'call_cancelled',
        detail: `${intent.provider} cancelled the call.`,
        retryable: true,
      };
    }
    // Repeating it spends one of the step's retries. Where a person must decide, asking again holds the job.
    if (intent.on_unknown === 'retry') {
      return { kind: 'failed', code: 'call_outcome_unknown', detail: outcome.detail, retryable: true };
    }
  }
}

async function makeCall(
  { platform, delivery, signal }: Caller,
  intent: CallIntent,
  grant: Grant,
  run: Run,
): Promise<CallOutcome> {
  const { call_id, resume_from: resumeFrom } = grant;
  const { conversation_id, job_id, planner } = delivery;
  const known = { providerJobId: resumeFrom ?? intent.provider_job_id };
  const attach = async (provider_job_id: string): Promise<void> => {
    known.providerJobId = provider_job_id;
    await reportToPlanner(platform, { type: 'attach_call', ...delivery, call_id, provider_job_id });
  };

  let outcome: CallOutcome;
  try {
    const { name, attributes } = callSpan(intent);
    outcome =
      signal.aborted && resumeFrom === null
        ? { kind: 'cancelled', cost_usd: 0 }
        : await inSpan(name, { kind: SpanKind.CLIENT, attributes }, async (span) => {
            const ran = await run({ resumeFrom, attach });
            span.setAttributes(callOutcomeAttributes(ran));
            return ran;
          });
  } catch (error) {
    // The call stays open: the next attempt re-attaches to it, or the planner has it cancelled.
    if (known.providerJobId !== undefined) throw error;
    outcome = { kind: 'unknown', detail: messageOf(error) };
  }
  if (outcome.kind === 'unknown' && known.providerJobId !== undefined && resumeFrom === null) {
    // The provider can be asked what became of it, so it stays open as well.
    return { kind: 'failed', code: 'call_interrupted', detail: outcome.detail, retryable: true };
  }
  await reportToPlanner(platform, {
    type: 'settle_call',
    conversation_id,
    job_id,
    planner,
    call_id,
    outcome,
  });
  return outcome;
}

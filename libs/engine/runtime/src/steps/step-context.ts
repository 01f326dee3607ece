import { setTimeout as sleep } from 'node:timers/promises';
import type { z } from 'zod';
import {
  CairnError,
  serviceOf,
  subjects,
  type Delivery,
  type Guest,
  type Invocation,
  type InvocationResult,
} from '#engine/contracts';
import { resultOf, spellsOut, type Definition } from '#engine/pipeline';
import { Config } from '../config/config.js';
import type { Platform } from '../process/platform.js';
import type { StepTurns } from '../scheduling/step-turns.js';
import type { StepContext } from './action.js';
import type { CheckpointBuffer } from './checkpoint-buffer.js';
import { callJournalFor } from './journalled-call.js';
import { outwaitOutage } from './outwait-outage.js';
import { isPassing } from './planner-link.js';

export interface StepSetting {
  platform: Platform;
  service: string;
  owner: string;
  /** For a preview. An attempt's order names its own. */
  guest?: Guest | undefined;
  signal: AbortSignal;
  checkpoints: CheckpointBuffer;
  turns: StepTurns;
  /** Undefined for a preview. */
  attempt: { step: NonNullable<Invocation['within']>; delivery: Delivery } | undefined;
}

const pinnedConfigs = new WeakMap<Definition, Config>();

export async function createStepContext(setting: StepSetting): Promise<StepContext> {
  const { platform, service, owner, signal, checkpoints, turns, attempt } = setting;
  const { log } = platform;
  const inJob = (): NonNullable<StepSetting['attempt']> => {
    if (attempt) return attempt;
    throw new CairnError('preview_only', 'A preview stores nothing and calls no provider.');
  };
  const read = <T>(work: () => Promise<T>): Promise<T> => (attempt ? outwaitOutage(work, signal) : work());
  const pinned = attempt && (await read(() => log.definitions.get(attempt.step.definition)));
  const guest = attempt ? attempt.step.guest : setting.guest;
  let journal: ReturnType<typeof callJournalFor> | undefined;
  return {
    conversationId: attempt?.step.conversation_id ?? 'preview',
    jobId: attempt?.step.job_id ?? 'preview',
    step: attempt?.step.step ?? 'preview',
    round: attempt?.step.round ?? 0,
    loopsLeft: attempt?.step.loops_left ?? 0,
    mayAsk: attempt?.step.may_ask ?? false,
    preview: !attempt,
    signal,
    guest: guest && {
      operator: guest.operator,
      isSpelledOut: (value) => spellsOut((pinned ?? platform).pipelines, value),
    },
    config: pinned ? configOf(pinned) : platform.config,

    checkpoint: (event, data, severity) => checkpoints.record(event, data, severity),
    progress: (stage, progress) => checkpoints.record(`${service}.progress`, { stage, progress }),
    delta(piece) {
      if (!attempt || signal.aborted) return;
      const { conversation_id, job_id, step } = attempt.step;
      platform.bus.publish(subjects.deltas(conversation_id), { type: 'delta', job_id, step, ...piece });
    },

    inLine: (line, work, until) => turns.inLine(line, work, until),
    after: (ms, ring) => turns.clock.after(ms, ring),

    readArtifact: (id) => read(() => log.artifacts.read(owner, id)),
    // Not even a timeout ends this wait: the next attempt finds the call finished.
    saveArtifact: (content) =>
      outwaitOutage(() => log.artifacts.save(owner, inJob().step.conversation_id, content)),
    async confirmedResults(limit) {
      if (!attempt) return [];
      const filter = { owner, pipeline: attempt.step.pipeline, status: 'COMPLETED' } as const;
      const keys = await read(() => log.index.find(filter, { order: 'newest_first', limit }));
      const jobs = await read(() => log.read.jobs(keys.map(({ id }) => id)));
      return jobs.map((job) => resultOf(job) ?? {});
    },
    async versionsUpTo(id, limit) {
      const { conversation_id: conversationId, pipeline } = inJob().step;
      const last = await read(() => log.read.job(id));
      if (last?.conversationId !== conversationId) return [];
      const filter = { conversationId, pipeline, presented: true } as const;
      const keys =
        limit > 0
          ? await read(() => log.index.find(filter, { order: 'newest_first', after: last, limit }))
          : [];
      const earlier = limit > 0 ? await read(() => log.read.jobs(keys.map((key) => key.id).reverse())) : [];
      return [...earlier, last].map((job) => ({ id: job.id, input: job.input, result: resultOf(job) ?? {} }));
    },

    async invoke(action, input, output, limitMs = Infinity) {
      const result = await turns.away(
        () =>
          invokeUntilAnswered(
            platform,
            { action, input, owner, guest, within: attempt?.step },
            signal,
            Date.now() + limitMs,
          ),
        { mayBeShort: true },
      );
      for (const checkpoint of result.checkpoints) checkpoints.add(checkpoint);
      return outputOf(action, result, output);
    },
    async call(intent, output, run) {
      const journalled = (journal ??= callJournalFor({
        platform,
        service,
        delivery: inJob().delivery,
        signal,
      }));
      // What led up to the call goes on record before the call does.
      await checkpoints.flush();
      const result = await turns.away(() => journalled(intent, run));
      return result.kind === 'done' ? { kind: 'done', output: output.parse(result.output) } : result;
    },
  };
}

/** The output of an invoked action, or its failure as an error. */
export function outputOf<T>(action: string, { outcome }: InvocationResult, output: z.ZodType<T>): T {
  if (outcome.kind === 'done') return output.parse(outcome.output);
  if (outcome.kind === 'ask')
    throw new CairnError('step.may_not_ask', `${action} asked a question when invoked.`);
  if (outcome.kind === 'failed' && outcome.retryable) throw new Error(outcome.detail);
  throw new CairnError(outcome.code, outcome.detail);
}

function configOf(definition: Definition): Config {
  const config = pinnedConfigs.get(definition) ?? new Config(definition.files);
  pinnedConfigs.set(definition, config);
  return config;
}

/** The other service may die with the request in hand, so it is sent again. The journal keeps that from paying twice. */
async function invokeUntilAnswered(
  { bus }: Platform,
  invocation: Invocation,
  signal: AbortSignal,
  giveUpAt: number,
): Promise<InvocationResult> {
  for (let timeoutMs = 3000; ;) {
    signal.throwIfAborted();
    try {
      const waitMs = Math.max(1, Math.min(timeoutMs, giveUpAt - Date.now()));
      return await bus.request(subjects.invoke(serviceOf(invocation.action)), invocation, waitMs);
    } catch (error) {
      if (!isPassing(error) || Date.now() >= giveUpAt) throw error;
      if (error instanceof CairnError && error.code === 'service_timeout') timeoutMs *= 2;
      else await sleep(250);
    }
  }
}

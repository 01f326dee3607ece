import { CairnError, hasEnded, parseDurationMs, signalSender, type CommandOf } from '#engine/contracts';
import { stepState } from '../job/job.js';
import { allSteps, pipelineIn, type Placed } from '../job/scope.js';
import { descendants, suggest } from '../syntax/faults.js';
import { stepsAtAnyDepth, stepsOf, type Definition, type Step, type WaitStep } from '../syntax/schema.js';
import { complete } from './completion.js';
import type { JobDraft } from './draft.js';
import type { Standing } from './standing.js';

const YEAR_MS = 365 * 86_400_000;

export function beginWait(draft: JobDraft, { step: { wait }, path }: Placed<WaitStep>): void {
  const until = draft.world.now + (parseDurationMs(wait.timeout ?? '') ?? YEAR_MS);
  draft.record({ type: 'WaitStarted', step: path, until, signal: wait.signal });
}

/** Completes a wait whose signal or time has come. Gives nothing when the walk can go on past it. */
export function endWait(draft: JobDraft, placed: Placed, until: number): Standing | undefined {
  const { signals } = draft.job;
  const { signal: name = '' } = stepState(draft.job, placed.path);
  if (!signals.has(name) && draft.world.now < until) return { at: 'waiting' };
  const output = { signal: signals.get(name) ?? null, timed_out: !signals.has(name) };
  return complete(draft, placed, output) ? { at: 'rewound' } : undefined;
}

const SENDERS = { owner: 'its owner', key: 'an API key', operator: 'an operator' };

/** Keeps a signal for the steps that wait for it, now or later. The first of a name stands. */
export function receiveSignal(draft: JobDraft, command: CommandOf<'signal'>): void {
  const { name, payload, sender, by, request } = command;
  const { job, definition } = draft;
  const waits = waitsIn(Object.values(definition.pipelines).flatMap(stepsOf));
  const named = waits.filter(({ signal }) => signal === name);
  if (named.length === 0) {
    const hint = suggest(name, [...new Set(waits.flatMap(({ signal }) => signal ?? []))]);
    throw new CairnError('unknown_signal', `The job waits for no signal "${name}". ${hint}`.trim());
  }
  const rank = (who: typeof sender): number => signalSender.options.indexOf(who);
  const needed = named.map(({ from = 'key' }) => from).find((from) => rank(from) > rank(sender));
  if (needed) throw new CairnError('forbidden', `Only ${SENDERS[needed]} can send the signal "${name}".`);

  if (job.signals.has(name)) return;
  if (hasEnded(job.status)) {
    const detail = `The job ${job.id} has already ended (${job.status}), without the signal "${name}".`;
    throw new CairnError('job_ended', detail);
  }
  if (isTooLate(draft, name))
    throw new CairnError('signal_too_late', `The job ${job.id} has gone on without the signal "${name}".`);
  draft.record({ type: 'SignalReceived', name, payload: payload ?? null, by, request });
}

const waitsIn = (steps: Step[]): WaitStep['wait'][] =>
  steps.flatMap((step) => ('wait' in step ? step.wait : []));

/** A sender must learn that nothing will come of its signal: a payment may have to be returned. */
function isTooLate({ job, definition }: JobDraft, name: string): boolean {
  // An answer or an edit may yet choose another method.
  if (job.readWith !== null) return false;
  return !allSteps(definition, job).some(({ step, path }) => {
    const { kind } = stepState(job, path).activity;
    if (kind === 'completed' || kind === 'skipped' || kind === 'failed') return false;
    return (
      ('loop' in step && step.loop) || waitsUnder(step, definition).some(({ signal }) => signal === name)
    );
  });
}

function waitsUnder(step: Step, definition: Definition): WaitStep['wait'][] {
  const own = stepsAtAnyDepth([step]);
  const children = own.flatMap((it) =>
    'pipeline' in it ? [it.pipeline, ...descendants(it.pipeline, definition.pipelines)] : [],
  );
  return waitsIn([...own, ...children.flatMap((child) => stepsOf(pipelineIn(definition, child)))]);
}

import { isDeepStrictEqual } from 'node:util';
import { CairnError, hasEnded, parseDurationMs, signalSender, type CommandOf } from '#engine/contracts';
import { inboxOf } from '../job/evolve-signals.js';
import { stepState } from '../job/job.js';
import { allSteps, type Placed } from '../job/scope.js';
import { suggest } from '../syntax/faults.js';
import { signalsIn, stepsUnder } from '../syntax/nesting.js';
import { stepsOf, type Step, type WaitStep } from '../syntax/schema.js';
import { complete } from './completion.js';
import type { JobDraft } from './draft.js';
import { hashOf } from './given.js';
import type { Standing } from './standing.js';

/** As many as a loop can have rounds. */
const MAX_QUEUED_SIGNALS = 100;
const YEAR_MS = 365 * 86_400_000;

export function beginWait(draft: JobDraft, { step: { wait }, path }: Placed<WaitStep>): void {
  const until = draft.world.now + (parseDurationMs(wait.timeout ?? '') ?? YEAR_MS);
  draft.record({ type: 'WaitStarted', step: path, until, signal: wait.signal });
}

/** Completes a wait whose signal or time has come. Gives nothing when the walk can go on past it. */
export function endWait(draft: JobDraft, placed: Placed, until: number): Standing | undefined {
  const { payloads } = inboxOf(draft.job, stepState(draft.job, placed.path).signal ?? '');
  if (payloads.length === 0 && draft.world.now < until) return { at: 'waiting' };
  const output = { signal: payloads[0] ?? null, timed_out: payloads.length === 0 };
  return complete(draft, placed, output) ? { at: 'rewound' } : undefined;
}

const SENDERS = { owner: 'its owner', key: 'an API key', operator: 'an operator' };

/** Keeps a signal for the steps that wait for it, now or later. Only a loop has use for a second of a name. */
export function receiveSignal(draft: JobDraft, command: CommandOf<'signal'>): void {
  const { name, payload = null, by, request } = command;
  const { job, definition } = draft;
  checkSender(Object.values(definition.pipelines).flatMap(stepsOf), command);

  const { payloads, keys } = inboxOf(job, name);
  const key = command.key === undefined ? undefined : hashOf([by, command.key]);
  if ((key !== undefined && keys.includes(key)) || payloads.some((it) => isDeepStrictEqual(it, payload)))
    return;
  const ahead = hasEnded(job.status) ? [] : stepsAhead(draft);
  const mayLoop = ahead.some((step) => 'loop' in step && step.loop);
  if (payloads.length > 0 && !mayLoop) return;

  // A sender must learn that nothing will come of its signal: a payment may have to be returned.
  if (hasEnded(job.status)) {
    const detail = `The job ${job.id} has already ended (${job.status}), without the signal "${name}".`;
    throw new CairnError('job_ended', detail);
  }
  // Until its request is read, a job may yet choose another method.
  if (!mayLoop && !signalsIn(ahead).includes(name) && job.readWith === null)
    throw new CairnError('signal_too_late', `The job ${job.id} has gone on without the signal "${name}".`);
  if (payloads.length >= MAX_QUEUED_SIGNALS)
    throw new CairnError(
      'too_many_signals',
      `${MAX_QUEUED_SIGNALS} signals "${name}" are waiting to be taken.`,
    );
  draft.record({ type: 'SignalReceived', name, payload, by, key, request });
}

function checkSender(steps: Step[], { name, sender }: CommandOf<'signal'>): void {
  const named = steps.flatMap((step) => ('wait' in step && step.wait.signal === name ? step.wait : []));
  if (named.length === 0) {
    const hint = suggest(name, signalsIn(steps));
    throw new CairnError('unknown_signal', `The job waits for no signal "${name}". ${hint}`.trim());
  }
  const rank = (who: typeof sender): number => signalSender.options.indexOf(who);
  const needed = named.map(({ from = 'key' }) => from).find((from) => rank(from) > rank(sender));
  if (needed) throw new CairnError('forbidden', `Only ${SENDERS[needed]} can send the signal "${name}".`);
}

const stepsAhead = ({ job, definition }: JobDraft): Step[] =>
  allSteps(definition, job).flatMap(({ step, path }) =>
    ['completed', 'skipped', 'failed'].includes(stepState(job, path).activity.kind)
      ? []
      : stepsUnder(step, definition),
  );

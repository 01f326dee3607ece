import type { CallOutcome, EventOf } from '#engine/contracts';
import { endedInOrder, withoutRuns } from '../job/items.js';
import { stepState, type Call, type Job } from '../job/job.js';
import { allSteps, findStep, isReadingStep } from '../job/scope.js';
import { needsOthersWord } from '../syntax/nesting.js';
import type { Reusable } from './advance.js';
import { givenTo, hashOf, isSameRequest } from './given.js';
import type { Run } from './staleness.js';

const hashOfInput = ({ definition, job }: Run, path: string): string =>
  hashOf(givenTo(job, findStep(definition, job, path)));

/** A step that could not use what its calls gave would only fail on the same answers again. */
function failedOnItsAnswers(job: Job, path: string): boolean {
  const { activity } = stepState(job, path);
  if (activity.kind !== 'failed' || /^(step|pipeline)\.|budget/.test(activity.code)) return false;
  const last = job.calls.findLast(({ step }) => step === path);
  return last === undefined || last.outcome?.kind === 'done';
}

function outcomeToKeep({ outcome, intent, repeatable }: Call): CallOutcome | undefined {
  if (outcome?.kind === 'done') return outcome;
  const isInDoubt = outcome === null || outcome.kind === 'unknown';
  return isInDoubt && intent.has_effect && !repeatable
    ? { kind: 'unknown', detail: 'The job that this one resumes made the call, and had no answer.' }
    : undefined;
}

type Inheritance = Pick<EventOf<'JobStarted'>, 'kept_calls' | 'kept_items' | 'kept_loops' | 'signals'>;

/** What a job that takes its parent up is given, beside the outputs that it reuses. */
export function inheritanceOf(
  parent: Run,
  heir: Pick<Job, 'input' | 'method'>,
  reusable: Reusable | undefined,
): Inheritance {
  const { job } = parent;
  const goesOn = isSameRequest(job.input, heir.input) && job.method === heir.method;
  const signals = goesOn && job.signals.size > 0 ? Object.fromEntries(job.signals) : undefined;
  if (!reusable) return { signals };
  return {
    signals,
    kept_calls: callsToKeep(parent, reusable, goesOn),
    kept_items: itemsToKeep(parent, goesOn),
    kept_loops: goesOn ? loopsToKeep(job) : undefined,
  };
}

/** A loop goes on from the round that it was in, so that the rounds before are not paid for again. */
function loopsToKeep({ loops, steps }: Job): Inheritance['kept_loops'] {
  if (loops.size === 0) return undefined;
  return {
    spent: Object.fromEntries([...loops].map(([counter, rounds]) => [withoutRuns(counter), rounds])),
    steps: [...steps].flatMap(([path, { round, output }]) =>
      round > 0 && !isReadingStep(path) ? { step: withoutRuns(path), round, output } : [],
    ),
  };
}

/** The parent's finished calls that a resumed job may come to again: those past the steps that it reuses. */
function callsToKeep(parent: Run, reusable: Reusable, keepsRounds: boolean): Inheritance['kept_calls'] {
  const { definition, job } = parent;
  const paths = allSteps(definition, job).map(({ path }) => path);
  const first = paths.findIndex(
    (path) => !reusable.has(withoutRuns(path)) && stepState(job, path).activity.kind !== 'skipped',
  );
  const again = first < 0 ? [] : paths.slice(first).filter((path) => !failedOnItsAnswers(job, path));
  const own = job.calls.flatMap((call) => {
    const { step, round, intent } = call;
    const outcome = outcomeToKeep(call);
    return outcome && again.includes(step) && round === stepState(job, step).round
      ? [
          {
            step: withoutRuns(step),
            round: keepsRounds ? round : 0,
            name: intent.name,
            given: hashOfInput(parent, step),
            outcome,
          },
        ]
      : [];
  });
  // The job may have ended before it came to an item that its own parent had begun.
  const isAhead = (step: string): boolean =>
    again.some(
      (path) =>
        step === withoutRuns(path) || (step.startsWith(`${withoutRuns(path)}/`) && !paths.includes(step)),
    );
  const kept = [...job.keptCalls.filter(({ step }) => isAhead(step)), ...own];
  return kept.length > 0 ? kept : undefined;
}

/** The items that a resumed job need not go over again. */
function itemsToKeep({ definition, job }: Run, goesOn: boolean): Inheritance['kept_items'] {
  const own = allSteps(definition, job).flatMap(({ step, path }) => {
    const { items, round } = stepState(job, path);
    if (!items || (!goesOn && (items.round < round || needsOthersWord(step, definition)))) return [];
    return {
      step: withoutRuns(path),
      round: goesOn ? items.round : 0,
      given: items.given,
      items: endedInOrder(items),
    };
  });
  const earlier = goesOn ? job.keptItems.filter(({ step }) => !own.some((each) => each.step === step)) : [];
  return own.length + earlier.length > 0 ? [...earlier, ...own] : undefined;
}

/** The outcome of a call that the job's parent made for the same step and input. */
export function keptOutcome(run: Run, step: string, name: string): CallOutcome | undefined {
  const { round } = stepState(run.job, step);
  return run.job.keptCalls.findLast(
    (call) =>
      call.step === step &&
      (call.round ?? 0) === round &&
      call.name === name &&
      call.given === hashOfInput(run, step),
  )?.outcome;
}

/** The confirmation that presented a job's latest result. */
export function lastConfirmation({ definition, job }: Run): string | undefined {
  return allSteps(definition, job).findLast(({ step, path }) => 'confirm' in step && wasReached(job, path))
    ?.path;
}

const wasReached = (job: Job, path: string): boolean =>
  job.steps.has(path) && stepState(job, path).activity.kind !== 'skipped';

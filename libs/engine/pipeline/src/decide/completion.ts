import { CairnError, type EventOf, type Fields, type Warning } from '#engine/contracts';
import { stepState, type Job } from '../job/job.js';
import { loopOf, stepsFrom, variablesOf, type Placed } from '../job/scope.js';
import { evaluateFields, holds, type Variables } from '../syntax/expression.js';
import { signalsIn, stepsUnder } from '../syntax/nesting.js';
import { isWorkStep, type ActionStep } from '../syntax/schema.js';
import type { JobDraft } from './draft.js';

type Loop = NonNullable<ActionStep['loop']>;

/** Records a step's output, and goes back if its loop says so. Tells whether it went back. */
export function complete(
  draft: JobDraft,
  placed: Placed,
  output: Fields,
  extras: Pick<EventOf<'StepCompleted'>, 'checkpoints' | 'reused' | 'warnings'> = {},
): boolean {
  const { step, scope, path } = placed;
  const loop = 'loop' in step && !extras.reused ? step.loop : undefined;
  const { counter, left } = loopOf(draft.job, placed);
  const effects = orFail(draft, path, () => {
    if (!isWorkStep(step) || (!step.result && !loop)) return {};
    const variables = { ...variablesOf(draft.job, placed), output };
    return {
      result: step.result && evaluateFields(step.result, variables),
      goesBack: loop !== undefined && left > 0 && holds(loop.when, variables),
      isCutShort: loop !== undefined && left === 0 && wouldGoOn(loop, variables),
    };
  });
  if (!effects) return false;
  const warnings = [...(extras.warnings ?? []), ...(effects.isCutShort ? [cutShort(draft.job, placed)] : [])];
  draft.record({
    type: 'StepCompleted',
    step: path,
    output: stepState(draft.job, path).activity.kind === 'each' ? {} : output,
    result: effects.result,
    ...extras,
    warnings: warnings.length > 0 ? warnings : undefined,
  });
  if (!loop || !effects.goesBack) return false;
  const again = stepsFrom(draft.definition, draft.job, scope, loop.back_to);
  const steps = started(draft.job, again);
  const waitedFor = again.flatMap((it) =>
    steps.includes(it.path) ? stepsUnder(it.step, draft.definition) : [],
  );
  const signals = signalsIn(waitedFor);
  draft.record({
    type: 'StepsRewound',
    steps,
    loop: counter,
    signals: signals.length > 0 ? signals : undefined,
  });
  return true;
}

function wouldGoOn({ when, at_limit: atLimit }: Loop, variables: Variables): boolean {
  try {
    return atLimit !== 'ignore' && holds(when, variables);
  } catch {
    // The loop is over either way, so its condition cannot fail the step.
    return false;
  }
}

function cutShort(job: Job, placed: Placed): Warning {
  const { description, id } = placed.step;
  const runs = (job.loops.get(loopOf(job, placed).counter) ?? 0) + 1;
  return {
    code: 'loop_limit_reached',
    detail: `“${description ?? id}” reached its limit after ${runs === 1 ? 'one round' : `${runs} rounds`}, with work left to do. The result may be incomplete.`,
    advice: `Raise loop.limit on the step "${id}", or go over a list with "each".`,
  };
}

/** The paths of those steps that have left `pending`. */
export const started = (job: Job, steps: Placed[]): string[] =>
  steps.map(({ path }) => path).filter((path) => stepState(job, path).activity.kind !== 'pending');

/** A fault in a pipeline's expressions fails its step. It must never stop the planner from deciding. */
export function orFail<T>(draft: JobDraft, step: string, work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof CairnError)) throw error;
    draft.record({ type: 'StepFailed', step, code: error.code, detail: error.message });
    return undefined;
  }
}

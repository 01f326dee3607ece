import { isDeepStrictEqual } from 'node:util';
import { CairnError } from '#engine/contracts';
import { withoutRuns } from '../job/items.js';
import { stepState, warningsWithin, type Job } from '../job/job.js';
import { allSteps, type Placed } from '../job/scope.js';
import { suggest } from '../syntax/faults.js';
import { needsOthersWord } from '../syntax/nesting.js';
import { isWorkStep, type Definition } from '../syntax/schema.js';
import type { Reusable, Reused } from './advance.js';
import { givenTo, isSameRequest } from './given.js';

/** A job as one definition runs it. */
export interface Run {
  definition: Definition;
  job: Job;
}

/**
 * The steps of `after`, from the first one that `before` has been through and that would now be given
 * something else. This one rule sends answers and forks through the gates again.
 */
export function staleSteps(before: Run, after: Run): Placed[] {
  const earlier = new Map(allSteps(before.definition, before.job).map((placed) => [placed.path, placed]));
  const steps = allSteps(after.definition, after.job);
  const first = steps.findIndex((placed) => {
    const was = earlier.get(placed.path);
    if (!was) return true;
    if (stepState(before.job, placed.path).activity.kind === 'pending') return false;
    return !isDeepStrictEqual(givenTo(before.job, was), givenTo(after.job, placed));
  });
  return first < 0 ? [] : steps.slice(first);
}

/** The parent's outputs that still hold for a fork from one of its steps. `withApprovals` asks for none again. */
export function reusableOutputs(
  parent: Run,
  fork: { definition: Definition; job: Pick<Job, 'input' | 'method'> },
  fromStep: string | undefined,
  withApprovals: boolean,
): Reusable {
  // The fork has no outputs yet, so its input is tried on the parent's.
  const tried = {
    definition: fork.definition,
    job: { ...parent.job, input: fork.job.input, method: fork.job.method },
  };
  const steps = allSteps(tried.definition, tried.job);
  if (fromStep !== undefined && !steps.some(({ path }) => path === fromStep)) {
    const hint = suggest(
      fromStep,
      steps.map(({ path }) => path),
    );
    throw new CairnError('unknown_step', `The job has no step "${fromStep}". ${hint}`);
  }
  const stale = [
    ...(fromStep === undefined ? [] : [fromStep]),
    ...staleSteps(parent, tried).map(({ path }) => path),
  ];
  // An operator or a sender vouched for one request, once. Its owner must not get another past them by a fork.
  const isVouchedFor = withApprovals && isSameRequest(parent.job.input, fork.job.input);
  const outputs = new Map<string, Reused>();
  for (const { step, path } of steps) {
    const { activity, output, warnings = [] } = stepState(parent.job, path);
    const touched = stale.some(
      (other) =>
        other === path ||
        (other === fromStep && (other.startsWith(`${path}/`) || path.startsWith(`${other}/`))),
    );
    const counts =
      (isWorkStep(step) || withApprovals) && (isVouchedFor || !needsOthersWord(step, fork.definition));
    if (counts && activity.kind === 'completed' && output && !touched)
      outputs.set(withoutRuns(path), {
        output,
        warnings: [...warnings, ...warningsWithin(parent.job, path)],
      });
  }
  return outputs;
}

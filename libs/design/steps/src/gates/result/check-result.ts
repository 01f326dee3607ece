import { isDeepStrictEqual } from 'node:util';
import { brief, generation, resultVerdict, type ResultVerdict } from '#design/contracts';
import { CairnError } from '#engine/contracts';
import { defineAction, type Action, type StepContext } from '#engine/runtime';
import { marksFor } from '../gates-config.js';
import { blockedBy, checkPolicy, doneOrHeld, earlierSafety, gateVerdictOf, unique } from '../policy.js';
import { scoreObservations, type Observation } from '../score.js';
import type { Inspector } from './inspector.js';
import { bestOf, couldMend, notApproved } from './rounds.js';
import { specimenOf, type Specimen } from './specimen.js';

const input = earlierSafety.extend({
  generation,
  brief: brief.nullable().default(null),
  best: resultVerdict.shape.best.nullable().default(null),
});

export function checkResult(inspectors: Inspector[]): Action {
  return defineAction('check_result', input, async (request, context) => {
    const made = request.generation;
    const previews = made.artifacts.filter(({ role }) => role === 'preview');
    if (previews.length === 0)
      throw new CairnError('step.invalid_input', 'The generation holds no picture to check.');
    context.checkpoint('evaluator_v2.result_eval.start', { model_id: made.model_id, round: context.round });

    const checking = checkPolicy(
      context,
      'result_eval',
      { texts: [], images: previews.map(({ id }) => id) },
      request,
    );
    const isSafe = checking.then(
      ({ action }) => action === 'allow' || action === 'tag',
      () => false,
    );
    const [policy, { observations, checkedBy }] = await Promise.all([
      checking,
      specimenOf({ generation: made, brief: request.brief, isSafe }, context).then((specimen) =>
        inspect(inspectors, specimen, context),
      ),
    ]);
    if (policy.action === 'block') return blockedBy(policy);

    const marks = marksFor(context.config, 'result', made.design.complexity);
    const scored = scoreObservations(withoutFlattery(observations), marks);
    const verdict = gateVerdictOf(scored, checkedBy, policy);
    const { approved, score, threshold, scores, unverified, findings } = verdict;
    context.checkpoint('evaluator_v2.result_eval.scored', {
      score,
      threshold,
      scores,
      unverified,
      checked_by: verdict.checked_by,
    });

    // Another picture would not mend a check that gave no verdict.
    const isFaulty = !scoreObservations(
      observations.filter((seen) => !('failure' in seen)),
      marks,
    ).approved;
    // Nor would the same operations give another design.
    const mayRedraw = context.loopsLeft > 0 && !request.brief?.edit?.operations;
    const should_retry = isFaulty && mayRedraw && couldMend(made, findings);
    if (approved) context.checkpoint('evaluator_v2.result_eval.approved', { score });
    else
      context.checkpoint(
        'evaluator_v2.result_eval.rejected',
        { score, threshold, findings, should_retry },
        'warning',
      );

    const best = bestOf(request.best, { generation: made, verdict });
    const warnings = approved || should_retry ? [] : [notApproved(best.verdict)];
    const output: ResultVerdict = {
      ...verdict,
      should_retry,
      best,
      warnings,
      safety_tags: best.verdict.safety_tags,
    };
    return doneOrHeld(policy, output);
  });
}

async function inspect(
  inspectors: Inspector[],
  specimen: Specimen,
  context: StepContext,
): Promise<{ observations: Observation[]; checkedBy: string[] }> {
  const reports = await Promise.all(
    inspectors.map(async (inspector) => ({
      inspector,
      seen: await inspector.inspect(specimen, context),
    })),
  );
  const verifying = reports.filter(({ seen }) => seen.some((each) => 'score' in each));
  return {
    observations: reports.flatMap(({ seen }) => seen),
    checkedBy: unique(
      verifying.map(({ inspector: { name } }) => (typeof name === 'string' ? name : name(context))),
    ),
  };
}

/** Where the subject could not be checked, matching colours alone must not read as a faithful picture. */
function withoutFlattery(observations: Observation[]): Observation[] {
  const has = (key: 'verified' | 'unverified'): boolean =>
    observations.some((seen) => isDeepStrictEqual(seen, { [key]: 'subject' }));
  if (!has('unverified') || has('verified')) return observations;
  return observations.filter((seen) => !('score' in seen) || seen.dimension !== 'fidelity' || seen.finding);
}

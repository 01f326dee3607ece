import { decodePicture } from '#ai/imaging';
import { brief, generation, resultVerdict, type GateVerdict, type ResultVerdict } from '#design/contracts';
import { CairnError } from '#engine/contracts';
import { defineAction, type Action, type StepContext } from '#engine/runtime';
import { explainRejection, scoreObservations, type Observation } from '../score.js';
import { marksFor } from '../gates-config.js';
import { blockedBy, checkPolicy, doneOrHeld, earlierSafety, gateVerdictOf, unique } from '../policy.js';
import { undrawnSubjects } from './drawn-subjects.js';
import type { Inspector, Specimen } from './inspector.js';
import { unsetLettering } from './lettering.js';

/** Pictures are judged at the size at which a person sees them. */
const VIEWING_EDGE = 1536;

const input = earlierSafety.extend({
  generation,
  brief: brief.nullable().default(null),
  best: resultVerdict.shape.best.nullable().default(null),
});

export function checkResult(inspectors: Inspector[]): Action {
  return defineAction('check_result', input, async (request, context) => {
    const made = request.generation;
    const [preview] = made.artifacts;
    if (!preview) throw new CairnError('step.invalid_input', 'The generation holds no picture to check.');
    context.checkpoint('evaluator_v2.result_eval.start', { model_id: made.model_id, round: context.round });

    const checking = checkPolicy(context, 'result_eval', { texts: [], images: [preview.id] }, request);
    const isSafe = checking.then(
      ({ action }) => action === 'allow' || action === 'tag',
      () => false,
    );
    const [policy, { observations, checkedBy }] = await Promise.all([
      checking,
      inspect(inspectors, { generation: made, brief: request.brief, isSafe }, preview.id, context),
    ]);
    if (policy.action === 'block') return blockedBy(policy);

    const marks = marksFor(context.config, 'result', made.design.complexity);
    const scored = scoreObservations(observations, marks);
    const verdict = gateVerdictOf(scored, checkedBy, policy);
    const { approved, score, threshold, scores, unverified, findings } = verdict;
    context.checkpoint('evaluator_v2.result_eval.scored', {
      score,
      threshold,
      scores,
      unverified,
      checked_by: verdict.checked_by,
    });

    const hopeless = undrawnSubjects(made).length > 0 || unsetLettering(made) !== undefined;
    // Another picture would not mend a check that gave no verdict.
    const isFaulty = !scoreObservations(
      observations.filter((seen) => !('failure' in seen)),
      marks,
    ).approved;
    const should_retry = isFaulty && !hopeless && context.loopsLeft > 0;
    if (approved) context.checkpoint('evaluator_v2.result_eval.approved', { score });
    else
      context.checkpoint(
        'evaluator_v2.result_eval.rejected',
        { score, threshold, findings, should_retry },
        'warning',
      );

    const best =
      request.best && isBetter(request.best.verdict, verdict) ? request.best : { generation: made, verdict };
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
  known: Omit<Specimen, 'bytes' | 'picture'>,
  previewId: string,
  context: StepContext,
): Promise<{ observations: Observation[]; checkedBy: string[] }> {
  const { bytes } = await context.readArtifact(previewId);
  const specimen = { ...known, bytes, picture: await decodePicture(bytes, VIEWING_EDGE) };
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

function isBetter(earlier: GateVerdict, latest: GateVerdict): boolean {
  return !latest.approved && (earlier.score ?? 0) >= (latest.score ?? 0);
}

function notApproved(verdict: GateVerdict): { code: string; detail: string } {
  return {
    code: 'not_approved',
    detail: `This design did not pass the quality check. ${explainRejection(verdict)}`,
  };
}

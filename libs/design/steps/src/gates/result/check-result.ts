import { isDeepStrictEqual } from 'node:util';
import { decodePicture } from '#ai/imaging';
import { brief, generation, resultVerdict, type GateVerdict, type ResultVerdict } from '#design/contracts';
import { CairnError } from '#engine/contracts';
import { wholeContent } from '#design/document';
import { unpackGeometry } from '#design/render';
import { defineAction, type Action, type StepContext } from '#engine/runtime';
import { explainRejection, scoreObservations, type Observation } from '../score.js';
import { marksFor } from '../gates-config.js';
import { blockedBy, checkPolicy, doneOrHeld, earlierSafety, gateVerdictOf, unique } from '../policy.js';
import { undrawnSubjects } from './drawn-subjects.js';
import type { Inspector, Specimen } from './inspector.js';

/** Pictures are judged at the size at which a person sees them. */
const VIEWING_EDGE = 1536;

const LAYOUT_FAULTS = new Set([
  'glyphs_missing',
  'letters_too_small',
  'lines_too_fine',
  'overlap',
  'low_contrast',
]);

const input = earlierSafety.extend({
  generation,
  brief: brief.nullable().default(null),
  best: resultVerdict.shape.best.nullable().default(null),
});

export function checkResult(inspectors: Inspector[]): Action {
  return defineAction('check_result', input, async (request, context) => {
    const made = request.generation;
    const previews = made.artifacts.filter(({ role }) => role === 'preview');
    const [preview] = made.artifacts;
    if (!preview) throw new CairnError('step.invalid_input', 'The generation holds no picture to check.');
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
      inspect(inspectors, { generation: made, brief: request.brief, isSafe }, preview.id, context),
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

    // Only a new picture differs from one round to the next, and it mends no fault of the words or the layout.
    const hasPicture =
      made.drawn_subjects === null ||
      made.document?.sides.some(({ layers }) => layers.some((layer) => layer.kind === 'art' && layer.badge));
    const hopeless =
      hasPicture === false ||
      undrawnSubjects(made).length > 0 ||
      findings.some(({ code }) => LAYOUT_FAULTS.has(code));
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
  known: Pick<Specimen, 'generation' | 'brief' | 'isSafe'>,
  previewId: string,
  context: StepContext,
): Promise<{ observations: Observation[]; checkedBy: string[] }> {
  const read = async (id: string): Promise<Uint8Array> => (await context.readArtifact(id)).bytes;
  const { geometry, document } = known.generation;
  const fromProvider =
    document && wholeContent(document).pictures.find(({ source }) => source === 'provider');
  const bytes = await read(previewId);
  const [picture, drawn, sides] = await Promise.all([
    decodePicture(bytes, VIEWING_EDGE),
    fromProvider ? read(fromProvider.artifact).then((file) => decodePicture(file, VIEWING_EDGE)) : null,
    geometry ? read(geometry.id).then(unpackGeometry) : [],
  ]);
  const specimen = { ...known, bytes, picture, drawn, sides };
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

function isBetter(earlier: GateVerdict, latest: GateVerdict): boolean {
  return !latest.approved && (earlier.score ?? 0) >= (latest.score ?? 0);
}

function notApproved(verdict: GateVerdict): { code: string; detail: string } {
  return {
    code: 'not_approved',
    detail: `This design did not pass the quality check. ${explainRejection(verdict)}`,
  };
}

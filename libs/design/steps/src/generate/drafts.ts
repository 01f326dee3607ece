import { splitModelId } from '#ai/contracts';
import { isFault } from '#ai/providers';
import { COMPOSER, keepsPicture, TYPESETTER } from '#design/contracts';
import { isSmall } from '#design/layouts';
import type { Failure, Warning } from '#engine/contracts';
import { drawAtProvider } from './provider-draft.js';
import { isFailure, plainPictureOf, type StageOutput, type Task } from './task.js';

type OnProgress = (fraction: number) => void;

export const isTypeset = ({ plan }: Task): boolean =>
  plan.pipeline.stages.some(({ model_id }) => model_id === TYPESETTER);

/** Stage 1, from the first of the plan's models that is available. */
export async function firstDraft(task: Task, onProgress: OnProgress): Promise<StageOutput | Failure> {
  const kept = keptPicture(task);
  if (kept) return kept;

  const { plan, base, edit } = task;
  // An edit starts from the last result, unless the edit itself brings a new reference.
  const upload = plan.user_info.reference_image;
  const bringsUpload = upload !== null && edit?.changed.includes('reference_image');
  const reference = base && !bringsUpload ? plainPictureOf(base).id : upload;
  const moreReferences = reference === upload ? plan.user_info.more_references : undefined;
  const draw = (modelId: string): Promise<StageOutput | Failure> =>
    modelId === COMPOSER
      ? Promise.resolve(unillustrated(task))
      : drawAtProvider(task, {
          name: 'draw',
          modelId,
          reference,
          moreReferences,
          isTypeset: isTypeset(task),
          onProgress,
        });

  let draft = await draw(plan.model_id);
  const passedOver: string[] = [];
  for (const modelId of new Set(plan.model_alternatives)) {
    if (!isFailure(draft) || !isFault(draft, 'model_unavailable')) break;
    passedOver.push(draft.detail);
    draft = await draw(modelId);
  }
  if (isFailure(draft) || passedOver.length === 0) return draft;
  const detail = 'The usual image model was not available, so another one drew this.';
  const advice = `Made with ${draft.model_id} instead of ${plan.model_id}. ${passedOver.join(' ')}`;
  return warned(draft, { code: 'model_fallback', detail, advice });
}

/** Stage 2 where it is a provider's. The composer's and the typesetter's work is done by `finish`. */
export async function refined(
  task: Task,
  draft: StageOutput,
  onProgress: OnProgress,
): Promise<StageOutput | Failure> {
  const stage = task.plan.pipeline.stages[1];
  if (!stage || splitModelId(stage.model_id).provider === 'builtin' || keptPicture(task)) return draft;
  const unrefined = (why: string): StageOutput =>
    warned(draft, {
      code: 'not_refined',
      detail: 'The picture could not be refined, so this is its first draft.',
      advice: why,
    });
  if (!draft.picture) return unrefined('A vector design is not refined by a provider.');

  const modelId = stage.model_id === task.plan.model_id ? draft.model_id : stage.model_id;
  const request = {
    name: 'refine',
    modelId,
    reference: draft.picture.id,
    isTypeset: isTypeset(task),
    onProgress,
  } as const;
  const second = await drawAtProvider(task, request);
  if (!isFailure(second)) {
    const earlier = draft.warnings.filter(({ code }) => code !== 'size_changed');
    return { ...second, warnings: [...earlier, ...second.warnings] };
  }
  // The first picture is paid for, so only a refusal or the hope of a retry is worth more than it.
  return second.retryable || isFault(second, 'refused') ? second : unrefined(second.detail);
}

const warned = (draft: StageOutput, warning: Warning): StageOutput => ({
  ...draft,
  warnings: [warning, ...draft.warnings],
});

/** A change of the words, the layout or the inks goes over the picture that is already paid for. */
function keptPicture({ edit, base, plan }: Task): StageOutput | null {
  if (!base?.stage1 || !edit || edit.variation) return null;
  if (!edit.changed.every(keepsPicture)) return null;
  const { model_id, prompt, negative_prompt, stage1, design, document } = base;
  // The size that the provider could make stays. A chest's or a sleeve's says nothing of the other sides.
  const dimensions = document
    ? (document.sides.find((side) => !isSmall(side))?.preview ?? plan.user_info.dimensions)
    : design.dimensions;
  return {
    picture: stage1,
    hasLettering: false,
    model_id,
    prompt,
    negative_prompt,
    design: { ...plan.user_info, dimensions, seed: design.seed },
    warnings: [],
  };
}

const unillustrated = ({ plan, prompt }: Task): StageOutput => ({
  design: plan.user_info,
  picture: null,
  hasLettering: false,
  warnings: [],
  model_id: COMPOSER,
  prompt: prompt.prompt,
  negative_prompt: prompt.negative_prompt,
});

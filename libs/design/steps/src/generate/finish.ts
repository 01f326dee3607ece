import { renderScene, typeset } from '#design/composer';
import type { Generation } from '#design/contracts';
import type { ArtifactRef } from '#engine/contracts';
import type { StepContext } from '#engine/runtime';
import { sizeOf } from '../pixels/convert.js';
import { cutOut } from '../pixels/cut-out.js';
import { limitColors } from '../pixels/limit-colors.js';
import type { Draft, PictureDraft, SceneDraft } from './task.js';

/** Letters a draft, makes it fit for its product, and stores what the person will see. */
export async function finish(draft: Draft, context: StepContext): Promise<Generation> {
  context.signal.throwIfAborted();
  const { model_id, prompt, negative_prompt, design } = draft;
  const made = await (draft.kind === 'scene' ? finishScene(draft, context) : finishPicture(draft, context));
  return { model_id, prompt, negative_prompt, design, ...made };
}

type Finished = Omit<Generation, 'model_id' | 'prompt' | 'negative_prompt' | 'design'>;

async function finishScene(
  { scene, drawnSubjects, warnings }: SceneDraft,
  context: StepContext,
): Promise<Finished> {
  const { png, svg, lettering } = await renderScene(scene);
  const artifacts = await Promise.all([
    savePreview(png, context),
    context.saveArtifact({
      name: 'design.svg',
      role: 'vector',
      media_type: 'image/svg+xml',
      bytes: Buffer.from(svg),
    }),
  ]);
  return { artifacts, scene, stage1: null, drawn_subjects: drawnSubjects, lettering, warnings };
}

async function finishPicture(
  { picture, design, hasLettering, warnings }: PictureDraft,
  context: StepContext,
): Promise<Finished> {
  const { bytes } = await context.readArtifact(picture.id);
  const art = design.transparent ? await cutOut(bytes) : { png: bytes, warnings: [] };
  const set =
    hasLettering || design.text_content.length === 0
      ? { png: art.png, lettering: [], warnings: [] }
      : await typeset(art.png, design);
  const png = design.max_colors === null ? set.png : await limitColors(set.png, design.max_colors);
  return {
    artifacts: [await savePreview(png, context)],
    scene: null,
    stage1: hasLettering ? null : picture,
    drawn_subjects: null,
    lettering: set.lettering,
    warnings: [...warnings, ...art.warnings, ...set.warnings],
  };
}

async function savePreview(bytes: Uint8Array, context: StepContext): Promise<ArtifactRef> {
  return context.saveArtifact({
    name: 'design.png',
    role: 'preview',
    media_type: 'image/png',
    bytes,
    ...(await sizeOf(bytes)),
  });
}

import { z } from 'zod';
import type { Scene } from '#design/composer';
import {
  brief,
  finding,
  generation,
  generationPlan,
  promptPlan,
  type Design,
  type Generation,
} from '#design/contracts';
import { CairnError, type ArtifactRef, type Warning } from '#engine/contracts';
import type { Settings, StepContext } from '#engine/runtime';

export const generateInput = z
  .object({
    plan: generationPlan,
    prompt: promptPlan,
    edit: brief.shape.edit.default(null),
    base: generation.nullable().default(null),
    findings: z.array(finding).default([]),
  })
  // A new design in an old conversation owes nothing to the last result.
  .transform((input) => ({ ...input, base: input.edit && input.base }));

/** One attempt at `assembly.generate`. */
export interface Task extends z.output<typeof generateInput> {
  context: StepContext;
  settings: Settings;
}

interface Drafted extends Pick<Generation, 'model_id' | 'prompt' | 'negative_prompt'> {
  design: Design;
  warnings: Warning[];
}

export interface SceneDraft extends Drafted {
  kind: 'scene';
  scene: Scene;
  drawnSubjects: string[];
}

export interface PictureDraft extends Drafted {
  kind: 'picture';
  /** As the provider drew it. */
  picture: ArtifactRef;
  /** True when the provider was asked for the lettering, so the typesetter adds none. */
  hasLettering: boolean;
}

/** What a stage hands on, before it is lettered and made fit for the product. */
export type Draft = SceneDraft | PictureDraft;

/** A generation's picture, without the typesetter's lettering where it had any. */
export function plainPictureOf({ stage1, artifacts }: Generation): ArtifactRef {
  const picture = stage1 ?? artifacts[0];
  if (!picture) throw new CairnError('step.invalid_input', 'The generation holds no picture.');
  return picture;
}

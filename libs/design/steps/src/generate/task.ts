import { z } from 'zod';
import type { Size } from '#ai/contracts';
import {
  brief,
  finding,
  generation,
  generationPlan,
  operation,
  promptPlan,
  type Design,
  type Generation,
} from '#design/contracts';
import { CairnError, type ArtifactRef, type Failure, type Warning } from '#engine/contracts';
import type { Settings, StepContext } from '#engine/runtime';

export const generateInput = z
  .object({
    plan: generationPlan,
    prompt: promptPlan,
    edit: brief.shape.edit.default(null),
    base: generation.nullable().default(null),
    findings: z.array(finding).default([]),
    /** The person's own words, for signs of the occasion. */
    words: z.array(z.string()).default([]),
    /** Applied to `base` before its new picture is laid in. */
    operations: z.array(operation).default([]),
    /** Set when this is one of several designs that were asked for together. They share the seed. */
    variant: z.object({ index: z.int().nonnegative(), seed: z.int().nonnegative() }).nullable().default(null),
  })
  // A new design in an old conversation owes nothing to the last result.
  .transform((input) => ({ ...input, base: input.edit && input.base }));

/** One attempt at `assembly.generate`. */
export interface Task extends z.output<typeof generateInput> {
  context: StepContext;
  settings: Settings;
}

/** What a stage hands on, before it is laid out. */
export interface StageOutput extends Pick<Generation, 'model_id' | 'prompt' | 'negative_prompt'> {
  design: Design;
  /** As the provider drew it. Null when the art is the composer's own. */
  picture: ArtifactRef | null;
  /** The size that a new picture was asked for in. */
  ordered?: Size;
  /** True when the provider was asked for the lettering, so none is set. */
  hasLettering: boolean;
  warnings: Warning[];
}

export const isFailure = (outcome: StageOutput | Generation | Failure): outcome is Failure =>
  'kind' in outcome;

/** A generation's picture, without the typesetter's lettering where it had any. */
export function plainPictureOf({ stage1, artifacts }: Generation): ArtifactRef {
  const picture = stage1 ?? artifacts[0];
  if (!picture) throw new CairnError('step.invalid_input', 'The generation holds no picture.');
  return picture;
}

import { z } from 'zod';
import { letteringLine } from '#ai/contracts';
import { artifactRef, fields, warning } from '#engine/contracts';
import { design } from './plan.js';

/** One picture, as the assembly service made it. */
export const generation = z.object({
  /** The preview (PNG) first, then the SVG where there is one. */
  artifacts: z.array(artifactRef),
  model_id: z.string(),
  /** What the provider was really sent. */
  prompt: z.string(),
  negative_prompt: z.string(),
  design,
  /** The composer's scene description, from which edits and the print file are drawn. */
  scene: fields.nullable(),
  /** A provider's picture before lettering, so that a change of text pays for no new one. */
  stage1: artifactRef.nullable(),
  /** The subjects known to be in the picture. Null when only a vision model could tell. */
  drawn_subjects: z.array(z.string()).nullable(),
  lettering: z.array(letteringLine),
  warnings: z.array(warning),
});
export type Generation = z.infer<typeof generation>;

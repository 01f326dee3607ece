import { z } from 'zod';
import { artifactRef } from '../common/artifact.js';
import { fields } from '../common/json.js';
import { warning } from '../common/notice.js';
import { design } from './plan.js';

/** Where one line of lettering was set, in the preview's pixels, so that the result gate can read it back. */
export const letteringLine = z.object({
  text: z.string(),
  box: z.object({ left: z.number(), top: z.number(), width: z.number(), height: z.number() }),
  /** Set when the line runs over the top of a circle: its centre, and the radii between which the letters lie. */
  arc: z.object({ cx: z.number(), cy: z.number(), inner: z.number(), outer: z.number() }).optional(),
});
export type LetteringLine = z.infer<typeof letteringLine>;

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

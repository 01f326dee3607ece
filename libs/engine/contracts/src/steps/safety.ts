import { z } from 'zod';
import { artifactId } from '../common/artifact.js';

/** The input of `safety.check`. */
export const safetyCheck = z.object({
  texts: z.array(z.string()).default([]),
  /** The lines to print, in order. They are read with the texts, and also each alone and all joined. */
  lettering: z.array(z.string()).default([]),
  images: z.array(artifactId.nullable()).default([]),
  /** Uploaded texts, which are read with the others. */
  documents: z.array(artifactId.nullable()).default([]),
  /** Categories that an operator has already released for this job. They tag, and do not hold it again. */
  released: z.array(z.string()).default([]),
  /** What the texts ask for. A plan may speak of attacks and killed processes; a picture shows them. */
  purpose: z.enum(['image', 'text']).default('image'),
});
export type SafetyCheck = z.input<typeof safetyCheck>;

export const safetyVerdict = z.object({
  action: z.enum(['allow', 'tag', 'review', 'block']),
  categories: z.array(z.string()),
  /** The categories that need an operator's release, or have had it: what later steps take as `released`. */
  held: z.array(z.string()).optional(),
  checked_by: z.array(z.string()),
  unverified: z.array(z.string()),
  /** Why, in words for the person. Empty when allowed. */
  detail: z.string(),
});
export type SafetyVerdict = z.infer<typeof safetyVerdict>;

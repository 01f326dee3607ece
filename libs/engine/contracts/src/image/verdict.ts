import { z } from 'zod';
import { artifactId } from '../common/artifact.js';
import { warning } from '../common/notice.js';
import { generation } from './generation.js';

/** Something that a gate found wrong, in a form that steers the next round. */
export const finding = z.object({ dimension: z.string(), code: z.string(), detail: z.string() });
export type Finding = z.infer<typeof finding>;

export const gateVerdict = z.object({
  approved: z.boolean(),
  /** Weighted over the verified dimensions. Null when nothing was scored. */
  score: z.number().nullable(),
  threshold: z.number(),
  scores: z.record(z.string(), z.number()),
  /** What nothing here could check. It is left out of the score. */
  unverified: z.array(z.string()),
  findings: z.array(finding),
  checked_by: z.array(z.string()),
  safety_tags: z.array(z.string()),
  /** As in a safety verdict: the tags that need an operator's release, or have had it. */
  held: z.array(z.string()).optional(),
  warnings: z.array(warning),
});
export type GateVerdict = z.infer<typeof gateVerdict>;

export const resultVerdict = gateVerdict.extend({
  /** Whether another round could do better. */
  should_retry: z.boolean(),
  /** The attempt to present: this one when it is approved, else the best so far. */
  best: z.object({ generation, verdict: gateVerdict }),
});
export type ResultVerdict = z.infer<typeof resultVerdict>;

/** The input of `safety.check`. */
export const safetyCheck = z.object({
  texts: z.array(z.string()).default([]),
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

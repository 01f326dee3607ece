import { z } from 'zod';
import { warning } from '#engine/contracts';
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

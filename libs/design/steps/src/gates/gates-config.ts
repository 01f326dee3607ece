import { z } from 'zod';
import { complexity, type Complexity } from '#design/contracts';
import type { Config } from '#engine/runtime';
import type { Marks } from './score.js';

const share = z.number().min(0).max(1);

const gate = (dimensions: [string, ...string[]]) =>
  z.strictObject({
    weights: z
      .partialRecord(z.enum(dimensions), z.number().nonnegative())
      .pipe(z.record(z.string(), z.number())),
    pass_marks: z.record(complexity, share),
    floors: z.record(complexity, share),
  });

export const gatesFile = z.object({
  prompt: gate(['coverage', 'clarity', 'product_constraints', 'style', 'negative_prompt']),
  result: gate(['fidelity', 'product_readiness', 'technical', 'background', 'aesthetic', 'legibility']),
  pixels: z.strictObject({
    min_detail: share,
    min_sharpness: share,
    min_color_share: share,
    min_clear_share: share,
    max_solid_border: share,
    /** Unused. Files written for release 0.1.0 have it. */
    min_lettering_margin: share.optional(),
    max_shape_error: share,
  }),
});
export type PixelLimits = z.infer<typeof gatesFile>['pixels'];

export function marksFor(config: Config, name: 'prompt' | 'result', level: Complexity): Marks {
  const { weights, pass_marks, floors } = config.read('gates.yaml', gatesFile)[name];
  return { weights, passMark: pass_marks[level], floor: floors[level] };
}

export const pixelLimits = (config: Config): PixelLimits => config.read('gates.yaml', gatesFile).pixels;

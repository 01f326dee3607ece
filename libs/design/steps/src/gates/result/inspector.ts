import type { Picture } from '#ai/imaging';
import type { Brief, Generation } from '#design/contracts';
import type { DisplayList } from '#design/render';
import type { StepContext } from '#engine/runtime';
import type { Observation } from '../score.js';

export interface Specimen {
  generation: Generation;
  /** The preview, as stored and as pixels. */
  bytes: Uint8Array;
  picture: Picture;
  /** What a provider drew, before it was laid out. */
  drawn: Picture | null;
  /** The geometry that will be printed. */
  sides: DisplayList[];
  /** What the person asked for, where the pipeline passes it. */
  brief: Brief | null;
  /** Whether the picture has passed the safety check. Await it before sending the picture anywhere. */
  isSafe: Promise<boolean>;
}

/** One way of looking at a picture. The result gate runs them all and scores what they saw together. */
export interface Inspector {
  /** Listed in `checked_by` when it verified anything. */
  readonly name: string | ((context: StepContext) => string);
  /** Throwing fails the attempt: a check that did not run never counts as passed. */
  inspect(specimen: Specimen, context: StepContext): Observation[] | Promise<Observation[]>;
}

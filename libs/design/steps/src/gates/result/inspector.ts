import type { StepContext } from '#engine/runtime';
import type { Observation } from '../score.js';
import type { Specimen } from './specimen.js';

/** One way of looking at a picture. The result gate runs them all and scores what they saw together. */
export interface Inspector {
  /** Listed in `checked_by` when it verified anything. */
  readonly name: string | ((context: StepContext) => string);
  /** Throwing fails the attempt: a check that did not run never counts as passed. */
  inspect(specimen: Specimen, context: StepContext): Observation[] | Promise<Observation[]>;
}

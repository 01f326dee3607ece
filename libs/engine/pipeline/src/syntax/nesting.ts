import { descendants } from './faults.js';
import { stepsAtAnyDepth, stepsOf, type Definition, type Step } from './schema.js';

/** A step, with all that it may run: its items' steps, and those of every method of its children. */
export function stepsUnder(step: Step, { pipelines }: Definition): Step[] {
  const own = stepsAtAnyDepth([step]);
  const children = own.flatMap((it) =>
    'pipeline' in it ? [it.pipeline, ...descendants(it.pipeline, pipelines)] : [],
  );
  return [...own, ...children.flatMap((child) => (pipelines[child] ? stepsOf(pipelines[child]) : []))];
}

/** The names of the signals that these steps wait for. */
export const signalsIn = (steps: readonly Step[]): string[] => [
  ...new Set(steps.flatMap((step) => ('wait' in step ? (step.wait.signal ?? []) : []))),
];

/** Whether it may rest on the word of someone other than the job's owner: an operator's approval, or a signal. */
export const needsOthersWord = (step: Step, definition: Definition): boolean =>
  stepsUnder(step, definition).some((it) =>
    'confirm' in it ? it.confirm.by === 'operator' : 'wait' in it && it.wait.signal !== undefined,
  );

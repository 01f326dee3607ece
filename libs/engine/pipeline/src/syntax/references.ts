import { isFields } from '#engine/contracts';
import { located, withoutStrings, type Path } from './faults.js';
import type { Pipeline } from './schema.js';

/** A name that may stand for something outside the pipeline's file, so that reading the file cannot prove it wrong. */
export interface Reference {
  kind: 'action' | 'file' | 'options' | 'context';
  name: string;
  path: Path;
}

export function referencesOf(pipeline: Pipeline, at: Path): Reference[] {
  const { uses, preflight, methods } = pipeline;
  const steps = Object.entries(methods).flatMap(([method, { steps: stages }]) =>
    located(stages, [...at, 'methods', method, 'steps']),
  );
  return [
    ...uses.map((name, index): Reference => ({ kind: 'file', name, path: [...at, 'uses', index] })),
    ...[{ step: preflight, path: [...at, 'preflight'] }, ...steps].flatMap(({ step, path }): Reference[] =>
      step && 'action' in step ? [{ kind: 'action', name: step.action, path: [...path, 'action'] }] : [],
    ),
    ...fieldsReadIn(pipeline, at),
  ];
}

function fieldsReadIn(value: unknown, path: Path): Reference[] {
  if (Array.isArray(value)) return value.flatMap((item, index) => fieldsReadIn(item, [...path, index]));
  if (isFields(value))
    return Object.entries(value).flatMap(([key, item]) => fieldsReadIn(item, [...path, key]));
  if (typeof value !== 'string' || path.at(-1) === 'description') return [];
  // A name before a bracket is a function, such as `map`.
  return [...withoutStrings(value).matchAll(/(?<![\w.?])input\.(options|context)\.\??(\w+)\b(?!\()/g)].map(
    ([, kind, name = '']) => ({ kind: kind === 'options' ? kind : 'context', name, path }),
  );
}

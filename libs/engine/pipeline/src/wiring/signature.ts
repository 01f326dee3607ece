import { z } from 'zod';
import { isFields, type Fields } from '#engine/contracts';
import { evaluate, type Template } from '../syntax/expression.js';
import { nearest, suggest, type Fault, type Path } from '../syntax/faults.js';
import { fieldsOf, itemOf, requiredOf, UNKNOWN, withAtLeast, type Shape } from './shape.js';

/**
 * The form of an action's output: a schema, or just the names of its main fields. Where it depends on the step's input,
 * a function that gives a JSON Schema. That is shown the values that the pipeline spells out, and undefined for the rest.
 */
export type OutputShape = z.ZodType | string[] | ((literalInput: Fields) => Fields);

/** What an action takes and gives. */
export interface Signature {
  readonly input?: z.ZodType | undefined;
  readonly output?: OutputShape | undefined;
}

type Input = Record<string, Template>;

const shapeOf = (schema: z.ZodType, io: 'input' | 'output'): Shape =>
  z.toJSONSchema(schema, { io, unrepresentable: 'any' });

function literalOf(template: Template): unknown {
  try {
    return evaluate(template, {});
  } catch {
    // It reads a variable.
    return undefined;
  }
}

const literalsOf = (input: Input): Fields =>
  Object.fromEntries(Object.entries(input).map(([name, template]) => [name, literalOf(template)]));

export function outputShape({ output }: Signature, input: Input): Shape {
  if (!output) return UNKNOWN;
  if (Array.isArray(output)) return withAtLeast(output);
  return typeof output === 'function' ? output(literalsOf(input)) : shapeOf(output, 'output');
}

/** Keys that the action does not take or cannot do without, and spelled-out values that it would refuse. */
export function inputFaults(action: string, { input: schema }: Signature, input: Input, at: Path): Fault[] {
  if (!schema) return [];
  const misnamed = [...keyFaults(input, shapeOf(schema, 'input'), at, `The input of ${action}`, true)];
  const object = schema instanceof z.ZodPipe ? schema.in : schema;
  if (misnamed.length > 0 || !(object instanceof z.ZodObject)) return misnamed;
  return Object.entries(literalsOf(input)).flatMap(([name, value]) => {
    const field = (object.shape as Record<string, z.ZodType | undefined>)[name];
    return (field && value !== undefined ? issuesOf(field, value) : []).map(({ path, message }) => ({
      path: [...at, name, ...path],
      detail: `"${[name, ...path].join('.')}": ${message}.`,
    }));
  });
}

function issuesOf(schema: z.ZodType, value: unknown): z.core.$ZodIssue[] {
  try {
    return schema.safeParse(value).error?.issues ?? [];
  } catch {
    // A worker's own check may need what only its service has.
    return [];
  }
}

function* keyFaults(
  template: Template,
  shape: Shape,
  at: Path,
  owner: string,
  isWhole = false,
): Generator<Fault> {
  if (Array.isArray(template)) {
    for (const [index, item] of template.entries())
      yield* keyFaults(item, itemOf(shape), [...at, index], owner);
    return;
  }
  const fields = fieldsOf(shape);
  if (!isFields(template) || !fields) return;
  const known = [...fields.keys()];
  const meant: (string | undefined)[] = [];
  for (const [name, value] of Object.entries(template)) {
    const field = fields.get(name);
    const intended = field ? name : nearest(name, known);
    meant.push(intended);
    if (field) yield* keyFaults(value, field, [...at, name], `"${name}"`);
    // An inner map may be an anchor that several actions share, each of which passes over what it does not need.
    else if (isWhole || intended !== undefined || shape.additionalProperties === false)
      yield { path: [...at, name], detail: `${owner} has no "${name}". ${suggest(name, known)}` };
  }
  for (const name of requiredOf(shape))
    if (!meant.includes(name)) yield { path: at, detail: `${owner} needs "${name}".` };
}

import { isFields, type Fields } from '#engine/contracts';

/** What is known of a value before a job runs, as a JSON Schema. */
export type Shape = Fields;

export const UNKNOWN: Shape = {};

export const objectOf = (properties: Record<string, Shape>): Shape => ({ properties });
export const listOf = (items: Shape): Shape => ({ items });
export const withFields = (...names: string[]): Shape =>
  objectOf(Object.fromEntries(names.map((name) => [name, UNKNOWN])));

/** An object that may have more fields than these, so that only a near miss of one counts as a mistake. */
export const withAtLeast = (names: readonly string[]): Shape => ({
  ...withFields(...names),
  isPartial: true,
});

function alternativesOf(shape: Shape): Shape[] {
  const listed = shape.anyOf ?? shape.oneOf;
  if (Array.isArray(listed) && !shape.properties) return listed.filter(isFields).flatMap(alternativesOf);
  return shape.type === 'null' ? [] : [shape];
}

const OPENINGS = ['additionalProperties', 'patternProperties', 'allOf', 'anyOf', 'oneOf', 'if', '$ref'];

/** All the fields that a value can have. Undefined where it may have others. */
export function fieldsOf(shape: Shape): Map<string, Shape> | undefined {
  const fields = new Map<string, Shape>();
  const alternatives = alternativesOf(shape);
  for (const { properties, ...rest } of alternatives) {
    if (!isFields(properties) || OPENINGS.some((key) => rest[key])) return undefined;
    for (const [name, field] of Object.entries(properties))
      fields.set(name, isFields(field) && !fields.has(name) ? field : UNKNOWN);
  }
  return alternatives.length > 0 ? fields : undefined;
}

export function itemOf(shape: Shape): Shape {
  const [only, ...others] = alternativesOf(shape);
  return others.length === 0 && isFields(only?.items) && !only.prefixItems ? only.items : UNKNOWN;
}

export function requiredOf(shape: Shape): string[] {
  const [only, ...others] = alternativesOf(shape);
  return others.length === 0 && Array.isArray(only?.required) ? only.required.map(String) : [];
}

import { operations as operationsSchema, operation, type Brief, type Operation } from '#design/contracts';
import { CairnError, parseOrThrow, type Fields } from '#engine/contracts';
import type { Settings } from '#engine/runtime';

const KINDS = operation.options.map(({ shape }) => shape.op.value);

export function parseOperations(given: Fields[]): Operation[] {
  const unknown = given.find(({ op }) => !KINDS.some((kind) => kind === op));
  if (unknown)
    throw new CairnError(
      'invalid_operation',
      `There is no operation ${JSON.stringify(unknown.op ?? '')}. Use one of: ${KINDS.join(', ')}.`,
    );
  for (const [index, each] of given.entries()) {
    const fields = Object.keys(
      operation.options.find(({ shape }) => shape.op.value === each.op)?.shape ?? {},
    );
    const foreign = Object.keys(each).find((field) => !fields.includes(field));
    if (foreign)
      throw new CairnError(
        'invalid_operation',
        `Operation ${index + 1} has no field "${foreign}". Its fields are: ${fields.join(', ')}.`,
      );
  }
  return parseOrThrow(operationsSchema, given, 'invalid_operation', 'The list of operations');
}

export const picturesIn = (given: readonly Operation[]): string[] =>
  given.flatMap((each) => ('artifact' in each ? (each.artifact ?? []) : []));

/** A layout or a font that does not exist is the caller's mistake, and is refused at once. */
export async function checkNames(
  { requirements: { layout, font } }: Brief,
  settings: Settings,
): Promise<void> {
  if (layout === null && font === null) return;
  const { layoutNamed, studioFor } = await import('#design/steps/studio');
  const studio = await studioFor(settings);
  if (layout !== null) layoutNamed(layout, studio);
  if (font !== null) studio.fonts.resolve(font);
}

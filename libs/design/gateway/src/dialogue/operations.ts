import { applyContext, withFields } from '#design/brief';
import {
  operations as operationsSchema,
  operation,
  type Brief,
  type Catalog,
  type DesignDocument,
  type Generation,
  type Operation,
} from '#design/contracts';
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

export interface Operated {
  brief: Brief;
  /** Those that the job applies. A wish for a new picture is in the brief instead. */
  operations: Operation[];
  /** Whether an image model is asked for a new picture. */
  redraws: boolean;
}

const promptOf = (each: Operation): string | undefined => ('prompt' in each ? each.prompt : undefined);

/** An operation less its wish for a new picture. */
function withoutPrompt(each: Operation): Operation[] {
  if (promptOf(each) === undefined) return [each];
  if (each.op === 'set') {
    const { prompt, ...rest } = each;
    return [rest];
  }
  const other = Object.keys(each).find((field) => !['op', 'kind', 'prompt'].includes(field));
  if (other === undefined) return [];
  throw new CairnError(
    'invalid_operation',
    `A picture that is still to be drawn cannot be given "${other}". Add it first, and then set that.`,
  );
}

/** Only a drawing or a picture can be drawn anew. */
function checkRedrawn(given: Operation[], { sides }: DesignDocument): void {
  const layers = sides.flatMap(({ layers }) => layers);
  for (const each of given.filter((each) => promptOf(each) !== undefined)) {
    const kind =
      each.op === 'add' ? each.kind : layers.find(({ id }) => each.op === 'set' && id === each.layer)?.kind;
    if (kind === 'text' || kind === 'shape')
      throw new CairnError(
        'invalid_operation',
        `A layer of the kind ${kind} has no "prompt". Only art and pictures do.`,
      );
  }
}

/** The job measures the pictures. Here any size will do, since only faults and requirements are wanted. */
const ANY_PICTURE = { pixels: { width: 2000, height: 2000 }, cut_out: true };

/** Tries operations on a result, so that a wrong one is refused before a job exists, and brings its brief into step. */
export async function operated(
  brief: Brief,
  base: Generation,
  given: Operation[],
  catalog: Catalog,
  settings: Settings,
): Promise<Operated> {
  const { revised, studioFor } = await import('#design/steps/studio');
  const prompt = given.map(promptOf).findLast((wish) => wish !== undefined);
  const operations = given.flatMap(withoutPrompt);
  const { document, changes } = revised(base, operations, await studioFor(settings), () => ANY_PICTURE);
  checkRedrawn(given, document);
  const instruction = prompt ?? given.map(({ op }) => op).join(', ');
  const start: Brief = {
    ...brief,
    implied: [],
    warnings: [],
    edit: { instruction, changed: [], variation: false },
  };
  const inStep = withFields(start, changes, catalog);
  if (prompt === undefined) return { brief: inStep, operations, redraws: false };

  const wished = applyContext({ ...inStep, description: [] }, { subject: prompt }, catalog);
  const edit = { instruction, changed: ['subjects'], variation: false };
  return { brief: { ...wished, description: [prompt], edit }, operations, redraws: true };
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

/** A new style, or "try another", would change next to nothing while the last layout is held to. */
export function withLayoutFreed(brief: Brief): Brief {
  const { edit, requirements } = brief;
  const wantsAnother =
    edit && (edit.variation || edit.changed.includes('style')) && !edit.changed.includes('layout');
  return wantsAnother ? { ...brief, requirements: { ...requirements, layout: null } } : brief;
}

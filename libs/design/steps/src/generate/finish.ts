import { isLetteringField, type DesignDocument, type Generation } from '#design/contracts';
import { documentOf, followEdit, layersOf, orderFor } from '#design/document';
import { layOut, type Order, type Studio } from '#design/layouts';
import type { Warning } from '#engine/contracts';
import { pictureLayers, Pictures } from '../present/pictures.js';
import { present } from '../present/present.js';
import { forPrinter, studioFor } from '../studio/studio.js';
import { revised } from '../studio/workbench.js';
import { gather } from './materials.js';
import type { StageOutput, Task } from './task.js';
import { inItsOwnLayout } from './variant.js';

/** Lays a draft out as a document, and stores what the person will see. */
export async function finish(draft: StageOutput, task: Task): Promise<Generation> {
  const { context, settings, base, edit, variant } = task;
  context.signal.throwIfAborted();
  const studio = forPrinter(await studioFor(settings), draft.design.printer);
  const pictures = new Pictures(context);
  const before = base && (await startingPoint(base, task, studio, pictures));
  const { materials, drawnSubjects, warnings } = await gather(
    task,
    draft,
    edit?.variation ? undefined : before?.wishes.look,
    studio,
    pictures,
  );
  const { order, warnings: styleWarnings } = orderFor(draft.design, materials, studio);

  const follows = before && edit && !edit.variation && base.design.printer?.id === draft.design.printer?.id;
  const isNewPicture = draft.picture !== null && draft.picture.id !== base?.stage1?.id;
  // A new picture from the provider may have another shape, so the side is laid out round it.
  const changed = [...(edit?.changed ?? []), ...(isNewPicture ? ['picture'] : [])];
  const fresh =
    variant && !before && draft.design.layout === null ? inItsOwnLayout(order, variant, studio) : order;
  const document = follows
    ? followEdit(before, order, changed, studio)
    : layOut(fresh, studio, varied(before, order));
  const { picture, hasLettering, ordered = null, ...facts } = draft;
  const made = {
    ...facts,
    stage1: hasLettering ? null : picture,
    ordered_size: isNewPicture ? ordered : null,
    drawn_subjects: drawnSubjects,
    warnings: [
      ...draft.warnings,
      ...styleWarnings,
      ...warnings,
      ...(follows ? unmovedLettering(before, document, changed) : []),
    ],
  };
  return present(document, made, {
    studio,
    pictures,
    context,
    mayChange: !follows && order.sides[0]?.layout === undefined,
  });
}

async function startingPoint(
  base: Generation,
  { operations }: Task,
  studio: Studio,
  pictures: Pictures,
): Promise<DesignDocument> {
  const document = documentOf(base, studio);
  if (operations.length === 0) return document;
  return revised(base, operations, studio, await pictures.measureFor(operations, pictureLayers(document)))
    .document;
}

/** "Try another one" gets another layout, when there are words to lay out. */
const varied = (before: DesignDocument | null, { sides }: Order): string[] =>
  before && sides[0]?.content.lines.length ? [before.layout] : [];

/** A word that fills its line can grow no further, and words alone have one place. */
function unmovedLettering(before: DesignDocument, after: DesignDocument, changed: string[]): Warning[] {
  const [was, is] = [before, after].map(
    (document) =>
      layersOf(document)
        .filter((layer) => layer.kind === 'text')
        .sort((a, b) => b.letter_in - a.letter_in)[0],
  );
  if (!was || !is || !changed.every(isLetteringField)) return [];
  if (after.wishes.text_size > before.wishes.text_size && is.letter_in < was.letter_in * 1.03)
    return [
      { code: 'lettering_at_limit', detail: 'The lettering is as large as this product has room for.' },
    ];
  if (changed.includes('text_position') && is.box.y === was.box.y)
    return [{ code: 'lettering_at_limit', detail: 'The lettering cannot move further that way.' }];
  return [];
}

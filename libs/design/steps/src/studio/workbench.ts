import { subjectsIn } from '#design/brief';
import {
  hexOf,
  type DesignDocument,
  type Generation,
  type Operation,
  type Requirements,
  type Subject,
} from '#design/contracts';
import { apply, changedRequirements, documentOf, idOf, type Workbench } from '#design/document';
import type { Studio } from '#design/layouts';
import { CairnError } from '#engine/contracts';

export const inHex = (subjects: readonly Subject[], { catalog }: Studio): Subject[] =>
  subjects.map((subject) => ({
    ...subject,
    color: subject.color && (hexOf(subject.color, catalog) ?? null),
  }));

function workbench({ alternatives }: Generation, studio: Studio, measure: Workbench['measure']): Workbench {
  return {
    studio,
    measure,
    alternatives: alternatives.map(({ layout }) => layout),
    castOf(words) {
      const subjects = subjectsIn(words, studio.catalog);
      const { figures, scenery, drawnSubjects } = studio.art.cast(inHex(subjects, studio));
      const undrawn = subjects.find(({ name }) => !drawnSubjects.includes(name))?.name;
      if (undrawn === undefined && subjects.length > 0) return { figures, scenery };
      throw new CairnError(
        'unknown_art',
        `There is no drawing of "${undrawn ?? words}". Name something else, or add a picture.`,
      );
    },
  };
}

export interface Revision {
  document: DesignDocument;
  /** The requirements that changed with it. */
  changes: Partial<Requirements>;
}

/** A result's document after operations. `measure` knows the pictures that they name. */
export function revised(
  base: Generation,
  operations: readonly Operation[],
  studio: Studio,
  measure: Workbench['measure'],
): Revision {
  const before = documentOf(base, studio);
  const document = apply(before, operations, workbench(base, studio, measure));
  const changes = changedRequirements(before, document, studio.catalog, (words) =>
    subjectsIn(words, studio.catalog),
  );
  return { document, changes: { ...changes, ...choices(operations, document, changes, studio) } };
}

/** The layout and the style are requirements only where somebody chose them. Later edits would be held to them. */
function choices(
  operations: readonly Operation[],
  { layout }: DesignDocument,
  changes: Partial<Requirements>,
  { catalog }: Studio,
): Partial<Requirements> {
  const settings = operations.filter((each) => each.op === 'configure');
  const style = settings.findLast((each) => each.style !== undefined)?.style;
  const isChosen =
    operations.some(({ op }) => op === 'choose') || settings.some((each) => each.layout !== undefined);
  return {
    ...(isChosen ? { layout } : (changes.layout ?? style) !== undefined && { layout: null }),
    ...(style !== undefined && { style: idOf('style', style, catalog.styles) }),
  };
}

import { linesOn } from '#design/document';
import { CairnError } from '#engine/contracts';
import type { Settings, StepContext } from '#engine/runtime';
import { saveGeometry } from '../present/files.js';
import { Pictures } from '../present/pictures.js';
import { forPrinter, studioFor } from '../studio/studio.js';
import { drawRow } from './draw-row.js';
import type { Outcome } from './records.js';
import { checkRow, failed, foregone, passed, rowAt, shownOf, tagWarnings, type RowInput } from './rows.js';

/** Faults in a row's own words. Any other error is the step's. */
const ROW_FAULTS = ['row_empty', 'glyphs_missing', 'lettering_too_long', 'letters_too_small'];

/** Checks one row's words, sets them in the design, and stores its preview and its geometry. */
export async function fillRow(input: RowInput, context: StepContext, settings: Settings): Promise<Outcome> {
  const { plan, row } = await rowAt(input, context);
  const { design, heights } = plan;
  if (!design) throw new CairnError('step.invalid_input', 'This batch has no design to fill.');
  const known = foregone(row);
  if (known) return known;

  // A harmless name can finish a sentence that the design began, so it is read in its place among the other lines.
  const lettering = design.document.sides.flatMap(({ layers }) =>
    linesOn({
      layers: layers.map((layer) =>
        layer.kind === 'text' ? { ...layer, text: row.texts[layer.id] ?? layer.text } : layer,
      ),
    }).map(({ text }) => text),
  );
  const { verdict, stopped } = await checkRow(row, { lettering }, input.release, context);
  if (stopped) return stopped;

  const studio = forPrinter(await studioFor(settings), design.design.printer);
  try {
    const { sides, preview, warnings } = await drawRow(
      design,
      row.texts,
      heights,
      studio,
      new Pictures(context),
    );
    const file = { name: 'row.png', role: 'preview', media_type: 'image/png' };
    // Other threads draw and pack these, so the next row can be set meanwhile.
    const [picture, geometry] = await context.inLine(
      { name: 'row previews', places: settings.heavySteps },
      () =>
        Promise.all([
          preview().then((png) => context.saveArtifact({ ...file, ...png })),
          // The letters' own outlines are half of it, and served only to check the row.
          saveGeometry(
            sides.map((side) => ({ ...side, words: [] })),
            context,
          ),
        ]),
    );
    const shown = {
      ...shownOf(row, 'ok', [...row.doubts, ...warnings, ...tagWarnings(verdict)]),
      preview: picture,
    };
    return { shown, source: geometry.id, ...passed(verdict) };
  } catch (error) {
    if (!(error instanceof CairnError) || !ROW_FAULTS.includes(error.code)) throw error;
    return failed(row, { code: error.code, detail: error.message });
  }
}

import type { BatchDesign, DesignDocument, TextLayer } from '#design/contracts';
import { fillDesign, placesOf, type Filled } from '#design/document';
import type { Studio } from '#design/layouts';
import { sideBySide } from '#design/print';
import {
  flawsOf,
  previewPng,
  resolve,
  type DisplayList,
  type PngFile,
  type PreparedPictures,
  type ReadPicture,
} from '#design/render';
import { needsStandIn } from '#design/text';
import { CairnError, type Warning } from '#engine/contracts';

const PREVIEW_EDGE = 600;
/** Less than this goes unnoticed. */
const PLAINLY_CONDENSED = 0.8;

export interface DrawnRow {
  sides: DisplayList[];
  /** Draws the row small, for the contact sheet. */
  preview: () => Promise<PngFile>;
  warnings: Warning[];
}

/** Sets one row's words in the design. It throws where they cannot be printed. */
export async function drawRow(
  { document: design }: BatchDesign,
  texts: Record<string, string>,
  heights: Record<string, number>,
  studio: Studio,
  pictures: { prepared: PreparedPictures; read: ReadPicture },
): Promise<DrawnRow> {
  const filled = fillDesign(design, texts, heights, studio.fonts);
  const { document, layers } = filled;
  const sides = await resolve(document, studio, pictures.prepared);
  const isFilled = (id: string): boolean => layers.some((layer) => layer.id === id);
  const empty = Object.keys(texts).filter((id) => !isFilled(id));
  // Where a line has gone, the others have moved, so they are measured too.
  const isNew = (id: string): boolean => empty.length > 0 || isFilled(id);
  const flaws = flawsOf(document, sides, studio.looks.processes[document.process], isNew).filter(
    ({ code, layers: ids }) => code === 'overlap' || ids.length === 0 || ids.some(isFilled),
  );
  const fatal = flaws.find(({ code }) => code === 'letters_too_small');
  if (fatal) throw new CairnError(fatal.code, fatal.detail);

  // A side that is the same for everybody would only take room on the contact sheet.
  const varied = Object.keys(texts).flatMap((id) => placesOf(design, id).map(({ side }) => side.name));
  const own = sides.filter(({ side }) => varied.includes(side));
  const previewOf = (side: DisplayList): Promise<PngFile> => previewPng(side, pictures.read, PREVIEW_EDGE);
  return {
    sides,
    preview: async () => sideBySide(await Promise.all((own.length > 0 ? own : sides).map(previewOf))),
    warnings: [
      ...empty.map((id) => ({
        code: 'cell_empty',
        detail: `Its cell for “${id}” is empty, so that line is left out.`,
      })),
      ...fitWarnings(filled, sides, heights),
      ...fontWarnings(filled, design, studio),
      ...flaws,
    ],
  };
}

function fitWarnings({ layers }: Filled, sides: DisplayList[], heights: Record<string, number>): Warning[] {
  const set = sides.flatMap(({ words }) => words);
  return layers.flatMap(({ id, text, form, condensed = 1 }) => {
    const team = heights[id] ?? 0;
    // Justified lines differ in size by design.
    const own = form === 'justified' ? team : (set.find(({ layer }) => layer === id)?.letter_in ?? team);
    if (own < 0.97 * team)
      return {
        code: 'text_shrunk',
        detail: `“${text}” does not fit at the others' height of ${team.toFixed(2)} in, so its letters are ${own.toFixed(2)} in tall.`,
      };
    return condensed < PLAINLY_CONDENSED
      ? {
          code: 'text_condensed',
          detail: `“${text}” is condensed to ${Math.round(100 * condensed)}% of its width, to keep the others' height.`,
        }
      : [];
  });
}

/** Where the design's own words have a stand-in too, the row looks like the design. */
function fontWarnings({ layers }: Filled, design: DesignDocument, { fonts }: Studio): Warning[] {
  const isForeign = ({ text, font }: TextLayer): boolean =>
    needsStandIn(text.replaceAll('\n', ' '), font, fonts);
  return layers
    .filter(
      (layer) => isForeign(layer) && !placesOf(design, layer.id).some((place) => isForeign(place.layer)),
    )
    .map(({ text }) => ({
      code: 'font_replaced',
      detail: `The design's font lacks letters of “${text}”, so a similar one stands in.`,
    }));
}

import type { DesignDocument, Side, TextLayer } from '#design/contracts';
import { tidy, type FontLibrary } from '#design/text';
import { MOST_CONDENSED, slotOf, type Slot } from './slot.js';

/** The team's letters come down to this share of their usual height to let a long name match them, and no further. */
const MOST_YIELDED = 0.8;

/** A text layer with its twins on the other sides, such as a number on the front and on the back. */
export function placesOf({ sides }: DesignDocument, id: string): { side: Side; layer: TextLayer }[] {
  const all = sides.flatMap((side) =>
    side.layers.flatMap((layer) => (layer.kind === 'text' ? { side, layer } : [])),
  );
  const named = all.find(({ layer }) => layer.id === id);
  return all.filter(
    ({ side, layer }) =>
      layer === named?.layer ||
      (side !== named?.side && layer.line === named?.layer.line && layer.text === named.layer.text),
  );
}

/** By layer id: one height of capitals for all the rows. `texts` lists what each layer is to hold. */
export function teamHeights(
  document: DesignDocument,
  texts: Record<string, string[]>,
  fonts: FontLibrary,
): Record<string, number> {
  return Object.fromEntries(
    Object.entries(texts).flatMap(([id, all]) => {
      const distinct = [...new Set(all.map(tidy))].filter((text) => text !== '');
      return placesOf(document, id).map(({ side, layer }) => [
        layer.id,
        heightFor(slotOf(layer, side, fonts), distinct),
      ]);
    }),
  );
}

/** Of a very large sheet, this many are measured. The others are still fitted, each by itself. */
const MOST_MEASURED = 400;

/** Most words keep their natural width, and all but the very longest can be condensed to the same height. */
function heightFor(slot: Slot, all: string[]): number {
  const every = Math.ceil(all.length / MOST_MEASURED);
  const texts = all.filter((_, at) => at % every === 0);
  const natural = texts.map((text) => slot.tallest(text, 1)).sort((a, b) => a - b);
  const usual = Math.min(slot.letter, natural[Math.floor(natural.length / 2)] ?? Infinity);
  const within = texts
    .map((text) => slot.tallest(text, MOST_CONDENSED))
    .filter((height) => height >= MOST_YIELDED * usual);
  return Math.floor(Math.min(usual, ...within) * 1000) / 1000;
}

import type { Layer, Side, TextLayer } from '#design/contracts';
import { around, centerOf, fitInside, holds, type Box } from '#design/geometry';
import { arcAround, arcExtent, measureBlock, oneLine, padOf, setText, type FontLibrary } from '#design/text';
import { isMovable, roomOn } from '../room.js';
import { clearOfArches } from './arch-above.js';

/** Narrower than this, upright strokes grow thin beside the level ones, and the letters look crushed. */
export const MOST_CONDENSED = 0.62;
/** What an arch keeps clear round its letters besides their outline, in letter heights. */
const ARCH_PAD = 0.03;

/** A text layer as a place for other words. */
export interface Slot {
  /** The height of the capitals that the design's own words have. */
  letter: number;
  /** The tallest that these words can be here, at a share of their own width. */
  tallest(text: string, condensed: number): number;
  holding(text: string, letter: number, condensed: number): TextLayer;
}

/** The ribbon or bar that words stand on. */
export const plateOf = ({ box }: TextLayer, { layers }: Side): Layer | undefined =>
  layers.findLast(
    (other) =>
      other.kind === 'shape' &&
      ['ribbon', 'rectangle'].includes(other.shape) &&
      holds(other.box, box, 0.01) &&
      other.box.height < 3 * box.height,
  );

/** A layer's box is only as wide as the design's own words. Longer ones may spread until they meet something. */
function widthFor(layer: TextLayer, side: Side): number {
  const { box, align = 'center' } = layer;
  const [cx] = centerOf(box);
  const room = roomOn(side);
  let [left, right] = [room.x, room.x + room.width];
  for (const other of side.layers.filter((each) => each !== layer && isMovable(each, side))) {
    const { x, y, width, height } = other.box;
    const shared = Math.min(y + height, box.y + box.height) - Math.max(y, box.y);
    if (shared < 0.25 * box.height) continue;
    // They stand on it or in it, and its shape is not known here.
    if (other.kind === 'shape' && holds(other.box, box, 0.01)) return box.width;
    if (x + width <= box.x + 0.01) left = Math.max(left, x + width + 0.3 * layer.letter_in);
    if (x >= box.x + box.width - 0.01) right = Math.min(right, x - 0.3 * layer.letter_in);
  }
  const widths = {
    left: right - box.x,
    right: box.x + box.width - left,
    center: 2 * Math.min(cx - left, right - cx),
  };
  return Math.max(box.width, widths[align]);
}

export function slotOf(layer: TextLayer, side: Side, fonts: FontLibrary): Slot {
  const sizes = setText(layer, fonts, 0).lines.map(({ size }) => size);
  const letter = Math.max(...sizes);
  if (layer.form === 'arch' && layer.arc)
    return archSlot(layer, layer.arc, letter, widthFor(layer, side), fonts);
  if (!layer.arc && sizes.length === 1) return lineSlot(layer, letter, side, fonts);
  return boxSlot(layer, letter, fonts);
}

/** In capitals, McKay is McKAY, and a web address may not work. */
function cased({ capitals }: TextLayer, text: string): Pick<TextLayer, 'text' | 'capitals'> {
  if (!capitals) return { text, capitals };
  if (/@|www\.|:\/\//.test(text)) return { text, capitals: false };
  const parts = text.split(/\b(Ma?c)(?=\p{Lu})/u);
  if (parts.length === 1) return { text, capitals };
  return {
    text: parts.map((part, at) => (at % 2 ? part : part.toLocaleUpperCase('en'))).join(''),
    capitals: false,
  };
}

const worded = (layer: TextLayer, text: string, condensed: number): TextLayer => ({
  ...layer,
  ...cased(layer, text),
  ...(condensed < 1 && { condensed }),
});

const onOneLine = (text: string): string => text.replaceAll('\n', ' ');

/** The capitals keep their middle, however far accents and tails reach beyond them. */
function lineSlot(layer: TextLayer, own: number, side: Side, fonts: FontLibrary): Slot {
  const [width, isClear] = [widthFor(layer, side), clearOfArches(layer, side)];
  const { box, align, tilt, form } = layer;
  const limits = { width: Infinity, height: Infinity, letter: 1, maxLines: 1, reluctance: 1 };
  const level: TextLayer = { ...layer, form: form === 'justified' ? 'straight' : form };
  const unit = (text: string, condensed: number): { width: number; height: number; above: number } => {
    const lettering = worded(level, onOneLine(text), condensed);
    const size = measureBlock(lettering, limits, fonts);
    const above = tilt ? size.height / 2 : oneLine(lettering, fonts).rise + padOf(layer) - 0.5;
    return { ...size, above };
  };
  const sample = unit(layer.text, 1);
  const middle = centerOf(box)[1] + (sample.above - sample.height / 2) * own;
  const boxOf = (size: typeof sample, letter: number): Box => {
    // Rules and stars beside the words fill what is left of the box.
    const wide = Math.max(size.width * letter, box.width);
    const x = box.x + (box.width - wide) * { left: 0, center: 0.5, right: 1 }[align ?? 'center'];
    return { x, y: middle - size.above * letter, width: wide, height: size.height * letter };
  };
  return {
    letter: own,
    tallest(text, condensed) {
      const size = unit(text, condensed);
      const widest = width / size.width;
      if (isClear(boxOf(size, Math.min(widest, own)))) return widest;
      let letter = Math.min(widest, own);
      while (letter > own / 10 && !isClear(boxOf(size, letter))) letter *= 0.99;
      return letter;
    },
    holding: (text, letter, condensed) => ({
      ...worded(level, onOneLine(text), condensed),
      letter_in: letter,
      box: boxOf(unit(text, condensed), letter),
    }),
  };
}

/** Shorter words follow the design's own curve. Longer ones flatten it, so that their ends hang no lower. */
function archSlot(
  layer: TextLayer,
  arc: NonNullable<TextLayer['arc']>,
  own: number,
  width: number,
  fonts: FontLibrary,
): Slot {
  const pad = padOf(layer) + ARCH_PAD;
  const way = Math.sign(arc.degrees);
  const band = fitInside(layer.box, arcExtent(arc));
  const radius = band.width / arcExtent(arc).width;
  const sagOf = (outer: number, degrees: number): number => outer * (1 - Math.cos((degrees * Math.PI) / 360));
  const sag = sagOf(radius, arc.degrees);
  const beyondMiddle = ({ rise, drop }: { rise: number; drop: number }): number =>
    (way > 0 ? rise - 0.5 : drop + 0.5) + pad;
  const edge = way > 0 ? band.y : band.y + band.height;
  const middle = edge + way * beyondMiddle(oneLine(layer, fonts)) * own;

  const holding: Slot['holding'] = (text, letter, condensed) => {
    const lettering = worded(layer, onOneLine(text), condensed);
    const line = oneLine(lettering, fonts);
    const length = (line.width + 2 * pad) * letter;
    const turn = Math.min(
      length / (radius - own),
      (8 * sag) / length,
      (Math.abs(arc.degrees) * Math.PI) / 180,
    );
    const bent = arcAround(line, (way * Math.abs(turn) * 180) / Math.PI, pad);
    const extent = arcExtent(bent.arc);
    const size = around(
      [centerOf(band)[0], 0],
      extent.width * bent.radius * letter,
      extent.height * bent.radius * letter,
    );
    const outside = middle - way * beyondMiddle(line) * letter;
    const box: Box = { ...size, y: way > 0 ? outside : outside - size.height };
    return { ...lettering, arc: bent.arc, letter_in: letter, box };
  };
  const tallest: Slot['tallest'] = (text, condensed) => {
    // The curve depends a little on the height, so the first estimate is put right once.
    const guess = Math.min(own, width / oneLine(worded(layer, text, condensed), fonts).width);
    return (guess * width) / holding(text, guess, condensed).box.width;
  };
  return { letter: own, tallest, holding };
}

/** Round a ring, or on several lines, the words stay in the box that the design gave them. */
function boxSlot(layer: TextLayer, own: number, fonts: FontLibrary): Slot {
  const holding: Slot['holding'] = (text, letter, condensed) => ({
    ...worded(layer, text, condensed),
    letter_in: letter,
  });
  return {
    letter: own,
    tallest: (text, condensed) =>
      Math.max(...setText(holding(text, own, condensed), fonts, 0).lines.map(({ size }) => size)),
    holding,
  };
}

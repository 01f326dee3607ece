import type { TextLayer } from '#design/contracts';
import {
  around,
  boundsOf,
  centerOf,
  enclosing,
  holds,
  inset,
  mapPath,
  projectPath,
  rotate,
  warp,
  type Box,
  type Extent,
  type Path,
} from '#design/geometry';
import { alongArc, arcAround, arcExtent, type Arc } from './arc.js';
import { fitBlock, type Block } from './block.js';
import type { FontLibrary } from './font-library.js';
import { shapeLine, type Glyph, type Line } from './line.js';
import { flanks, swash, SWASH_DEPTH } from './trims.js';

/** All of a text layer that decides its shape, apart from its box. */
export type Lettering = Pick<
  TextLayer,
  | 'text'
  | 'font'
  | 'capitals'
  | 'tracking'
  | 'outline'
  | 'shadow'
  | 'form'
  | 'align'
  | 'tilt'
  | 'trim'
  | 'condensed'
>;

export interface SetLine {
  letters: Path;
  hearts: Path;
  /** The height of its capitals. */
  size: number;
}

export interface SetText {
  lines: SetLine[];
  trim: Path;
  /** The signs that no font has. */
  missing: string[];
}

/** How far an outline and a shadow reach beyond the letters, in letter heights. */
export const OUTLINE_REACH = 0.085;
export const SHADOW_REACH = 0.07;
const WAVE_HEIGHT = 0.035;

export const padOf = ({ outline, shadow }: Lettering): number =>
  (outline === null ? 0 : OUTLINE_REACH) + (shadow === null ? 0 : SHADOW_REACH);

/** The words as they are printed. Keyboards have only straight quotes, and type has curly ones. */
function shown({ text, capitals }: Lettering): string {
  const curled = text
    .replace(/(^|[\s([])"(?=\S)/g, '$1“')
    .replace(/(?<=[^\s\d])"|(?<=“[^"]*)"/g, '”')
    .replace(/(^|[\s([])'(?=\p{L}[^']*'(?!\p{L}))/gu, '$1‘')
    .replace(/(?<!\d)'/g, '’');
  // Greek loses its accents in capitals, which only its own rules know.
  return capitals ? curled.toLocaleUpperCase(/\p{Script=Greek}/u.test(text) ? 'el' : 'en') : curled;
}

export function oneLine(lettering: Lettering, fonts: FontLibrary): Line {
  const text = shown(lettering).replaceAll('\n', ' ');
  return shapeLine(text, text, lettering, fonts);
}

interface Limits extends Extent {
  letter: number;
  maxLines: number;
  reluctance: number;
}

function blockOf(lettering: Lettering, limits: Limits, fonts: FontLibrary): Block {
  const justified = lettering.form === 'justified' || lettering.form === 'wave';
  const leading = (lettering.capitals ? 1.22 + lettering.tracking * 1.5 : 1.38) + 2 * padOf(lettering);
  const clearance = 0.13 + 1.2 * padOf(lettering);
  return fitBlock(shown(lettering), lettering, { ...limits, justified, leading, clearance }, fonts);
}

function lineOf(line: Line, size: number, place: (glyph: Glyph) => Path): SetLine {
  const paths = (hearts: boolean): Path =>
    line.glyphs.filter(({ isHeart }) => isHeart === hearts).flatMap(place);
  return { letters: paths(false), hearts: paths(true), size };
}

/** The block's lines, with its top at y = 0 and its middle at x = 0, waved and tilted. */
function drawBlock(block: Block, { form, align, tilt = 0 }: Lettering): SetLine[] {
  const side = { left: 0, center: 0.5, right: 1 }[align ?? 'center'];
  const swell = (x: number): number =>
    WAVE_HEIGHT * block.width * Math.sin((x / block.width) * 1.7 * Math.PI);
  return block.lines.map(({ line, size, baseline }) => {
    const left = (block.width - line.width * size) * side - block.width / 2;
    return lineOf(line, size, ({ outline, x: dx, y: dy }) => {
      const flat = mapPath(outline.path, (x, y) => [left + (dx + x) * size, baseline + (dy + y) * size]);
      const waved = form === 'wave' ? warp(flat, (x, y) => [x, y - swell(x)]) : flat;
      return tilt === 0 ? waved : rotate(waved, tilt);
    });
  });
}

function swashBox(block: Block): Box {
  const { baseline = 0, size = 0 } = block.lines.at(-1) ?? {};
  const height = Math.min(size * SWASH_DEPTH, block.width * 0.2);
  return { x: -block.width * 0.46, y: baseline + size * 0.06, width: block.width * 0.94, height };
}

const largest = (lines: { size: number }[]): number => Math.max(...lines.map(({ size }) => size));

/** The room that a block takes, with its tail, outline and shadow. */
function reachOf(block: Block, lettering: Lettering): Box {
  const { form, tilt = 0, trim } = lettering;
  const plain = { x: -block.width / 2, y: 0, width: block.width, height: block.height };
  const tail = swashBox(block);
  const corners: Path = [
    [
      [tail.x, tail.y + tail.height],
      [tail.x + tail.width, tail.y + tail.height * 0.4],
    ],
  ];
  const parts = [
    form === 'wave' || tilt !== 0
      ? boundsOf(drawBlock(block, lettering).flatMap(({ letters, hearts }) => [...letters, ...hearts]))
      : plain,
    ...(trim?.kind === 'swash' ? [boundsOf(rotate(corners, tilt))] : []),
  ];
  return inset(enclosing(parts), -padOf(lettering) * largest(block.lines));
}

export interface Measure extends Extent {
  /** The heights of its largest and its smallest capitals. */
  letter: number;
  smallest: number;
  lineCount: number;
}

/** How large a text comes out in a room. A box of that size then holds the same setting. */
export function measureBlock(lettering: Lettering, limits: Limits, fonts: FontLibrary): Measure {
  const block = blockOf(lettering, limits, fonts);
  const reach = reachOf(block, lettering);
  const scale = Math.min(1, limits.width / reach.width);
  return {
    width: reach.width * scale,
    height: reach.height * scale,
    letter: largest(block.lines) * scale,
    smallest: Math.min(...block.lines.map(({ size }) => size)) * scale,
    lineCount: block.lines.length,
  };
}

/** The same for an arch. A short word gets a shorter arch, or its letters would lie on their sides. */
export function measureArch(
  lettering: Lettering,
  { width, letter: tallest, degrees }: { width: number; letter: number; degrees: number },
  fonts: FontLibrary,
): Measure & { arc: Arc; radius: number } {
  const line = oneLine(lettering, fonts);
  const span = Math.sign(degrees) * Math.min(Math.abs(degrees), line.width * 15);
  const { arc, radius } = arcAround(line, span, padOf(lettering) + 0.03);
  const extent = arcExtent(arc);
  const letter = Math.min(tallest, width / (extent.width * radius));
  const size = { width: extent.width * radius * letter, height: extent.height * radius * letter };
  return { ...size, letter, smallest: letter, lineCount: 1, arc, radius: radius * letter };
}

function setArc(layer: TextLayer, arc: Arc, fonts: FontLibrary): SetText {
  const line = oneLine(layer, fonts);
  const fit = { letter: layer.letter_in, pad: padOf(layer) + 0.03, spreads: layer.form === 'ring' };
  const { size, place } = alongArc(line, arc, layer.box, fit);
  const set = { lines: [lineOf(line, size, place)], trim: [], missing: line.missing };
  // The corners of a wide letter can stand a little proud of the arc.
  const reach = inset(boundsOf(set.lines.flatMap(({ letters }) => letters)), -padOf(layer) * size);
  const all = enclosing([reach, layer.box]);
  if (reach.width <= 2 * padOf(layer) * size || holds(layer.box, reach)) return set;
  return moved(set, all, layer.box);
}

/** The height of the capitals that a text gets along an arc. */
export const letterOnArc = (layer: TextLayer, arc: Arc, fonts: FontLibrary): number =>
  alongArc(oneLine(layer, fonts), arc, layer.box, {
    letter: layer.letter_in,
    pad: padOf(layer) + 0.03,
    spreads: false,
  }).size;

function moved({ lines, trim, missing }: SetText, from: Box, to: Box): SetText {
  const move = (path: Path): Path => projectPath(path, from, to);
  return {
    lines: lines.map(({ letters, hearts, size }) => ({
      letters: move(letters),
      hearts: move(hearts),
      size: (size * to.height) / from.height,
    })),
    trim: move(trim),
    missing,
  };
}

/** A text layer as outlines, as large as its box and its letter height allow. `finest` is the thinnest printable line. */
export function setText(layer: TextLayer, fonts: FontLibrary, finest: number): SetText {
  const { box, arc, trim, tilt = 0, letter_in: letter } = layer;
  if (arc) return setArc(layer, arc, fonts);

  const block = blockOf(layer, { ...box, letter, maxLines: 24, reluctance: 1.02 }, fonts);
  const upright = (): Path => drawBlock(block, { ...layer, tilt: 0 }).flatMap(({ letters }) => letters);
  const natural: SetText = {
    lines: drawBlock(block, layer),
    trim: trim?.kind === 'swash' ? rotate(swash(swashBox(block), upright(), largest(block.lines)), tilt) : [],
    missing: block.lines.flatMap(({ line }) => line.missing),
  };
  const reach = reachOf(block, layer);
  const scale = Math.min(1, box.width / reach.width, box.height / reach.height);
  const place = around(centerOf(box), reach.width * scale, reach.height * scale);
  if (layer.align === 'left') place.x = box.x;
  if (layer.align === 'right') place.x = box.x + box.width - place.width;

  const set = moved(natural, reach, place);
  const [only, second] = block.lines;
  if (!trim || trim.kind === 'swash' || !only || second || tilt !== 0) return set;
  const size = only.size * scale;
  const capitals = { ...place, y: place.y + (only.baseline - only.size - reach.y) * scale, height: size };
  // Small letters leave no room for a trim at the height of capitals.
  const beside = holds(box, capitals, size * 0.04) ? capitals : place;
  return { ...set, trim: flanks(trim.kind, beside, box, Math.min(size, place.height), finest) };
}

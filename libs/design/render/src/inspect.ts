import { contrast } from '#design/art';
import type { DesignDocument, Layer, Side, TextLayer } from '#design/contracts';
import {
  areaOf,
  boundsOf,
  holds,
  overlapOf,
  shareFinerThan,
  shortSide,
  touch,
  weld,
  type Path,
} from '#design/geometry';
import { colorOf, VISIBLE, type ProcessLimits } from '#design/layouts';
import type { DisplayList } from './display-list.js';

/** Something about a design that would spoil its print. */
export interface Flaw {
  code:
    | 'glyphs_missing'
    | 'margins'
    | 'overlap'
    | 'low_contrast'
    | 'too_many_colors'
    | 'letters_too_small'
    | 'lines_too_fine';
  /** In words for the customer. */
  detail: string;
  layers: string[];
}

/** Under this contrast with what lies behind them, words are hard to read. */
const LEAST_CONTRAST = 2;
/** Corners and the ends of strokes are always finer than the rest, so a share of a shape may be. */
const MOST_FINE = 0.3;
/** Shapes that share less than this much of the smaller one only graze each other. */
const GRAZE = 0.004;

/** A heap of layers would take long to measure pair by pair, and the first few faults say enough. */
const MOST_OVERLAPS = 6;

const asOne = (shape: string): string => (shape.endsWith('s') ? `pattern of ${shape}` : shape);
const named = (layer: Layer): string =>
  layer.kind === 'text'
    ? `"${layer.text.replaceAll('\n', ' ')}"`
    : `the ${layer.kind === 'art' ? layer.name : layer.kind === 'shape' ? asOne(layer.shape) : 'picture'}`;
const sentence = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const inches = (length: number): string => `${Number(length.toFixed(length < 0.1 ? 3 : 2))} in`;

/**
 * Measures a design's resolved geometry against its safe areas, its cloth, its inks and what the process can print.
 * `isNew` leaves out the layers that have been measured before.
 */
export function flawsOf(
  document: DesignDocument,
  lists: readonly DisplayList[],
  limits: ProcessLimits,
  isNew: (layer: string) => boolean = () => true,
): Flaw[] {
  const flaws = document.sides.flatMap((side, index) => {
    const list = lists[index];
    return list ? sideFlaws(side, list, document, limits, isNew) : [];
  });
  const { ink_limit: limit } = document.wishes;
  const marks = lists.flatMap(({ marks }) => marks);
  const inks = new Set([
    ...marks.flatMap((mark) => (mark.kind === 'fill' ? mark.color : [])),
    ...lists.flatMap(({ background }) => background ?? []),
  ]);
  if (limit !== null && (inks.size > limit || marks.some(({ kind }) => kind !== 'fill')))
    flaws.push({
      code: 'too_many_colors',
      detail: `The design has more colours than its limit of ${limit}.`,
      layers: [],
    });
  return flaws;
}

function sideFlaws(
  side: Side,
  list: DisplayList,
  document: DesignDocument,
  limits: ProcessLimits,
  isNew: (layer: string) => boolean,
): Flaw[] {
  const flaws: Flaw[] = [];
  const flag = (code: Flaw['code'], detail: string, ...layers: Layer[]): void =>
    void flaws.push({ code, detail: sentence(detail), layers: layers.map(({ id }) => id) });
  const wordsOf = ({ id }: Layer) => list.words.find(({ layer }) => layer === id);
  const inked = side.layers.map((layer) => {
    const marks = list.marks.filter((mark) => mark.layer === layer.id);
    const path: Path = marks.length > 0 ? marks.flatMap(({ path }) => path) : (wordsOf(layer)?.path ?? []);
    return { layer, marks, path, bounds: boundsOf(path) };
  });

  for (const [index, { layer, marks, path, bounds }] of inked.entries()) {
    const mayBleed =
      (layer.kind === 'picture' && layer.crop === 'fill') ||
      (layer.kind === 'shape' && layer.added) ||
      (layer.kind === 'art' && layer.badge?.bleeds);
    // Thickening for the process can add half a line all round.
    if (
      isNew(layer.id) &&
      path.length > 0 &&
      !mayBleed &&
      !holds(side.safe, bounds, limits.line_in + shortSide(side.safe) * 0.005)
    )
      flag('margins', `${named(layer)} runs outside the safe area.`, layer);

    const under = inked.slice(0, index).filter((other) => touch(other.bounds, bounds));
    const plate =
      layer.kind === 'text'
        ? under.findLast((other) => isPlate(other.layer) && holds(other.layer.box, bounds))
        : undefined;
    for (const other of under) {
      if (flaws.length >= MOST_OVERLAPS) break;
      if (!isNew(layer.id) && !isNew(other.layer.id)) continue;
      const kinds = [layer.kind, other.layer.kind];
      if (other === plate || (kinds.includes('shape') && !kinds.includes('text'))) continue;
      const shared = overlapOf(path, other.path);
      if (shared > 0 && shared > GRAZE * Math.min(areaOf(path), areaOf(other.path)))
        flag('overlap', `${named(layer)} overlaps ${named(other.layer)}.`, layer, other.layer);
    }

    if (!isNew(layer.id)) continue;

    const { palette } = document;
    const behind = plate?.layer.kind === 'shape' ? plate.layer.color : palette.ground;
    const paints =
      layer.kind === 'text'
        ? (layer.line_paints ?? [layer.paint])
        : layer.kind === 'art' && layer.paint
          ? [layer.paint]
          : [];
    const least = layer.kind === 'text' ? LEAST_CONTRAST : VISIBLE;
    const isLost = (paint: string): boolean => contrast(colorOf(paint, palette), behind) < least;
    const edge = layer.kind === 'text' ? layer.outline : null;
    if (plate?.layer.kind !== 'picture' && paints.some(isLost) && (edge === null || isLost(edge)))
      flag('low_contrast', `${named(layer)} is too close in colour to what lies behind it.`, layer);

    const words = wordsOf(layer);
    if (words && words.missing.length > 0)
      flag('glyphs_missing', `No font has these signs of ${named(layer)}: ${words.missing.join(' ')}`, layer);
    if (words && words.letter_in < limits.letter_in * 0.98)
      flag(
        'letters_too_small',
        `${named(layer)} has letters of ${inches(words.letter_in)}, and needs ${inches(limits.letter_in)} to print cleanly. Use fewer words or a larger product.`,
        layer,
      );

    const strokes = words ? [words.path] : marks.flatMap((mark) => (mark.kind === 'fill' ? [mark.path] : []));
    const isKeyline = marks.some(({ kind }) => kind === 'drawing');
    if (!isKeyline && isTooFine(strokes, limits.line_in))
      flag(
        'lines_too_fine',
        `${named(layer)} has lines finer than ${inches(limits.line_in)}, which will not print cleanly.`,
        layer,
      );
  }
  return flaws;
}

/** Parts may wind in opposite directions, and would cancel out if they were measured as one path. */
const isTooFine = (parts: Path[], width: number): boolean =>
  parts.some((part) => shareFinerThan(part, width) > MOST_FINE) &&
  shareFinerThan(weld(...parts), width) > MOST_FINE;

/** What words may stand on. */
const isPlate = (layer: Layer): layer is Exclude<Layer, TextLayer> =>
  layer.kind === 'picture'
    ? !layer.cut_out
    : layer.kind === 'shape' && ['rectangle', 'ribbon', 'circle', 'heart'].includes(layer.shape);

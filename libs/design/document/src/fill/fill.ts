import type { DesignDocument, Layer, Side, TextLayer } from '#design/contracts';
import { centerOf, enclosing, fitInside, holds, type Box } from '#design/geometry';
import { movedLayers, settled } from '#design/layouts';
import { arcExtent, checkLength, checkSigns, tidy, type FontLibrary } from '#design/text';
import { CairnError } from '#engine/contracts';
import { withInitial } from '../initial.js';
import { contained, isMovable } from '../room.js';
import { MOST_CONDENSED, plateOf, slotOf, type Slot } from './slot.js';
import { placesOf } from './team.js';

export interface Filled {
  document: DesignDocument;
  /** The layers that were given words. */
  layers: TextLayer[];
}

/** The design with one row's words, by layer id, at the team's `heights`. A layer without words goes. */
export function fillDesign(
  design: DesignDocument,
  texts: Record<string, string>,
  heights: Record<string, number>,
  fonts: FontLibrary,
): Filled {
  const places = (ids: string[]): [string, string][] =>
    ids.flatMap((id) =>
      placesOf(design, id).map(({ layer }): [string, string] => [layer.id, tidy(texts[id] ?? '')]),
    );
  // A twin that has a column of its own keeps that.
  const wanted = new Map([
    ...places(Object.keys(texts)),
    ...Object.entries(texts).map(([id, text]) => [id, tidy(text)] as const),
  ]);
  const sides = design.sides
    .map((side) =>
      side.layers.some(({ id }) => wanted.has(id)) ? filledSide(side, wanted, heights, fonts) : side,
    )
    .filter(({ layers }) => layers.length > 0);
  if (sides.length === 0)
    throw new CairnError('row_empty', 'Its cells are empty, which leaves nothing to print.');
  const document = settled({ ...design, sides });
  const layers = document.sides.flatMap((side) => side.layers.filter((layer) => layer.kind === 'text'));
  return { document, layers: layers.filter(({ id }) => wanted.has(id)) };
}

function filledSide(
  side: Side,
  wanted: Map<string, string>,
  heights: Record<string, number>,
  fonts: FontLibrary,
): Side {
  const own = side.layers.filter((layer) => layer.kind === 'text');
  checkLength(own.map(({ id, text }) => wanted.get(id) ?? text));
  const closed = own
    .filter(({ id }) => wanted.get(id) === '')
    .reduce((rest, { id }) => closedUp(rest, id), side);
  const layers = closed.layers.map((layer): Layer => {
    const text = wanted.get(layer.id);
    if (layer.kind === 'shape') return withInitial(layer, closed, wanted);
    if (layer.kind !== 'text' || text === undefined) return layer;
    checkSigns([text], fonts, layer.font);
    const slot = slotOf(layer, closed, fonts);
    return fitted(slot, text, heights[layer.id] ?? slot.letter);
  });
  const filled = { ...closed, layers };
  // An accent over the top line may reach out of the safe area. What the design itself puts there is meant.
  const wasInside = side.layers.every(
    (layer) => !isMovable(layer, side) || holds(side.safe, layer.box, 0.01),
  );
  return wasInside && layers.some((layer) => wanted.has(layer.id) && !holds(side.safe, layer.box, 0.01))
    ? contained(filled)
    : filled;
}

/** At the team's height if it fits; otherwise condensed as little as will do; and only then shrunk. */
function fitted(slot: Slot, text: string, letter: number): TextLayer {
  const fits = (condensed: number): boolean => slot.tallest(text, condensed) >= letter - 0.001;
  if (fits(1)) return slot.holding(text, letter, 1);
  if (!fits(MOST_CONDENSED)) return slot.holding(text, slot.tallest(text, MOST_CONDENSED), MOST_CONDENSED);
  let [narrow, wide] = [MOST_CONDENSED, 1];
  while (wide - narrow > 0.01) {
    const between = (narrow + wide) / 2;
    if (fits(between)) narrow = between;
    else wide = between;
  }
  return slot.holding(text, letter, narrow);
}

const isInitial = (layer: Layer): boolean => layer.kind === 'shape' && layer.initial !== undefined;
const isRound = (layer: Layer): boolean => layer.kind === 'text' && layer.form === 'ring';

/** Such as the stars that part a seal's two lines. */
function isOnRing({ box }: Layer, ring: Layer): boolean {
  if (ring.kind !== 'text' || !isRound(ring) || !ring.arc) return false;
  const band = fitInside(ring.box, arcExtent(ring.arc));
  const radius = band.width / arcExtent(ring.arc).width;
  const middle = ring.arc.degrees > 0 ? band.y + radius : band.y + band.height - radius;
  const [x, y] = centerOf(box);
  const distance = Math.hypot(x - centerOf(band)[0], y - middle);
  return distance > radius * (1 - ring.arc.band) && distance < radius;
}

/** Takes a line away with its ribbon or its initial, and moves what stood under it up into its place. */
function closedUp(side: Side, id: string): Side {
  const layer = side.layers.find((each) => each.id === id);
  if (layer?.kind !== 'text') return side;
  const backing =
    plateOf(layer, side) ?? side.layers.find((it) => isInitial(it) && holds(it.box, layer.box, 0.01));
  const { box } = backing ?? layer;
  const rest = side.layers.filter((other) => other !== layer && other !== backing);
  const movable = rest.filter(
    (other) => isMovable(other, side) && !isRound(other) && !rest.some((ring) => isOnRing(other, ring)),
  );
  // Inside a seal, or beside a picture, only the line's own column moves.
  const frames = movable.filter((other) => holds(other.box, box, 0.01));
  const column = movable.filter((other) =>
    frames.every((frame) => frame !== other && holds(frame.box, other.box, 0.01)),
  );
  const [, middle] = centerOf(box);
  const below = column.filter((other) => other.box.y > middle);
  if (isRound(layer) || below.length === 0) return { ...side, layers: rest };

  const block = enclosing(below.map((other) => other.box));
  const isOver = ({ x, width }: Box): boolean => x < block.x + block.width && block.x < x + width;
  // What reached down beside the line, such as the ends of an arch, gets the space that the line had under it.
  const gap = Math.max(0, block.y - box.y - box.height);
  const floors = column
    .filter((other) => !below.includes(other) && isOver(other.box))
    .map((other) => other.box.y + other.box.height)
    .filter((foot) => foot > box.y)
    .map((foot) => foot + gap);
  const rise = Math.max(0, block.y - Math.max(box.y, ...floors));
  return {
    ...side,
    layers: rest.flatMap((other) => (below.includes(other) ? movedLayers([other], 0, -rise) : other)),
  };
}

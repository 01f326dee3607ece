import type { Layer, TextLayer } from '#design/contracts';
import { around } from '#design/geometry';
import { arcExtent, graphemes, letterOnArc } from '#design/text';
import type { RingSlot, SlotName } from '../files/layout-file.js';
import type { Part } from '../order/parts.js';
import { movedLayers, scaled, stacked, type Piece, type Setup } from './piece.js';
import { shapeLayer } from './shape-piece.js';
import { dressed } from './text-piece.js';

// The seal's rings are drawn in the same proportions.
const DIAMETER = 100;
const WORDS_RADIUS = 43.4;
const BAND = 0.25;
const INNER_RADIUS = 27;
const LONGEST = 34;

/** A seal with nothing to draw has a short headline in its middle. */
export const centrepiece = ({ inside }: RingSlot, { parts, content }: Setup): Part | undefined =>
  content.art.length + content.pictures.length === 0 &&
  inside.some((slot) => 'text' in slot && slot.text === 'headline') &&
  !parts.some(({ slot }) => slot === 'number')
    ? parts.find(
        ({ slot, text }) => slot === 'headline' && graphemes(text).length <= (parts.length > 1 ? 16 : 8),
      )
    : undefined;

/** The parts that go round the top and the bottom of a ring. */
export function ringed(slot: RingSlot, setup: Setup): (Part | undefined)[] {
  const { ring } = slot;
  const parts = setup.parts.filter((part) => part !== centrepiece(slot, setup));
  const first = (slots: SlotName[], taken?: Part): Part | undefined =>
    slots
      .flatMap((name) => parts.filter((part) => part.slot === name))
      .find((part) => part !== taken && !part.text.includes('\n') && graphemes(part.text).length <= LONGEST);
  const top = first(ring.top) ?? (parts.length < setup.parts.length ? first(ring.bottom) : undefined);
  return [top, top && first(ring.bottom, top)];
}

/** A seal: words round its rim, and `inside` in its middle. */
export function ringPiece(slot: RingSlot, contents: Piece[], setup: Setup): Piece {
  const [top, bottom] = ringed(slot, setup);
  const lengths = [top, bottom].map((part) => (part ? graphemes(part.text).length + 3 : 0));
  const [above = 0, below = 0] = lengths;
  const topSpan =
    below === 0
      ? Math.min(290, Math.max(150, above * 13))
      : Math.min(205, Math.max(105, (304 * above) / (above + below)));

  const along = (part: Part, degrees: number): TextLayer => {
    const arc = { degrees, band: BAND };
    const extent = arcExtent(arc);
    const [width, height] = [extent.width * WORDS_RADIUS, extent.height * WORDS_RADIUS];
    const y = degrees > 0 ? DIAMETER / 2 - WORDS_RADIUS : DIAMETER / 2 + WORDS_RADIUS - height;
    const style = { font: slot.font, capitals: true, tracking: 0.1, color: 'primary' } as const;
    const layer: TextLayer = {
      ...dressed(part, style, setup),
      form: 'ring',
      arc,
      box: { x: -width / 2, y, width, height },
      letter_in: 9.6,
    };
    return { ...layer, letter_in: letterOnArc(layer, arc, setup.studio.fonts) };
  };
  const over = top && along(top, topSpan);
  const under = bottom && along(bottom, topSpan - 304);
  // The lower words never outgrow the upper ones.
  const words = [
    over ?? [],
    under && over ? { ...under, letter_in: Math.min(under.letter_in, over.letter_in) } : [],
  ].flat();

  const angles = bottom
    ? [topSpan / 2 + 14, -topSpan / 2 - 14]
    : top
      ? topSpan > 240
        ? [180]
        : [158, 180, 202]
      : Array.from({ length: 12 }, (_, at) => at * 30);
  const reach = WORDS_RADIUS * (1 - BAND / 2);
  const stars = angles.map((degrees) => {
    const angle = (degrees * Math.PI) / 180;
    const box = around([Math.sin(angle) * reach, DIAMETER / 2 - Math.cos(angle) * reach], 6);
    return shapeLayer(
      setup.isCoarse ? 'circle' : 'star',
      setup.isCoarse ? around([box.x + 3, box.y + 3], 3.5) : box,
      ['accent'],
      setup,
    );
  });

  const inside = stacked(contents);
  const outline = (contents.length === 1 ? contents[0]?.skyline : undefined) ?? [[inside.width / 2, 0]];
  const furthest = Math.max(
    inside.height / 2,
    ...outline.map(([x, y]) => Math.hypot(x, y - inside.height / 2)),
  );
  const middle = scaled(inside, furthest === 0 ? 1 : INNER_RADIUS / furthest);
  const layers: Layer[] = [
    shapeLayer('seal', around([0, DIAMETER / 2], DIAMETER), ['primary', 'accent'], setup),
    ...stars,
    ...movedLayers(middle.layers, 0, (DIAMETER - middle.height) / 2),
    ...words,
  ];
  const letters = [...words.map(({ letter_in }) => letter_in), ...middle.letters];
  return { layers, width: DIAMETER, height: DIAMETER, gap: slot.gap, letters };
}

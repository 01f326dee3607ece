import { contrast } from '#design/art';
import { entryOf, type Layer, type Paint, type PictureLayer, type Sheet, type Side } from '#design/contracts';
import { centerOf, cover, fitInside, inset, shortSide, type Box } from '#design/geometry';
import { colorOf, LEGIBLE, type Coloring } from './colors.js';
import type { Layout } from './files/layout-file.js';
import { fullBleed } from './full-bleed.js';
import type { Content, Order } from './order/order.js';
import { partsOf } from './order/parts.js';
import { areaOfSheet, viewOf } from './order/sheets.js';
import { movedLayers, stacked, type Piece, type Setup } from './pieces/piece.js';
import { shapeLayer, shapePiece } from './pieces/shape-piece.js';
import { setSide, slotNames } from './pieces/stack.js';
import type { Studio } from './studio.js';

export interface LaidOut {
  side: Side;
  /** The share of the safe area that it uses. */
  fill: number;
  /** Its smallest capitals over the smallest that can be printed. */
  legibility: number;
}

/** `face` is the widest that words may be. */
type Room = Box & { face: number };

/** Lesser lines are kept at this share of the design's width or more, where there is room. */
const COMFORTABLE_LETTER = 0.028;
/** The space between a frame's edge and what it holds, as a share of the safe area's short side. */
const INSIDE_FRAME = 0.095;
/** Another arrangement than the layout's own must be this much larger to be taken. */
const LOYALTY = 1.12;

export const isCoarse = ({ process }: Pick<Order, 'process'>): boolean => process === 'embroidery';

/** Lays one side out in one layout, as large as its safe area allows. */
export function layOutSide(
  order: Order,
  { sheet, content }: Order['sides'][number],
  layout: Layout,
  { palette, background, asked }: Coloring,
  studio: Studio,
): LaidOut {
  const { wishes, process } = order;
  const covering = layout.bleeds && background !== null ? fullBleed(order, sheet, content) : undefined;
  if (covering) {
    const band = { sheet: { ...sheet, safe: covering.room }, content: { ...content, art: [], pictures: [] } };
    const words =
      content.lines.length > 0
        ? layOutSide(order, band, layout, { palette, background, asked: [] }, studio)
        : undefined;
    const layers = [covering.layer, ...(words?.side.layers ?? [])];
    return {
      side: { ...sheet, layout: layout.id, background, layers },
      fill: 1,
      legibility: words?.legibility ?? Infinity,
    };
  }
  const bleeding = edgeToEdge(sheet, content, layout, background);
  if (bleeding)
    return {
      side: { ...sheet, layout: layout.id, background, layers: [bleeding] },
      fill: 1,
      legibility: Infinity,
    };

  const isFramed = !isCoarse(order) && (layout.frame?.products?.includes(order.product ?? '') ?? true);
  const frame = isFramed ? layout.frame : undefined;
  const room: Room = {
    ...(frame ? inset(sheet.safe, shortSide(sheet.safe) * INSIDE_FRAME) : sheet.safe),
    face: entryOf(studio.catalog.products, order.product)?.face_inches ?? Infinity,
  };
  const base: Setup = {
    studio,
    wishes,
    process,
    palette,
    content,
    parts: partsOf(content.lines, layout, slotNames(layout), studio.looks),
    isWorn: (wishes.worn || layout.worn) && process === 'dtg' && shortSide(sheet.safe) > 6,
    isPrinted: background !== null,
    isCoarse: isCoarse(order),
    stretch: 1,
    floor: 0,
    aspect: room.width / room.height,
    legible: (paint) => (contrast(colorOf(paint, palette), palette.ground) >= LEGIBLE ? paint : 'primary'),
  };
  const least = studio.looks.processes[process].letter_in;
  const piece = bestSetting(layout, base, room, least, asked);

  // Words alone can only be made smaller; beside art, they take room from it.
  const isAlone = content.art.length + content.pictures.length === 0 || content.lines.length === 0;
  const step = isAlone
    ? Math.min(0, content.lines.length > 0 ? wishes.text_size : wishes.adjustments.scale)
    : 0;
  const scale = scaleInto(room, piece) * 0.84 ** -step;
  const [cx] = centerOf(room);
  // What is centred by measure looks low.
  const top =
    room.y + (room.height - piece.height * scale) * (background === null && process === 'dtg' ? 0.4 : 0.48);
  const used = {
    x: cx - (piece.width * scale) / 2,
    y: top,
    width: piece.width * scale,
    height: piece.height * scale,
  };
  const border =
    background === null && process === 'dtg'
      ? inset(used, -shortSide(sheet.safe) * INSIDE_FRAME)
      : sheet.safe;
  const layers = [
    ...(frame ? [shapeLayer(frame.shape, border, [frame.color], base)] : []),
    ...movedLayers(piece.layers, cx, top, scale),
  ];
  return {
    side: { ...sheet, layout: layout.id, background, layers },
    fill: (used.width * used.height) / (room.width * room.height),
    legibility: (Math.min(...piece.letters) * scale) / least,
  };
}

/** The room that a letter of the most condensed face takes, in square letter heights. */
const LEAST_LETTER_AREA = 0.8;

/** No layout can set so many words in this room at a size that prints, so none need try hard. */
export const isOvercrowded = ({ lines }: Content, room: Box, letterInches: number): boolean =>
  lines.reduce((sum, { text }) => sum + text.length, 0) * LEAST_LETTER_AREA * letterInches ** 2 >
  room.width * room.height;

function scaleInto(room: Room, { width, height, layers }: Piece): number {
  const words = Math.max(1, ...layers.map(({ kind, box }) => (kind === 'text' ? box.width : 0)));
  return Math.min(room.width / Math.max(width, 1), room.height / Math.max(height, 1), room.face / words);
}

/** Tries the widths and arrangements that suit the room's shape, and takes the one that comes out largest. */
function bestSetting(layout: Layout, base: Setup, room: Room, leastInches: number, asked: string[]): Piece {
  const { aspect, content, wishes } = base;
  const length = content.lines.reduce((sum, { text }) => sum + text.length, 0);
  const isHopeless = isOvercrowded(content, room, leastInches);
  const stretches = [
    1,
    ...(aspect > 1.25 || length > 90 ? [1.45] : []),
    ...(aspect > 1.8 ? [2.1, 3] : []),
    ...(aspect < 0.6 || wishes.text_size > 0 ? [0.72] : []),
  ];
  const mayStandBeside =
    layout.beside &&
    aspect > 1.25 &&
    wishes.text_position === null &&
    content.lines.length > 0 &&
    content.art.length + content.pictures.length > 0;

  let best: { piece: Piece; merit: number } | undefined;
  for (const isBeside of mayStandBeside ? [false, true] : [false]) {
    for (const stretch of stretches) {
      const set = (floor: number): Piece =>
        withAskedColors(setSide(layout, isBeside, { ...base, stretch, floor }), asked, base);
      let piece = set(0);
      // Raising the smallest lines makes the whole taller, and so smaller, which a few rounds settle.
      for (let round = 0; round < (isHopeless ? 0 : 4); round++) {
        const comfortable = round === 0 ? COMFORTABLE_LETTER * Math.min(piece.width, piece.height * 2.2) : 0;
        const needed = Math.max(comfortable, (1.03 * leastInches) / scaleInto(room, piece));
        if (Math.min(...piece.letters) >= needed * 0.99) break;
        piece = set(needed * (1 + 0.04 * round));
      }
      const merit =
        meritOf(piece, room, leastInches) * (stretch === 1 && !isBeside && aspect < 1.8 ? LOYALTY : 1);
      if (!best || merit > best.merit) best = { piece, merit };
    }
  }
  return best?.piece ?? stacked([]);
}

function meritOf(piece: Piece, room: Room, leastInches: number): number {
  const { letters, layers, width, height } = piece;
  const scale = scaleInto(room, piece);
  const fill = (width * height * scale ** 2) / (room.width * room.height);
  if (letters.length === 0) return scale;
  const [largest, smallest] = [Math.max(...letters), Math.min(...letters)];
  const art = layers.find(({ kind }) => kind === 'art' || kind === 'picture')?.box;
  const words = largest ** 0.65 * smallest ** 0.35;
  const size = art ? words ** 0.65 * Math.sqrt(art.width * art.height) ** 0.35 : words;
  return scale * size * fill ** 0.5 * Math.min(1, (smallest * scale) / leastInches) ** 4;
}

export function paintsOf(layer: Layer): Paint[] {
  switch (layer.kind) {
    case 'text':
      return [
        layer.line_paints ?? layer.paint,
        layer.outline ?? [],
        layer.shadow ?? [],
        layer.trim?.paint ?? [],
      ].flat();
    case 'art':
      return layer.paint === null
        ? []
        : [layer.paint, ...(layer.chosen ? [] : [layer.second_paint ?? []].flat())];
    case 'shape':
      return layer.paints;
    case 'picture':
      return [];
  }
}

/** A colour that was asked for, and that the layout had no part for, gets a row of dots. */
function withAskedColors(piece: Piece, asked: string[], setup: Setup): Piece {
  const { layers } = piece;
  const shown = layers.flatMap((layer) =>
    // Lines take their colours in turn, and a trim needs room, so neither is sure to show.
    (layer.kind === 'text'
      ? paintsOf({ ...layer, line_paints: layer.line_paints?.slice(0, 1), trim: undefined })
      : paintsOf(layer)
    ).map((paint) => colorOf(paint, setup.palette)),
  );
  const hasOwnColors = layers.some(
    (layer) => (layer.kind === 'art' && layer.badge) || layer.kind === 'picture',
  );
  if (hasOwnColors || asked.every((color) => shown.includes(color))) return piece;
  // A needle cannot make a dot as small as a screen can.
  const size = Math.max(setup.isCoarse ? 7 : 3, piece.width * 0.035);
  const colors = asked.length === 2 ? [...asked, ...asked, ...asked.slice(0, 1)] : asked;
  const dots = shapePiece(
    { shape: 'dots', width: size * (2 * colors.length - 1), height: size, colors, gap: 5 },
    setup,
  );
  return {
    ...stacked([{ ...piece, layers: [] }, dots]),
    layers: [...layers, ...movedLayers(dots.layers, 0, piece.height + dots.gap)],
  };
}

/** Up to this much of one side of a picture is trimmed to fill the sheet; more would change it. */
const MOST_TRIM = 0.06;

/** A picture with nothing else on a printed sheet runs to its edges. */
function edgeToEdge(
  sheet: Sheet,
  { lines, art, pictures }: Content,
  layout: Layout,
  background: string | null,
): PictureLayer | undefined {
  const [picture, second] = pictures;
  if (!picture || second || lines.length + art.length > 0 || layout.stack.length > 1 || layout.frame)
    return undefined;
  if (background === null || picture.cut_out || picture.chosen) return undefined;
  const area = areaOfSheet(sheet);
  const covering = cover(area, picture.pixels);
  const fills =
    (area.width * area.height) / (covering.width * covering.height) >=
    1 - (picture.source === 'upload' ? 0.25 : MOST_TRIM);
  const view = viewOf(sheet);
  const box = fills ? area : fitInside(picture.source === 'upload' ? sheet.safe : view, picture.pixels);
  return { id: 'picture', kind: 'picture', ...picture, crop: 'fill', dpi: 0, box };
}

import type { DesignDocument, Layer, Palette, Side } from '#design/contracts';
import { cover, fitInside, type Box } from '#design/geometry';
import { checkLength, checkSigns } from '#design/text';
import { candidatesFor, fitScore } from './choose.js';
import { coloringOf, colorOf, type Coloring } from './colors.js';
import type { Layout } from './files/layout-file.js';
import { isOvercrowded, layOutSide, paintsOf, type LaidOut } from './lay-out-side.js';
import type { Order } from './order/order.js';
import { artSlotOf } from './pieces/stack.js';
import { layoutNamed, type Studio } from './studio.js';

type OrderedSide = Order['sides'][number];

/** So many of the likeliest layouts are tried, and judged by how the order comes out in them. */
const TRIED = 4;

export function coloringFor(order: Order, layout: Layout, studio: Studio): Coloring {
  const isBadge =
    artSlotOf(layout)?.art === 'badge' &&
    order.wishes.ink_limit === null &&
    order.sides[0]?.content.pictures.length === 0;
  return coloringOf(order, layout, isBadge, studio);
}

/** The best `count` layouts for a side. */
function ranked(
  order: Order,
  side: OrderedSide,
  count: number,
  studio: Studio,
  skip: readonly string[],
  coloring?: Coloring,
): LaidOut[] {
  const isHopeless = isOvercrowded(
    side.content,
    side.sheet.safe,
    studio.looks.processes[order.process].letter_in,
  );
  const tried: { laid: LaidOut; score: number }[] = [];
  for (const { layout, score } of candidatesFor(order, side, studio)) {
    if (skip.includes(layout.id)) continue;
    // Coming out well adds nothing, so a layout that is behind already cannot catch up.
    const bar = tried[count - 1]?.score ?? -Infinity;
    if (score <= bar || tried.length >= count + (isHopeless ? 0 : TRIED)) break;
    const laid = layOutSide(order, side, layout, coloring ?? coloringFor(order, layout, studio), studio);
    tried.push({ laid, score: score + fitScore(laid) });
    tried.sort((a, b) => b.score - a.score);
  }
  return tried.slice(0, count).map(({ laid }) => laid);
}

function documentFrom(order: Order, main: Side, studio: Studio): DesignDocument {
  const coloring = coloringFor(order, layoutNamed(main.layout, studio), studio);
  const others = order.sides
    .slice(1)
    .flatMap((side) =>
      side.layout === undefined
        ? ranked(order, side, 1, studio, [], coloring)
        : layOutSide(order, side, layoutNamed(side.layout, studio), coloring, studio),
    );
  const sides = [main, ...others.map(({ side }) => side)];
  const taken = new Set<string>();
  return settled({
    version: 1,
    layout: main.layout,
    product: order.product,
    process: order.process,
    garment_color: order.garment,
    inks: null,
    palette: coloring.palette,
    wishes: order.wishes,
    sides: sides.map((side, index) => ({
      ...side,
      layers: side.layers.map((layer) => ({
        ...layer,
        id: freeId(index === 0 ? layer.id : `${side.name}_${layer.id}`, taken),
      })),
    })),
  });
}

/** `wanted`, or that with a number. The id is then taken. */
export function freeId(wanted: string, taken: Set<string>): string {
  let id = wanted;
  for (let number = 2; taken.has(id); number++) id = `${wanted}_${number}`;
  taken.add(id);
  return id;
}

/** Lays an order out, in the layout that it names or else the best one. `skip` rules layouts out. */
export function layOut(order: Order, studio: Studio, skip: readonly string[] = []): DesignDocument {
  for (const { content } of order.sides) {
    const texts = content.lines.map(({ text }) => text);
    checkLength(texts);
    checkSigns(texts, studio.fonts, order.wishes.font ?? undefined);
  }
  const [main] = order.sides;
  if (!main) throw new RangeError('An order has at least one side.');
  const [best] = main.layout === undefined ? ranked(order, main, 1, studio, skip) : [];
  const layout = layoutNamed(main.layout ?? best?.side.layout ?? 'character_caption', studio);
  const { side } = best ?? layOutSide(order, main, layout, coloringFor(order, layout, studio), studio);
  return documentFrom(order, side, studio);
}

/** The same order in the two best layouts besides `taken`. */
export function alternativesTo(taken: string, order: Order, studio: Studio): DesignDocument[] {
  const [main] = order.sides;
  return main
    ? ranked(order, main, 2, studio, [taken]).map(({ side }) => documentFrom(order, side, studio))
    : [];
}

const thousandths = (value: number): number => Math.round(value * 1000) / 1000;
const tidied = ({ x, y, width, height }: Box): Box => ({
  x: thousandths(x),
  y: thousandths(y),
  width: Math.max(0.001, thousandths(width)),
  height: Math.max(0.001, thousandths(height)),
});

function settledLayer(layer: Layer, palette: Palette): Layer {
  const box = tidied(layer.box);
  switch (layer.kind) {
    case 'text':
      return {
        ...layer,
        box,
        letter_in: Math.max(0.001, thousandths(layer.letter_in)),
        color: colorOf(layer.line_paints?.[0] ?? layer.paint, palette),
      };
    case 'art':
      return {
        ...layer,
        box,
        color: layer.paint === null ? (layer.figures[0]?.color ?? null) : colorOf(layer.paint, palette),
      };
    case 'shape':
      return { ...layer, box, color: colorOf(layer.paints[0] ?? 'primary', palette) };
    case 'picture': {
      const drawn = (layer.crop === 'none' ? fitInside : cover)(box, layer.pixels);
      return { ...layer, box, dpi: Math.round(layer.pixels.width / drawn.width) };
    }
  }
}

/** Brings up to date all that follows from the rest: the layers' colours, the inks, and pictures' resolution. */
export function settled(document: DesignDocument): DesignDocument {
  const { palette, wishes } = document;
  const sides = document.sides.map((side) => ({
    ...side,
    safe: tidied(side.safe),
    layers: side.layers.map((layer) => settledLayer(layer, palette)),
  }));
  const paints = sides.flatMap(({ layers }) =>
    layers.flatMap((layer) =>
      layer.kind === 'picture' ? (['primary', 'accent', 'third', 'fourth'] as const) : paintsOf(layer),
    ),
  );
  const used = new Set(paints.filter((paint) => paint !== 'ground').map((paint) => colorOf(paint, palette)));
  const inks = [
    ...new Set([...[palette.primary, palette.accent].filter((color) => used.has(color)), ...used]),
  ];
  return { ...document, sides, inks: wishes.ink_limit === null ? null : inks };
}

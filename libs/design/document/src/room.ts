import type { Layer, Side } from '#design/contracts';
import { centerOf, enclosing, holds, inset, shortSide, touch, type Box, type Extent } from '#design/geometry';
import { movedLayers } from '#design/layouts';

const isBorder = (layer: Layer): boolean =>
  layer.kind === 'shape' && (layer.shape === 'frame' || layer.shape === 'label');
const bleeds = (layer: Layer, { safe }: Side): boolean =>
  layer.kind === 'picture' && layer.crop === 'fill' && !holds(safe, layer.box, 0.01);
export const isMovable = (layer: Layer, side: Side): boolean => !isBorder(layer) && !bleeds(layer, side);

/** Where a side's layers may stand: inside its border, if it has one. */
export function roomOn(side: Side): Box {
  const border = side.layers.find(isBorder);
  return border ? inset(border.box, shortSide(side.safe) * 0.09) : side.safe;
}

/** Moves the layers back inside their room, together, and shrinks them only if they must. */
export function contained(side: Side): Side {
  const room = roomOn(side);
  const used = enclosing(side.layers.filter((layer) => isMovable(layer, side)).map(({ box }) => box));
  if (holds(room, used, 0.002)) return side;
  const scale = Math.min(1, room.width / used.width, room.height / used.height);
  const [cx, cy] = centerOf(used);
  const start = (middle: number, length: number, from: number, span: number): number =>
    Math.min(Math.max(middle - (length * scale) / 2, from), from + span - length * scale);
  const dx = start(cx, used.width, room.x, room.width) - used.x * scale;
  const dy = start(cy, used.height, room.y, room.height) - used.y * scale;
  return {
    ...side,
    layers: side.layers.flatMap((layer) =>
      isMovable(layer, side) ? movedLayers([layer], dx, dy, scale) : layer,
    ),
  };
}

/** Puts a new layer, whose box is only its size, above or below the others. */
export function placeAmong(side: Side, layer: Layer, position: 'above' | 'below'): Side {
  const room = roomOn(side);
  const others = side.layers.filter((other) => isMovable(other, side));
  const used = enclosing(others.map(({ box }) => box));
  const { width, height } = layer.box;
  const gap = Math.max(used.width, used.height) * 0.04;
  const [cx, cy] = centerOf(others.length > 0 ? used : room);
  const alone = side.layers.some((other) => bleeds(other, side))
    ? room.y + (position === 'above' ? 0 : room.height - height)
    : cy - height / 2;
  const y =
    others.length === 0 ? alone : position === 'above' ? used.y - gap - height : used.y + used.height + gap;
  return contained({
    ...side,
    layers: [...side.layers, { ...layer, box: { x: cx - width / 2, y, width, height } }],
  });
}

/** The size for something new: a share of the design's width. */
export function usualSize(side: Side): Extent {
  const used = enclosing(side.layers.filter((layer) => isMovable(layer, side)).map(({ box }) => box));
  const room = roomOn(side);
  const width = used.width > 0 ? Math.max(used.width, room.width * 0.5) : room.width;
  return { width, height: Math.min(width, room.height * 1.3) };
}

/** Replaces a layer by a larger one. The layers that it would now run into step aside, up or down. */
export function replaceWithRoom(side: Side, before: Layer, after: Layer): Side {
  const others = side.layers.filter((layer) => layer.id !== before.id && isMovable(layer, side));
  const isHemmedIn = others.some(({ kind, box }) => kind === 'shape' && holds(box, before.box));
  const collides = others.some(({ box }) => touch(box, after.box));
  const [, middle] = centerOf(before.box);
  const up = Math.max(0, before.box.y - after.box.y);
  const down = Math.max(0, after.box.y + after.box.height - before.box.y - before.box.height);
  const layers = side.layers.flatMap((layer) => {
    if (layer.id === before.id) return after;
    if (isHemmedIn || !collides || !isMovable(layer, side)) return layer;
    const [, cy] = centerOf(layer.box);
    const isAlongside =
      cy > before.box.y && cy < before.box.y + before.box.height && !touch(layer.box, before.box);
    const aside =
      (Math.sign(layer.box.x - before.box.x) * Math.max(0, after.box.width - before.box.width)) / 2;
    return isAlongside ? movedLayers([layer], aside, 0) : movedLayers([layer], 0, cy < middle ? -up : down);
  });
  return contained({ ...side, layers });
}

export { seeded, type Random } from '#design/geometry';

export interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}
export type Point = [x: number, y: number];

export const center = ({ x, y, w, h }: Box): Point => [x + w / 2, y + h / 2];
export const around = ([x, y]: Point, w: number, h = w): Box => ({ x: x - w / 2, y: y - h / 2, w, h });
export const inset = (box: Box, by: number): Box => around(center(box), box.w - 2 * by, box.h - 2 * by);
export const shortSide = ({ w, h }: Box): number => Math.min(w, h);

/** The point at the given shares of a box's width and height. */
export const at = ({ x, y, w, h }: Box, across: number, down: number): Point => [
  x + w * across,
  y + h * down,
];

export function union(boxes: Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  return {
    x,
    y,
    w: Math.max(...boxes.map((box) => box.x + box.w)) - x,
    h: Math.max(...boxes.map((box) => box.y + box.h)) - y,
  };
}

export const contains = (box: Box, [x, y]: Point): boolean =>
  x >= box.x && x <= box.x + box.w && y >= box.y && y <= box.y + box.h;

/** The largest box of the given width-to-height ratio in the middle of another. */
export function fitInside(box: Box, ratio: number): Box {
  const w = Math.min(box.w, box.h * ratio);
  return around(center(box), w, w / ratio);
}

/** Where `part` of `from` lands when `from` is scaled and moved onto `to`. */
export function project(part: Box, from: Box, to: Box): Box {
  const k = to.w / from.w;
  return { x: to.x + (part.x - from.x) * k, y: to.y + (part.y - from.y) * k, w: part.w * k, h: part.h * k };
}

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: Math.max(0, Math.round(count)) }, (_, index) => make(index));

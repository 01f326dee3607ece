/** From the top left, in inches unless said otherwise. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Extent {
  width: number;
  height: number;
}

export type Point = [x: number, y: number];

export const centerOf = ({ x, y, width, height }: Box): Point => [x + width / 2, y + height / 2];

export const around = ([x, y]: Point, width: number, height = width): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

export const inset = (box: Box, by: number): Box =>
  around(centerOf(box), box.width - 2 * by, box.height - 2 * by);

export const shortSide = ({ width, height }: Extent): number => Math.min(width, height);

export function enclosing(boxes: readonly Box[]): Box {
  if (boxes.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  return {
    x,
    y,
    width: Math.max(...boxes.map((box) => box.x + box.width)) - x,
    height: Math.max(...boxes.map((box) => box.y + box.height)) - y,
  };
}

/** The largest box of that shape in the middle of another. */
export function fitInside(box: Box, { width, height }: Extent): Box {
  const scale = Math.min(box.width / width, box.height / height);
  return around(centerOf(box), width * scale, height * scale);
}

/** The smallest box of that shape that hides another. */
export function cover(box: Box, { width, height }: Extent): Box {
  const scale = Math.max(box.width / width, box.height / height);
  return around(centerOf(box), width * scale, height * scale);
}

export const holds = (outer: Box, inner: Box, slack = 0): boolean =>
  inner.x >= outer.x - slack &&
  inner.y >= outer.y - slack &&
  inner.x + inner.width <= outer.x + outer.width + slack &&
  inner.y + inner.height <= outer.y + outer.height + slack;

export const touch = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** Where `part` of `from` lands when `from` is stretched onto `to`. */
export function project(part: Box, from: Box, to: Box): Box {
  const [across, down] = [to.width / from.width, to.height / from.height];
  return {
    x: to.x + (part.x - from.x) * across,
    y: to.y + (part.y - from.y) * down,
    width: part.width * across,
    height: part.height * down,
  };
}

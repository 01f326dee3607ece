import svgpath from 'svgpath';
import { fitInside, type Box, type Point } from './box.js';

/** The coordinates of a line's end, or of a Bézier curve's control points and end. */
type Segment = number[];
/** A closed outline. Its first segment is the point where it starts. */
export type Contour = Segment[];
/** A filled shape, under the nonzero rule. */
export type Path = Contour[];

export function parsePath(data: string): Path {
  const path: Path = [];
  svgpath(data)
    .abs()
    .unshort()
    .unarc()
    .iterate(([command, ...values], _index, x, y) => {
      if (command === 'M') path.push([values]);
      else if (command === 'H') path.at(-1)?.push([...values, y]);
      else if (command === 'V') path.at(-1)?.push([x, ...values]);
      else if (values.length > 0) path.at(-1)?.push(values);
    });
  return path;
}

const COMMANDS: Record<number, string> = { 2: 'L', 4: 'Q', 6: 'C' };

/** SVG path data, to a ten-thousandth of a unit. */
export function pathData(path: Path): string {
  let data = '';
  for (const contour of path) {
    for (const [index, segment] of contour.entries()) {
      data += index === 0 ? 'M' : (COMMANDS[segment.length] ?? '');
      data += segment.map((value) => Math.round(value * 1e4) / 1e4).join(' ');
    }
    data += 'Z';
  }
  return data;
}

export const polygon = (points: Point[]): Path => [points];

/** Moves every point. Exact for straight maps; for bent ones, use {@link warp}. */
export function mapPath(path: Path, move: (x: number, y: number) => Point): Path {
  return path.map((contour) =>
    contour.map((segment) => {
      const moved: Segment = [];
      for (let at = 0; at < segment.length; at += 2)
        moved.push(...move(segment[at] ?? 0, segment[at + 1] ?? 0));
      return moved;
    }),
  );
}

export const translate = (path: Path, dx: number, dy: number): Path =>
  mapPath(path, (x, y) => [x + dx, y + dy]);

/** Clockwise, about the origin. */
export function rotate(path: Path, degrees: number): Path {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return mapPath(path, (x, y) => [x * cos - y * sin, x * sin + y * cos]);
}

/** Stretches `from` onto `to`, and the path with it. */
export function projectPath(path: Path, from: Box, to: Box): Path {
  const [across, down] = [to.width / from.width, to.height / from.height];
  return mapPath(path, (x, y) => [to.x + (x - from.x) * across, to.y + (y - from.y) * down]);
}

/** As large as fits in the middle of the box, in its own proportions. */
export function fitPath(path: Path, box: Box): Path {
  const bounds = boundsOf(path);
  return projectPath(path, bounds, fitInside(box, bounds));
}

/** Bends a path. Straight lines become curves first, so that they bend too. */
export function warp(path: Path, move: (x: number, y: number) => Point): Path {
  const curved = path.map((contour) =>
    [...contour, ...contour.slice(0, 1)].map((segment, index) => {
      const [fromX, fromY] = contour[index - 1]?.slice(-2) ?? [];
      const [x = 0, y = 0] = segment;
      if (fromX === undefined || fromY === undefined || segment.length > 2) return segment;
      const [dx, dy] = [(x - fromX) / 3, (y - fromY) / 3];
      return [fromX + dx, fromY + dy, x - dx, y - dy, x, y];
    }),
  );
  return mapPath(curved, move);
}

/** A contour as points, none further than `tolerance` from its curves. */
export function flatten(contour: Contour, tolerance: number): Point[] {
  const points: Point[] = [];
  for (const segment of contour) {
    const [x0, y0] = points.at(-1) ?? [0, 0];
    const [a = 0, b = 0, c = 0, d = 0, e = c, f = d] = segment;
    if (segment.length === 2) {
      points.push([a, b]);
      continue;
    }
    const [x1, y1, x2, y2] =
      segment.length === 4
        ? [(x0 + 2 * a) / 3, (y0 + 2 * b) / 3, (c + 2 * a) / 3, (d + 2 * b) / 3]
        : [a, b, c, d];
    const bulge = Math.max(
      Math.hypot(x0 - 2 * x1 + x2, y0 - 2 * y1 + y2),
      Math.hypot(x1 - 2 * x2 + e, y1 - 2 * y2 + f),
    );
    const steps = Math.max(1, Math.ceil(Math.sqrt((0.75 * bulge) / tolerance)));
    for (let step = 1; step <= steps; step++) {
      const [t, s] = [step / steps, 1 - step / steps];
      const [w0, w1, w2, w3] = [s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t];
      points.push([w0 * x0 + w1 * x1 + w2 * x2 + w3 * e, w0 * y0 + w1 * y1 + w2 * y2 + w3 * f]);
    }
  }
  return points;
}

export function boundsOf(path: Path): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const contour of path) {
    for (const [x, y] of flatten(contour, spanOf(contour) / 1000)) {
      if (x < left) left = x;
      if (x > right) right = x;
      if (y < top) top = y;
      if (y > bottom) bottom = y;
    }
  }
  if (left > right) return { x: 0, y: 0, width: 0, height: 0 };
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** About how large a contour is, whatever its units. */
function spanOf(contour: Contour): number {
  const [x = 0, y = 0] = contour[0] ?? [];
  let span = 1e-6;
  for (const [a = 0, b = 0] of contour) span = Math.max(span, Math.abs(a - x) + Math.abs(b - y));
  return span;
}

/** The same outline the other way round, which makes it a hole in a shape that holds it. */
export function reversed(path: Path): Path {
  return path.map((contour) => {
    const points = contour.flatMap((segment) =>
      Array.from({ length: segment.length / 2 }, (_, at) => segment.slice(2 * at, 2 * at + 2)),
    );
    const sizes = [
      1,
      ...contour
        .slice(1)
        .map(({ length }) => length / 2)
        .reverse(),
    ];
    points.reverse();
    return sizes.map((size) => points.splice(0, size).flat());
  });
}

/** The path with its outer edges running clockwise, so that joining it to another never cuts a hole. */
export function clockwise(path: Path): Path {
  let area = 0;
  for (const contour of path) {
    const points = flatten(contour, spanOf(contour) / 50);
    for (const [at, [x, y]] of points.entries()) {
      const [fromX = 0, fromY = 0] = points.at(at - 1) ?? [];
      area += fromX * y - x * fromY;
    }
  }
  return area < 0 ? reversed(path) : path;
}

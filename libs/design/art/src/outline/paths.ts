import svgpath from 'svgpath';
import { times, type Box, type Point } from '../draw/geometry.js';

/** A closed polygon. */
export type Ring = Point[];

/** A point on a Bézier curve of any degree. */
function along(points: Point[], t: number): Point {
  const [first = [0, 0], ...rest] = points;
  if (rest.length === 0) return first;
  return along(
    rest.map(([x, y], i): Point => {
      const [fromX, fromY] = points[i] ?? first;
      return [fromX + (x - fromX) * t, fromY + (y - fromY) * t];
    }),
    t,
  );
}

/** A path as polygons whose sides are no longer than about `step`. */
export function ringsOf(d: string, step: number): Ring[] {
  const rings: Ring[] = [];
  let isClosed = true;
  svgpath(d)
    .abs()
    .unarc()
    .unshort()
    .iterate(([command, ...values], _index, x, y) => {
      if (command === 'M' || (command === 'Z' && isClosed)) return void (isClosed = true);
      if (isClosed) rings.push([[x, y]]);
      isClosed = command === 'Z';
      const ring = rings.at(-1) ?? [];
      const numbers =
        command === 'H'
          ? [...values, y]
          : command === 'V'
            ? [x, ...values]
            : isClosed
              ? (ring[0] ?? [])
              : values;
      const points = times(numbers.length / 2, (i): Point => [numbers[2 * i] ?? 0, numbers[2 * i + 1] ?? 0]);
      const reach = Math.max(...points.map(([toX, toY]) => Math.hypot(toX - x, toY - y)));
      const count = Math.ceil(reach / step);
      for (let i = 1; i <= count; i++) ring.push(along([[x, y], ...points], i / count));
    });
  return rings;
}

export function boxOf(rings: Ring[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const ring of rings)
    for (const [x, y] of ring)
      [left, top, right, bottom] = [
        Math.min(left, x),
        Math.min(top, y),
        Math.max(right, x),
        Math.max(bottom, y),
      ];
  const short = (value: number): number => Math.round(value * 100) / 100;
  return { x: short(left), y: short(top), w: short(right - left), h: short(bottom - top) };
}

/** The path in absolute M, L, C, Q and Z, moved as the box `from` would be onto `to`. */
export function movePath(d: string, from: Box, to: Box): string {
  const k = to.w / from.w;
  const [dx, dy] = [to.x - from.x * k, to.y - from.y * k];
  let moved = '';
  svgpath(d)
    .abs()
    .unarc()
    .unshort()
    .iterate(([command, ...given], _index, x, y) => {
      const values = command === 'H' ? [...given, y] : command === 'V' ? [x, ...given] : given;
      moved +=
        command.replace(/[HV]/, 'L') +
        values.map((value, i) => Math.round((value * k + (i % 2 ? dy : dx)) * 100) / 100).join(' ');
    });
  return moved;
}

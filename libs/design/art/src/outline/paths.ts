import svgpath from 'svgpath';
import type { Box, Point } from '../draw/geometry.js';

/** A closed polygon. */
export type Ring = Point[];

/** A point on a Bézier curve of any degree, whose coordinates are given as x, y, x, y. */
function along(coordinates: number[], t: number): Point {
  const left = [...coordinates];
  for (let end = left.length - 2; end > 0; end -= 2)
    for (let i = 0; i < end; i++) left[i] = (left[i] ?? 0) + ((left[i + 2] ?? 0) - (left[i] ?? 0)) * t;
  return [left[0] ?? 0, left[1] ?? 0];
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
      let reach = 0;
      for (let i = 0; i < numbers.length; i += 2)
        reach = Math.max(reach, Math.hypot((numbers[i] ?? 0) - x, (numbers[i + 1] ?? 0) - y));
      const count = Math.ceil(reach / step);
      const curve = [x, y, ...numbers];
      for (let i = 1; i <= count; i++) ring.push(along(curve, i / count));
    });
  return rings;
}

export function boxOf(rings: Ring[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const ring of rings)
    for (const [x, y] of ring) {
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    }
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

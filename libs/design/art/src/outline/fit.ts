import fitCurve from 'fit-curve';
import svgpath from 'svgpath';
import { cycle } from '../color/tones.js';
import type { Point } from '../draw/geometry.js';
import type { Ring } from './paths.js';

// In the units of a drawing, which is 128 across.
const STEP = 0.2;
const TOLERANCE = 0.13;
/** A corner is judged from this many steps on each side of it, and turns by at least this many radians. */
const REACH = 3;
const CORNER = 0.7;

function evenlySpaced(ring: Ring): Ring {
  const points: Ring = [];
  let ahead = 0;
  for (const [i, [x, y]] of ring.entries()) {
    const [toX, toY] = cycle(ring, i + 1);
    const length = Math.hypot(toX - x, toY - y);
    for (; ahead < length; ahead += STEP)
      points.push([x + ((toX - x) * ahead) / length, y + ((toY - y) * ahead) / length]);
    ahead -= length;
  }
  return points;
}

function cornersOf(ring: Ring): number[] {
  const turns = ring.map(([x, y], i) => {
    const [before, after] = [cycle(ring, i + ring.length - REACH), cycle(ring, i + REACH)];
    const [ax, ay, bx, by] = [x - before[0], y - before[1], after[0] - x, after[1] - y];
    return Math.abs(Math.atan2(ax * by - ay * bx, ax * bx + ay * by));
  });
  const isPeak = (turn: number, i: number): boolean =>
    [1, 2, 3].every((by) => turn > cycle(turns, i + by) && turn >= cycle(turns, i + ring.length - by));
  return turns.flatMap((turn, i) => (turn > CORNER && isPeak(turn, i) ? i : []));
}

/** The line or curves from one corner to the next. */
function between(points: Point[]): string {
  const [[x, y], [toX, toY]] = [cycle(points, 0), cycle(points, points.length - 1)];
  const length = Math.hypot(toX - x, toY - y);
  const isNear = ([px, py]: Point): boolean =>
    Math.abs((px - x) * (toY - y) - (py - y) * (toX - x)) < length * TOLERANCE;
  if (points.every(isNear)) return `L${toX} ${toY}`;
  // Pixels blunt a corner, so the points next to it would send the curve off in the wrong direction.
  const clean = points.filter(
    (_, i) => i === 0 || i === points.length - 1 || (i % 2 === 0 && i < points.length - 2),
  );
  return fitCurve(clean, TOLERANCE ** 2)
    .map((curve) => `C${curve.slice(1).flat().join(' ')}`)
    .join('');
}

/** Polygons as compact path data: smooth where they are smooth, and sharp at their corners. */
export function fitRings(rings: Ring[]): string {
  const paths = rings
    .map(evenlySpaced)
    .filter((ring) => ring.length > 3 * REACH)
    .map((ring) => {
      const corners = cornersOf(ring);
      const [first = 0] = corners;
      const stops = [
        first,
        ...(corners.length > 1 ? corners.slice(1) : [first + (ring.length >> 1)]),
        first + ring.length,
      ];
      const twice = [...ring, ...ring];
      const sides = stops.slice(1).map((stop, i) => between(twice.slice(stops[i], stop + 1)));
      return `M${cycle(ring, first).join(' ')}${sides.join('')}Z`;
    });
  return svgpath(paths.join('')).round(1).rel().round(1).toString();
}

import { contours } from 'd3-contour';
import simplify from 'simplify-js';
import type { Labels } from './regions.js';

export interface Point {
  x: number;
  y: number;
}

/** In pixels of the labels. */
const TOLERANCE = 0.3;
const ROUNDING = 24;
const MARGIN = 3;

export const pathPoint = ({ x, y }: Point): string =>
  `${Math.round(x * 100) / 100} ${Math.round(y * 100) / 100}`;

/** The outline of one label as path data. Holes run the other way round, as the nonzero rule needs. */
export function trace(labels: Labels, label: number, finest: number, scale: Point): string {
  const field = coverageOf(labels, label);
  if (!field) return '';
  const { values, width, height, left, top } = field;
  // Its types ask for an array, but it only reads by index.
  const { coordinates } = contours()
    .size([width, height])
    .contour(values as unknown as number[], 128);
  const place = ({ x, y }: Point): string =>
    pathPoint({
      x: Math.min(labels.width, Math.max(0, x + left)) * scale.x,
      y: Math.min(labels.height, Math.max(0, y + top)) * scale.y,
    });
  const isMark = (ring: Point[]): boolean => areaOf(ring) >= Math.max(2, finest ** 2 / 2);
  return coordinates
    .map((polygon) => polygon.map((ring) => ring.map(([x = 0, y = 0]) => ({ x, y }))))
    .filter(([outer = []]) => isMark(outer))
    .flatMap((rings) => rings.filter(isMark))
    .map((ring) => curveThrough(simplify(ring, TOLERANCE, true).slice(1), place))
    .join('');
}

/** The label's bounding box, slightly blurred so that its contour runs between the pixels and not in steps. */
function coverageOf(
  { values, width }: Labels,
  label: number,
): (Labels & { left: number; top: number }) | null {
  const rows = {
    first: Math.floor(values.indexOf(label) / width),
    last: Math.floor(values.lastIndexOf(label) / width),
  };
  if (rows.first < 0) return null;
  let first = width;
  let last = 0;
  for (let y = rows.first; y <= rows.last; y++) {
    const row = values.subarray(y * width, (y + 1) * width);
    if (!row.includes(label)) continue;
    first = Math.min(first, row.indexOf(label));
    last = Math.max(last, row.lastIndexOf(label));
  }
  const box = {
    left: first - MARGIN,
    top: rows.first - MARGIN,
    width: last - first + 1 + 2 * MARGIN,
    height: rows.last - rows.first + 1 + 2 * MARGIN,
  };
  const sharp = new Uint8Array(box.width * box.height);
  for (let y = rows.first; y <= rows.last; y++)
    for (let x = first; x <= last; x++)
      if (values[y * width + x] === label) sharp[(y - box.top) * box.width + x - box.left] = 255;
  return { ...box, values: blurred(blurred(sharp, 1), box.width) };
}

function blurred(values: Uint8Array, step: number): Uint8Array {
  const out = new Uint8Array(values.length);
  for (let at = 2 * step; at < values.length - 2 * step; at++) {
    const near = (values[at - step] ?? 0) + (values[at + step] ?? 0);
    const far = (values[at - 2 * step] ?? 0) + (values[at + 2 * step] ?? 0);
    out[at] = (6 * (values[at] ?? 0) + 4 * near + far) >> 4;
  }
  return out;
}

function areaOf(ring: Point[]): number {
  const twice = ring.reduce((sum, a, at) => {
    const b = ring[at + 1] ?? a;
    return sum + a.x * b.y - b.x * a.y;
  }, 0);
  return Math.abs(twice) / 2;
}

/** Rounds each bend of a polygon, and the sharper the bend the less, so that corners stay corners. */
function curveThrough(ring: Point[], place: (point: Point) => string): string {
  if (ring.length < 3) return '';
  const bends = ring.map((point, at) => {
    const before = ring.at(at - 1) ?? point;
    const after = ring[(at + 1) % ring.length] ?? point;
    const lengthTo = (other: Point): number => Math.hypot(other.x - point.x, other.y - point.y) || 1;
    const dot = (point.x - before.x) * (after.x - point.x) + (point.y - before.y) * (after.y - point.y);
    const turn = Math.acos(Math.max(-1, Math.min(1, dot / lengthTo(before) / lengthTo(after))));
    // The curve passes the bend at about reach × turn / 4.
    const reach = Math.min(ROUNDING, ((turn < 0.7 ? 8 : 4) * TOLERANCE) / turn);
    const towards = (other: Point): string => {
      const share = Math.min(0.5, reach / lengthTo(other));
      return place({ x: point.x + (other.x - point.x) * share, y: point.y + (other.y - point.y) * share });
    };
    return { from: towards(before), bend: place(point), to: towards(after) };
  });
  const segments = bends.map(({ from, bend, to }, at) => {
    const lead = at === 0 ? `M${from}` : bends[at - 1]?.to === from ? '' : `L${from}`;
    return `${lead}Q${bend} ${to}`;
  });
  return `${segments.join('')}Z`;
}

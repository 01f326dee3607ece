import svgpath from 'svgpath';
import type { Placed } from '../draw/arrange.js';
import { center, type Point } from '../draw/geometry.js';
import { boxOf, ringsOf } from '../outline/paths.js';

export interface Pose {
  /** Where the pivot goes. */
  to: Point;
  /** The long side before it is turned. */
  size: number;
  /** Degrees clockwise, after any mirroring. */
  turn?: number;
  mirror?: boolean;
  /** In the drawing's units. By default it is the middle. */
  pivot?: Point;
}

/** A copy that is turned or mirrored in its own paths, so that its box stays tight and upright. */
export function posed(placed: Placed, { to, size, turn = 0, mirror = false, pivot }: Pose): Placed {
  const { art } = placed;
  const [x, y] = pivot ?? center(art.box);
  const transform = `translate(${x} ${y}) rotate(${turn.toFixed(1)}) scale(${mirror ? -1 : 1} 1) translate(${-x} ${-y})`;
  const turned = (d: string): string => svgpath(d).transform(transform).abs().round(2).toString();
  const outline = turned(art.outline);
  const box = boxOf(ringsOf(outline, 2));
  const k = size / Math.max(art.box.w, art.box.h);
  return {
    ...placed,
    art: {
      ...art,
      body: `<g transform="${transform}">${art.body}</g>`,
      outline,
      box,
      line: art.mono && art.line ? { strokes: turned(art.line.strokes), outline, box } : null,
    },
    box: { x: to[0] + (box.x - x) * k, y: to[1] + (box.y - y) * k, w: box.w * k, h: box.h * k },
  };
}

const pointsOf = ({ art }: Placed): Point[] => ringsOf(art.outline, 2).flat();

/** The lowest point of a drawing: the end of its stem or string. */
export const footOf = (placed: Placed): Point => pointsOf(placed).reduce((a, b) => (b[1] > a[1] ? b : a));

/** How far a long thing leans from upright, in degrees clockwise. */
export function leanOf(placed: Placed): number {
  const points = pointsOf(placed);
  const mean = (value: (point: Point) => number): number =>
    points.reduce((sum, point) => sum + value(point), 0) / points.length;
  const [midX, midY] = [mean(([x]) => x), mean(([, y]) => y)];
  const across = mean(([x, y]) => (x - midX) * (y - midY));
  const along = mean(([x, y]) => (y - midY) ** 2 - (x - midX) ** 2);
  return (-Math.atan2(2 * across, along) * 90) / Math.PI;
}

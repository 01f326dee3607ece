import { cycle } from '../color/tones.js';
import type { Canvas } from './canvas.js';
import { center, contains, inset, shortSide, times, type Box, type Point } from './geometry.js';
import { ellipse, leaf, onOval, sparkle } from './shapes.js';
import { fill } from './svg.js';

export interface Spot {
  point: Point;
  /** A radius that suits the stage. */
  size: number;
}

/** Well-spread places on the stage for small decorations, clear of the figures. */
export function spots({ stage, figures, random }: Canvas, density: number, reach: [number, number]): Spot[] {
  const next = random('spots');
  const unit = shortSide(stage);
  const count = Math.round((density * Math.max(stage.w, stage.h)) / unit);
  const long = Math.max(stage.w, stage.h) > unit * 1.6;
  const taken = figures.map(({ box }) => inset(box, -unit * 0.015));
  return times(count, (i) => ({
    point: onOval(stage, (i + next(0.2, 0.8)) / count, next(long ? 0.45 : reach[0], reach[1])),
    size: unit * next(0.022, 0.042),
  })).filter(({ point }) => !taken.some((box) => contains(box, point)));
}

/** With no backdrop to carry them, the colours that were asked for become sparkles round the subject. */
export function colorAccents({ scene, stage, terrains, allows, inks }: Canvas): string {
  const hasOwnColor = scene.figures.some(({ color }) => color === scene.palette.at(-1));
  const isCarried = allows('backdrop') || terrains.length > 0 || (hasOwnColor && scene.palette.length <= 2);
  const isWelcome = (allows('stars') && allows('ornament')) || scene.fixes.includes('more_color');
  if (isCarried || !isWelcome || scene.palette.length === 0) return '';
  const count = Math.max(6, inks.colors.length * 2);
  return times(count, (i) =>
    fill(
      sparkle(onOval(stage, (i + 0.5) / count, 0.86), shortSide(stage) * (i % 3 ? 0.05 : 0.065)),
      cycle(inks.colors, i),
    ),
  ).join('');
}

/** Two leafy branches that climb the lower sides of a box. */
export function laurels(box: Box): string {
  const length = shortSide(box) * 0.115;
  return [1, -1]
    .flatMap((side) =>
      times(7, (i) => {
        const turn = 0.5 - side * (0.05 + i * 0.031);
        const [from, to] = [onOval(box, turn, 0.9), onOval(box, turn - side * 0.01, 0.9)];
        const heading = Math.atan2(to[0] - from[0], from[1] - to[1]);
        const size = length * (1 - i * 0.035);
        return (
          leaf(from, heading - 0.62, size) +
          leaf(from, heading + 0.62, size) +
          leaf(from, heading, size * 1.05, i === 6 ? 0.3 : 0.05)
        );
      }),
    )
    .join('');
}

/** A geometric ornament that stands where no subject is drawn, as rings of petals from the outside in. */
function rosette({ pick }: Canvas, box: Box): string[] {
  const petals = pick('petals', [8, 10, 12]);
  const middle = center(box);
  const radius = shortSide(box) / 2;
  const ring = (length: number, offset: number): string =>
    times(petals, (i) => {
      const angle = ((i + offset) * 2 * Math.PI) / petals;
      const foot: Point = [
        middle[0] + Math.sin(angle) * radius * length * 0.3,
        middle[1] - Math.cos(angle) * radius * length * 0.3,
      ];
      return leaf(foot, angle, radius * length * 0.7, 4.2 / petals);
    }).join('');
  return [ring(1, 0), ring(0.76, 0.5), ring(0.48, 0), ellipse(middle, radius * 0.12)];
}

/** Nothing else stands on the stage. */
export const isBare = ({ figures, terrains }: Canvas): boolean => figures.length + terrains.length === 0;

/** The rosette in the given paints, when the stage would be bare without it. */
export function ornament(
  canvas: Canvas,
  colors: string[],
  paint: (d: string, color: string) => string,
): string {
  if (!isBare(canvas)) return '';
  const box = inset(canvas.stage, shortSide(canvas.stage) * 0.14);
  return rosette(canvas, box)
    .map((d, i) => paint(d, cycle(colors, i)))
    .join('');
}

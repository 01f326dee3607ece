import { cycle } from '../color/tones.js';
import { center, shortSide, times, type Box, type Point, type Random } from './geometry.js';
import { svg } from './svg.js';

// Every function here returns path data.

export const polygon = (points: Point[]): string => `M${points.map(([x, y]) => svg`${x} ${y}`).join('L')}Z`;
export const rectangle = ({ x, y, w, h }: Box): string => svg`M${x} ${y}h${w}v${h}h${-w}Z`;
export const ellipse = ([x, y]: Point, rx: number, ry = rx): string =>
  svg`M${x - rx} ${y}a${rx} ${ry} 0 1 1 ${2 * rx} 0a${rx} ${ry} 0 1 1 ${-2 * rx} 0Z`;

export function rounded({ x, y, w, h }: Box, top: number, bottom = top): string {
  return svg`M${x} ${y + top}a${top} ${top} 0 0 1 ${top} ${-top}H${x + w - top}a${top} ${top} 0 0 1 ${top} ${top}V${y + h - bottom}a${bottom} ${bottom} 0 0 1 ${-bottom} ${bottom}H${x + bottom}a${bottom} ${bottom} 0 0 1 ${-bottom} ${-bottom}Z`;
}

/** A circle in a square box, and a capsule in any other. */
export const pill = (box: Box): string => rounded(box, shortSide(box) / 2);
export const arch = (box: Box): string =>
  rounded(box, Math.min(box.w / 2, box.h * 0.7), shortSide(box) * 0.05);
export const card = (box: Box): string => rounded(box, shortSide(box) * 0.1);

export function shield(box: Box): string {
  const { x, y, w, h } = box;
  if (w > h * 1.3) return card(box);
  const slope = shortSide(box) * 0.22;
  return polygon([
    [x + w / 2, y],
    [x + w, y + slope],
    [x + w, y + h - slope],
    [x + w / 2, y + h],
    [x, y + h - slope],
    [x, y + slope],
  ]);
}

/** A point on the box's inscribed oval, which grows squarer as the box grows longer. */
export function onOval(box: Box, turn: number, reach = 1): Point {
  const [cx, cy] = center(box);
  const power = Math.max(0.7, (shortSide(box) / Math.max(box.w, box.h)) ** 0.5);
  const bend = (value: number): number => Math.sign(value) * Math.abs(value) ** power * reach;
  return [
    cx + (bend(Math.sin(turn * 2 * Math.PI)) * box.w) / 2,
    cy - (bend(Math.cos(turn * 2 * Math.PI)) * box.h) / 2,
  ];
}

function smooth(points: Point[]): string {
  const middle = (i: number): string => {
    const [a, b] = [cycle(points, i), cycle(points, i + 1)];
    return svg`${(a[0] + b[0]) / 2} ${(a[1] + b[1]) / 2}`;
  };
  return `M${middle(points.length - 1)}${points.map(([x, y], i) => svg`Q${x} ${y} ${middle(i)}`).join('')}Z`;
}

export const blob = (box: Box, random: Random, wobble = 0.12): string =>
  smooth(times(9, (i) => onOval(box, i / 9, 1.06 - random(0, wobble))));

/** A blob with the frayed edge that wet paint leaves on rough paper. */
export function ragged(box: Box, random: Random, wobble: number): string {
  let points = times(12, (i) => onOval(box, i / 12, 1.02 - random(0, wobble)));
  for (let round = 0; round < 4; round++) {
    points = points.flatMap(([x, y], i, all): Point[] => {
      const [nextX, nextY] = cycle(all, i + 1);
      const out = random(-0.17, 0.21);
      return [
        [x, y],
        [(x + nextX) / 2 + (nextY - y) * out, (y + nextY) / 2 - (nextX - x) * out],
      ];
    });
  }
  return polygon(points);
}

export function scallop(box: Box, bumps: number): string {
  const point = (i: number, reach: number): string =>
    onOval(box, i / bumps, reach)
      .map((value) => value.toFixed(1))
      .join(' ');
  return `M${point(0, 0.9)}${times(bumps, (i) => `C${point(i + 0.15, 1.03)} ${point(i + 0.85, 1.03)} ${point(i + 1, 0.9)}`).join('')}Z`;
}

export const burst = (box: Box, spikes: number, random: Random): string =>
  polygon(
    times(spikes * 2, (i) => onOval(box, i / spikes / 2, i % 2 ? random(0.72, 0.78) : random(0.92, 1))),
  );

/** Every other wedge of a wheel. */
export function rays([x, y]: Point, radius: number, count: number): string {
  const tip = (i: number): Point => [
    x + radius * Math.sin((i * Math.PI) / count),
    y - radius * Math.cos((i * Math.PI) / count),
  ];
  return times(count, (i) => polygon([[x, y], tip(2 * i - 0.5), tip(2 * i + 0.5)])).join('');
}

export function sparkle([x, y]: Point, r: number): string {
  const k = r * 0.14;
  return svg`M${x} ${y - r}Q${x + k} ${y - k} ${x + r} ${y}Q${x + k} ${y + k} ${x} ${y + r}Q${x - k} ${y + k} ${x - r} ${y}Q${x - k} ${y - k} ${x} ${y - r}Z`;
}

export const heart = ([x, y]: Point, r: number): string =>
  svg`M${x} ${y + r * 0.85}C${x - r * 1.7} ${y - r * 0.2} ${x - r * 0.6} ${y - r * 1.35} ${x} ${y - r * 0.4}C${x + r * 0.6} ${y - r * 1.35} ${x + r * 1.7} ${y - r * 0.2} ${x} ${y + r * 0.85}Z`;

export const cloud = ([x, y]: Point, r: number): string =>
  svg`M${x - r} ${y}a${r * 0.26} ${r * 0.26} 0 0 1 ${r * 0.2} ${-r * 0.48}a${r * 0.46} ${r * 0.46} 0 0 1 ${r * 0.88} ${-r * 0.14}a${r * 0.3} ${r * 0.3} 0 0 1 ${r * 0.5} ${r * 0.16}a${r * 0.24} ${r * 0.24} 0 0 1 ${r * 0.12} ${r * 0.46}Z`;

/** A pointed leaf that grows from a point. An angle of 0 points up. */
export function leaf([x, y]: Point, angle: number, length: number, girth = 0.32): string {
  const [dx, dy] = [Math.sin(angle) * length, -Math.cos(angle) * length];
  const [mx, my] = [x + dx / 2, y + dy / 2];
  return svg`M${x} ${y}Q${mx + dy * girth} ${my - dx * girth} ${x + dx} ${y + dy}Q${mx - dy * girth} ${my + dx * girth} ${x} ${y}Z`;
}

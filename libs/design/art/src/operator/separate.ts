import { formatHex } from 'culori';
import { clamp, isGrey, toneOf } from '../color/tones.js';
import { times, type Point } from '../draw/geometry.js';

export interface Separation {
  /** Ink from 0 to 255 for each pixel: all of the picture, and its one-ink forms for light and dark cloth. */
  whole: Uint8Array;
  light: Uint8Array;
  dark: Uint8Array;
  main: string;
  /** It has several colours, and not all of them are grey. */
  isColorful: boolean;
}

type Rgb = [red: number, green: number, blue: number];

/** Colours closer than this are shades of one. */
const ALIKE = 70;
/** The least lightness between two colours for one to be ink and the other cloth. */
const STEP = 45;

/** Steps to the pixels on a circle, whose radius is the width of a seam. */
const SEAM = times(16, (i): Point => [
  Math.round(9 * Math.cos((i * Math.PI) / 8)),
  Math.round(9 * Math.sin((i * Math.PI) / 8)),
]);

const brightness = ([r, g, b]: Rgb): number => 0.3 * r + 0.59 * g + 0.11 * b;
const distance = (a: Rgb, b: Rgb): number => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
const hex = ([r, g, b]: Rgb): string => formatHex({ mode: 'rgb', r: r / 255, g: g / 255, b: b / 255 });

/** The colours that cover at least a hundredth of the picture, the commonest first. */
function colorsOf(pixel: (at: number) => Rgb, whole: Uint8Array): Rgb[] {
  const counts = new Map<number, { color: Rgb; count: number }>();
  let total = 0;
  for (let at = 0; at < whole.length; at += 3) {
    if ((whole[at] ?? 0) < 128) continue;
    const color = pixel(at);
    const key = color.reduce((sum, value) => sum * 8 + (value >> 5), 0);
    const entry = counts.get(key) ?? { color, count: 0 };
    entry.count++;
    total++;
    counts.set(key, entry);
  }
  const colors: Rgb[] = [];
  for (const { color, count } of [...counts.values()].sort((a, b) => b.count - a.count))
    if (count > total / 100 && colors.every((other) => distance(color, other) > ALIKE)) colors.push(color);
  return colors;
}

/**
 * Divides a picture into ink and cloth at the widest gap in lightness between its colours. Light cloth stands in
 * for the light ones. Dark cloth stands in for the dark ones, unless that would lose the outer shape.
 */
export function separate(rgba: Buffer, side: number): Separation {
  const pixel = (at: number): Rgb => [rgba[at * 4] ?? 0, rgba[at * 4 + 1] ?? 0, rgba[at * 4 + 2] ?? 0];
  const whole = new Uint8Array(side * side).map((_, at) => rgba[at * 4 + 3] ?? 0);
  const colors = colorsOf(pixel, whole);
  const hexes = colors.map(hex);
  const levels = colors.map(brightness).sort((a, b) => a - b);
  const [widest] = levels
    .slice(1)
    .map((level, i) => ({ gap: level - (levels[i] ?? 0), middle: (level + (levels[i] ?? 0)) / 2 }))
    .sort((a, b) => b.gap - a.gap);
  const facts = {
    whole,
    main: hexes.find((color) => toneOf(color).l < 0.95) ?? hexes[0] ?? '#888888',
    isColorful: colors.length > 1 && !hexes.every(isGrey),
  };
  if (!widest || widest.gap < STEP) return { ...facts, light: whole, dark: whole };

  const darkness = (at: number): number =>
    clamp(0.5 + (widest.middle - brightness(pixel(at))) / widest.gap, 0, 1);
  const darks = whole.map((alpha, at) => alpha && alpha * darkness(at));
  const lights = whole.map((alpha, at) => alpha - (darks[at] ?? 0));
  // A tone that touches the cloth is part of the outer shape, such as the words beside an emblem.
  const edge = { dark: 0, light: 0 };
  const isClear = (at: number): boolean => (whole[at] ?? 0) < 5;
  for (let at = 0; at < whole.length; at++)
    if (
      (whole[at] ?? 0) > 250 &&
      (isClear(at - 3) || isClear(at + 3) || isClear(at - 3 * side) || isClear(at + 3 * side))
    )
      edge[darkness(at) > 0.5 ? 'dark' : 'light']++;
  if (Math.min(edge.dark, edge.light) > (edge.dark + edge.light) * 0.1) {
    // Both tones do, so both are ink, with a seam where they meet.
    const isSeam = (at: number): boolean =>
      (lights[at] ?? 0) > 127 && SEAM.some(([x, y]) => (darks[at + x + y * side] ?? 0) > 127);
    const seamed = whole.map((alpha, at) => (isSeam(at) ? 0 : alpha));
    return { ...facts, light: seamed, dark: seamed };
  }
  const outer = edge.dark > edge.light ? darks : lights;
  const sum = (values: Uint8Array): number => values.reduce((total, value) => total + value, 0);
  // A light mascot in a thin dark outline would be a negative on dark cloth.
  const isOutlined = outer === darks && sum(lights) > sum(darks) * 1.2;
  return { ...facts, light: outer, dark: isOutlined ? lights : outer };
}

import { converter, formatHex } from 'culori';

export type Rgb = readonly [number, number, number];
/** Oklab: lightness from 0 to 1, and two axes of hue. */
export type Lab = readonly [number, number, number];

const toOklab = converter('oklab');

export const rgbAt = (data: Uint8Array, pixel: number): Rgb => [
  data[pixel * 4] ?? 0,
  data[pixel * 4 + 1] ?? 0,
  data[pixel * 4 + 2] ?? 0,
];

export const isVisible = (data: Uint8Array, pixel: number): boolean => (data[pixel * 4 + 3] ?? 0) >= 128;

/** How far a pixel is from a colour, in the channel that differs most. */
export const gapTo = (data: Uint8Array, pixel: number, color: Rgb): number =>
  Math.max(
    Math.abs((data[pixel * 4] ?? 0) - color[0]),
    Math.abs((data[pixel * 4 + 1] ?? 0) - color[1]),
    Math.abs((data[pixel * 4 + 2] ?? 0) - color[2]),
  );

/** The same between two pixels. */
export const gapBetween = (data: Uint8Array, a: number, b: number): number =>
  Math.max(
    Math.abs((data[a * 4] ?? 0) - (data[b * 4] ?? 0)),
    Math.abs((data[a * 4 + 1] ?? 0) - (data[b * 4 + 1] ?? 0)),
    Math.abs((data[a * 4 + 2] ?? 0) - (data[b * 4 + 2] ?? 0)),
  );

export const gap = (a: Rgb, b: Rgb): number =>
  Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));

export const distance = (a: Lab, b: Lab): number =>
  Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);

/** The mix of two colours that comes nearest to a third: how much of `to` it holds, and by how far it misses. */
export function asBlend(color: Rgb, from: Rgb, to: Rgb): { share: number; miss: number } {
  const x = to[0] - from[0];
  const y = to[1] - from[1];
  const z = to[2] - from[2];
  const along = (color[0] - from[0]) * x + (color[1] - from[1]) * y + (color[2] - from[2]) * z;
  const share = Math.min(1, Math.max(0, along / (x * x + y * y + z * z || 1)));
  return { share, miss: distance(color, [from[0] + share * x, from[1] + share * y, from[2] + share * z]) };
}

export const hexOf = ([r, g, b]: Rgb): string =>
  formatHex({ mode: 'rgb', r: r / 255, g: g / 255, b: b / 255 });

export function labOf(color: Rgb | string): Lab {
  const lab =
    typeof color === 'string'
      ? toOklab(color)
      : toOklab({ mode: 'rgb', r: color[0] / 255, g: color[1] / 255, b: color[2] / 255 });
  if (!lab) throw new RangeError(`${JSON.stringify(color)} is not a colour. Write it as #rrggbb.`);
  // Oklab spreads the darkest shades far apart, but on cloth they all look black.
  return [Math.max(lab.l, 0.2), lab.a, lab.b];
}

/** The index of the item with the lowest cost. */
export function cheapest<Item>(items: readonly Item[], cost: (item: Item, index: number) => number): number {
  let best = 0;
  let lowest = Infinity;
  items.forEach((item, index) => {
    const value = cost(item, index);
    if (value >= lowest) return;
    best = index;
    lowest = value;
  });
  return best;
}

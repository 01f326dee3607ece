import type { Raster } from '#ai/imaging';
import { isEven, mainColorsOf } from '../colors/main-colors.js';
import { asBlend, cheapest, distance, gapBetween, isVisible, rgbAt, type Rgb } from '../colors/rgb.js';
import type { Labels } from './regions.js';

/** Labels each pixel of a logo with the colour that it was drawn in, counted from 1. */
export function labelColors(raster: Raster, softness: number): { labels: Labels; colors: Rgb[] } {
  const { data, width, height } = raster;
  const colors = mainColorsOf(raster, softness).map(({ color }) => color);
  if (colors.length === 0) colors.push([0, 0, 0]);
  const known = new Uint8Array(1 << 15);
  const values = new Uint8Array(width * height);
  for (let pixel = 0; pixel < values.length; pixel++) {
    if (!isVisible(data, pixel)) continue;
    const at = pixel * 4;
    const key =
      (((data[at] ?? 0) >> 3) << 10) | (((data[at + 1] ?? 0) >> 3) << 5) | ((data[at + 2] ?? 0) >> 3);
    values[pixel] = known[key] ||= nearestTo(rgbAt(data, pixel), colors);
  }
  const labels = { values, width, height };
  if (colors.length > 1) {
    settleBlends(raster, labels, colors, softness);
    joinGradients(raster, labels, colors.length, softness);
  }
  return { labels, colors };
}

const nearestTo = (color: Rgb, colors: Rgb[]): number =>
  1 + cheapest(colors, (other) => distance(color, other));

const isWide = (values: Uint8Array, pixel: number, step: number): boolean =>
  values[pixel + step] === values[pixel] || values[pixel - step] === values[pixel];

/** Where black meets white, the blend must not pass for the logo's grey: it goes to one of the areas beside it. */
function settleBlends(
  raster: Raster,
  { values, width, height }: Labels,
  colors: Rgb[],
  softness: number,
): void {
  const first = values.slice();
  const reach = softness + 1;
  const steps = [1, width, width + 1, width - 1].flatMap((step) => [step * reach, -step * reach]);
  const settle = (pixel: number, own: number): void => {
    const beside = [...new Set(steps.map((step) => first[pixel + step] ?? 0))].filter(
      (label) => label !== own,
    );
    const color = rgbAt(raster.data, pixel);
    let least = 40;
    for (const a of beside) {
      for (const b of beside) {
        const from = colors[a - 1];
        // Beside the clear surround, a paler rim is what is left of a backdrop.
        const to: Rgb | undefined = b === 0 ? [255, 255, 255] : colors[b - 1];
        if (!from || !to || b > a) continue;
        const { share, miss } = asBlend(color, from, to);
        if (miss >= least || (b === 0 && share > 0.8)) continue;
        least = miss;
        values[pixel] = share < 0.5 || b === 0 ? a : b;
      }
    }
  };
  for (let y = reach; y < height - reach; y++) {
    for (let x = reach; x < width - reach; x++) {
      const pixel = y * width + x;
      const own = first[pixel];
      if (!own) continue;
      if (isWide(first, pixel, reach) && isWide(first, pixel, reach * width)) continue;
      if (isEven(raster, x, y, softness)) continue;
      settle(pixel, own);
    }
  }
}

/** Colours that fade into each other with no edge between them are one part of the logo. */
function joinGradients({ data }: Raster, { values, width }: Labels, count: number, softness: number): void {
  const size = count + 1;
  const soft = new Int32Array(size * size);
  for (const step of [1, width]) {
    const span = step * softness;
    for (let pixel = span; pixel < values.length - span - step; pixel++) {
      const a = values[pixel] ?? 0;
      const b = values[pixel + step] ?? 0;
      if (a === b || !a || !b) continue;
      const pair = Math.max(a, b) * size + Math.min(a, b);
      soft[pair] = (soft[pair] ?? 0) + (gapBetween(data, pixel - span, pixel + step + span) < 36 ? 1 : -1);
    }
  }
  if (soft.every((votes) => votes <= 0)) return;
  let joined = Array.from({ length: size }, (_, label) => label);
  soft.forEach((votes, pair) => {
    if (votes <= 0) return;
    const ends = [joined[pair % size] ?? 0, joined[Math.floor(pair / size)] ?? 0];
    joined = joined.map((label) => (ends.includes(label) ? Math.min(...ends) : label));
  });
  for (let pixel = 0; pixel < values.length; pixel++) values[pixel] = joined[values[pixel] ?? 0] ?? 0;
}

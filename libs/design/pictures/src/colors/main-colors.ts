import { strideFor, type Raster } from '#ai/imaging';
import { asBlend, gap, gapBetween, gapTo, isVisible, rgbAt, type Rgb } from './rgb.js';

export interface MainColor {
  color: Rgb;
  /** Of the visible pixels. */
  share: number;
}

const EVEN = 12;
const SAME_COLOR = 26;
const MAX_COLORS = 16;

/** True inside an area of one colour, and false on the blends along its edges. */
export function isEven({ data, width, height }: Raster, x: number, y: number, reach: number): boolean {
  if (x < reach || y < reach || x >= width - reach || y >= height - reach) return false;
  const pixel = y * width + x;
  return (
    gapBetween(data, pixel, pixel - reach) <= EVEN &&
    gapBetween(data, pixel, pixel + reach) <= EVEN &&
    gapBetween(data, pixel, pixel - reach * width) <= EVEN &&
    gapBetween(data, pixel, pixel + reach * width) <= EVEN
  );
}

/** The colours that a picture was drawn in, most first, without the blends between them. */
export function mainColorsOf(raster: Raster, reach = 2): MainColor[] {
  const { data, width, height } = raster;
  const stride = strideFor(raster, 40_000);
  const even: number[] = [];
  const uneven: number[] = [];
  for (let y = 0; y < height; y += stride)
    for (let x = 0; x < width; x += stride)
      if (isVisible(data, y * width + x)) (isEven(raster, x, y, reach) ? even : uneven).push(y * width + x);

  const visible = even.length + uneven.length;
  const found = clustersOf(data, even, visible).filter(({ share }) => share >= 0.002);
  // Fine lines have no even inside. They count when no blend of the other colours explains them.
  const isNew = (color: Rgb): boolean =>
    found.every((a, at) => found.slice(at).every((b) => asBlend(color, a.color, b.color).miss > 60));
  const [commonest] = found;
  const fine = clustersOf(data, uneven, visible).filter(({ share }) => share >= 0.001);
  if (commonest) fine.sort((a, b) => gap(b.color, commonest.color) - gap(a.color, commonest.color));
  for (const cluster of fine) if (found.length < MAX_COLORS && isNew(cluster.color)) found.push(cluster);
  return found.sort((a, b) => b.share - a.share).slice(0, MAX_COLORS);
}

function clustersOf(data: Uint8Array, pixels: number[], total: number): MainColor[] {
  const bins = new Map<number, { sum: [number, number, number]; count: number }>();
  for (const pixel of pixels) {
    const color = rgbAt(data, pixel);
    const key = ((color[0] >> 4) << 8) | (color[1] & 0xf0) | (color[2] >> 4);
    let bin = bins.get(key);
    if (!bin) bins.set(key, (bin = { sum: [0, 0, 0], count: 0 }));
    bin.sum[0] += color[0];
    bin.sum[1] += color[1];
    bin.sum[2] += color[2];
    bin.count++;
  }
  const clusters: MainColor[] = [];
  for (const { sum, count } of [...bins.values()].sort((a, b) => b.count - a.count)) {
    const color: Rgb = [Math.round(sum[0] / count), Math.round(sum[1] / count), Math.round(sum[2] / count)];
    const same = clusters.find((cluster) => gap(cluster.color, color) <= SAME_COLOR);
    if (same) same.share += count / total;
    else clusters.push({ color, share: count / total });
  }
  return clusters.sort((a, b) => b.share - a.share);
}

/** Tells photos and painted art from logos. A logo is even areas and hard edges; a photo is mostly shading. */
export function isShaded(raster: Raster, backdrop: Rgb | null): boolean {
  const { data, width, height } = raster;
  const reach = Math.max(2, Math.round(Math.max(width, height) / 128));
  const stride = strideFor(raster, 12_000);
  const around = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => (y * width + x) * reach));
  let even = 0;
  let shaded = 0;
  let counted = 0;
  for (let y = reach; y < height - reach; y += stride) {
    for (let x = reach; x < width - reach; x += stride) {
      const pixel = y * width + x;
      if (!isVisible(data, pixel) || (backdrop && gapTo(data, pixel, backdrop) <= SAME_COLOR)) continue;
      let change = 0;
      for (const step of around)
        change = Math.max(
          change,
          isVisible(data, pixel + step) ? gapBetween(data, pixel, pixel + step) : 255,
        );
      counted++;
      if (change <= 8) even++;
      else if (change <= 56) shaded++;
    }
  }
  if (shaded < counted * 0.2 || shaded < even * 0.3) return false;
  // Noise looks like shading, but leaves the pixels near a few colours.
  const colors = mainColorsOf(raster).filter(({ color }) => !backdrop || gap(color, backdrop) > SAME_COLOR);
  const shareOf = (some: MainColor[]): number => some.reduce((sum, { share }) => sum + share, 0);
  return shareOf(colors.slice(0, 4)) < shareOf(colors) * 0.97 || colors.length > 4;
}

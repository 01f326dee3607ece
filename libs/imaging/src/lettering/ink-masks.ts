import type { Raster } from '../pixels/raster.js';

/** One byte a pixel: 0 where there may be a letter, 255 elsewhere. */
export type Mask = Raster;

type Rgba = [number, number, number, number];

const MAX_INKS = 4;
const SAME_INK = 48;

/**
 * Guesses at which pixels are the letters, the likeliest first. Lettering may be outlined, shadowed or
 * set on artwork, so no one threshold finds it; but it is nearly always one colour that keeps off the border.
 */
export function* inkMasks(strip: Raster): Generator<Mask> {
  const inks = mainColors(strip);
  const candidates = inks
    .map((ink) => {
      const gap = Math.min(
        ...inks.filter((other) => other !== ink).map((other) => distance(ink, other)),
        255,
      );
      return maskOf(strip, (pixel) => 255 * (distance(pixel, ink) / Math.max(gap, 64) - 0.25) * 2);
    })
    .map((mask) => ({ mask, border: inkOnBorder(mask) }))
    .filter(({ border }) => border < 0.5)
    .sort((a, b) => a.border - b.border);
  for (const { mask } of candidates) yield mask;

  const [background] = inks;
  if (background) yield maskOf(strip, (pixel) => 320 - 2 * distance(pixel, background));
  yield greyMask(strip, 255);
}

/** The picture in grey, laid on a plain backdrop. */
export function greyMask(raster: Raster, backdrop: number): Mask {
  return maskOf(raster, ([r, g, b, alpha]) => 0.3 * r + 0.59 * g + 0.11 * b + backdrop * (1 - alpha / 255));
}

function maskOf(raster: Raster, shade: (pixel: Rgba) => number): Mask {
  const data = new Uint8ClampedArray(raster.width * raster.height);
  for (let index = 0; index < data.length; index++) data[index] = shade(pixelAt(raster, index));
  return { data: new Uint8Array(data.buffer), width: raster.width, height: raster.height };
}

/** Premultiplied, so that all see-through pixels are one colour. */
function pixelAt({ data }: Raster, index: number): Rgba {
  const at = index * 4;
  const alpha = data[at + 3] ?? 0;
  const weight = alpha / 255;
  return [(data[at] ?? 0) * weight, (data[at + 1] ?? 0) * weight, (data[at + 2] ?? 0) * weight, alpha];
}

function distance(a: Rgba, b: Rgba): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2 + (a[3] - b[3]) ** 2);
}

function mainColors(strip: Raster): Rgba[] {
  const size = strip.width * strip.height;
  const stride = Math.ceil(size / 8000);
  const bins = new Map<number, { color: Rgba; count: number }>();
  for (let index = 0; index < size; index += stride) {
    const color = pixelAt(strip, index);
    const key = color.reduce((bits, channel) => (bits << 4) | (channel >> 4), 0);
    const bin = bins.get(key) ?? { color, count: 0 };
    bin.count += stride;
    bins.set(key, bin);
  }
  const colors: Rgba[] = [];
  for (const { color, count } of [...bins.values()].sort((a, b) => b.count - a.count)) {
    if (colors.length === MAX_INKS || count < size * 0.015) break;
    if (colors.every((known) => distance(known, color) > SAME_INK)) colors.push(color);
  }
  return colors;
}

function inkOnBorder({ data, width, height }: Mask): number {
  let ink = 0;
  for (let x = 0; x < width; x++) {
    ink += Number((data[x] ?? 255) < 128) + Number((data[(height - 1) * width + x] ?? 255) < 128);
  }
  return ink / (2 * width);
}

import type { Raster } from '../pixels/raster.js';

/** One byte a pixel: 0 where there may be a letter, 255 elsewhere. */
export type Mask = Raster;

type Rgba = [number, number, number, number];

const MAX_INKS = 4;
const SAME_INK = 48;
const MIN_INK_SHARE = 0.002;

/**
 * Guesses at which pixels are the letters, the likeliest first. Lettering may be outlined, shadowed or
 * set on artwork, so no one threshold finds it; but it is nearly always one colour that keeps off the border.
 */
export function* inkMasks(picture: Raster): Generator<Mask> {
  const inks = mainColors(picture);
  const candidates = inks
    .map((ink) => {
      const gap = Math.min(
        ...inks.filter((other) => other !== ink).map((other) => distance(ink, other)),
        255,
      );
      const mask = maskOf(picture, (pixel) => 255 * (distance(pixel, ink) / Math.max(gap, 64) - 0.25) * 2);
      const inner = withoutBorderInk(mask);
      return { mask, inner, size: inkShare(inner), border: inkOnBorder(mask) };
    })
    .sort((a, b) => a.border - b.border || b.size - a.size);
  for (const { mask, inner, size, border } of candidates) {
    if (size > MIN_INK_SHARE) yield inner;
    // Letters that touch a frame or the next line went with it.
    if (border < 0.5 && inkShare(mask) > size * 1.1) yield mask;
  }

  const [background] = inks;
  if (background) yield maskOf(picture, (pixel) => 320 - 2 * distance(pixel, background));
  yield greyMask(picture, 255);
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

function mainColors(picture: Raster): Rgba[] {
  const size = picture.width * picture.height;
  const stride = Math.ceil(size / 8000);
  const bins = new Map<number, { color: Rgba; count: number }>();
  for (let index = 0; index < size; index += stride) {
    const color = pixelAt(picture, index);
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

function inkShare({ data }: Mask): number {
  return data.reduce((count, shade) => count + Number(shade < 128), 0) / data.length;
}

/** Wipes whatever is joined to the border: artwork or background in the letters' own colour. */
function withoutBorderInk({ data: original, width, height }: Mask): Mask {
  const data = original.slice();
  const pending: number[] = [];
  const wipe = (index: number): void => {
    const shade = data[index] ?? 255;
    if (shade === 255) return;
    data[index] = 255;
    if (shade < 128) pending.push(index);
  };
  for (let x = 0; x < width; x++) [x, (height - 1) * width + x].forEach(wipe);
  for (let y = 0; y < height; y++) [y * width, (y + 1) * width - 1].forEach(wipe);
  for (let index = pending.pop(); index !== undefined; index = pending.pop()) {
    for (const step of [-1, 1, -width, width]) wipe(index + step);
  }
  return { data, width, height };
}

import type { Raster } from './raster.js';

export interface Edges {
  /** The share of places where anything changes. Near 0 for a flat colour or a smooth gradient. */
  detail: number;
  /** How much of the strongest edges' contrast is reached within one pixel: 1 is crisp, under 0.25 blurred. */
  sharpness: number;
}

const SPAN = 8;
const VISIBLE_CHANGE = 16;

/** Compares neighbours with pixels further apart, so that the result does not depend on contrast. */
export function measureEdges({ data, width, height }: Raster): Edges {
  const near = new Uint32Array(256);
  const far = new Uint32Array(256);
  let total = 0;
  const pixels = new DataView(data.buffer, data.byteOffset, data.length);
  const walk = (start: number, step: number, length: number): void => {
    for (let index = 0, at = start; index + SPAN < length; index++, at += step) {
      // Most of a design is flat.
      const own = pixels.getInt32(at);
      if (own !== pixels.getInt32(at + step)) tally(near, difference(data, at, at + step));
      if (own !== pixels.getInt32(at + step * SPAN)) tally(far, difference(data, at, at + step * SPAN));
      total++;
    }
  };
  const lineGap = Math.max(1, Math.round(Math.min(width, height) / 96));
  for (let y = 0; y < height; y += lineGap) walk(y * width * 4, 4, width);
  for (let x = 0; x < width; x += lineGap) walk(x * 4, width * 4, height);

  const changed = far.subarray(VISIBLE_CHANGE).reduce((sum, count) => sum + count, 0);
  if (changed === 0) return { detail: 0, sharpness: 0 };
  // One edge shows in SPAN of the far differences and in one of the near ones.
  const strongest = Math.max(1, changed / SPAN / 10);
  return {
    detail: changed / total,
    sharpness: Math.min(1, meanOfTop(near, strongest) / meanOfTop(far, strongest * SPAN)),
  };
}

function tally(histogram: Uint32Array, value: number): void {
  histogram[value] = (histogram[value] ?? 0) + 1;
}

/** The largest change in any channel, with colour weighted by opacity. */
function difference(data: Uint8Array, a: number, b: number): number {
  const alphaA = data[a + 3] ?? 0;
  const alphaB = data[b + 3] ?? 0;
  let largest = Math.abs(alphaA - alphaB) * 255;
  for (let channel = 0; channel < 3; channel++) {
    largest = Math.max(
      largest,
      Math.abs((data[a + channel] ?? 0) * alphaA - (data[b + channel] ?? 0) * alphaB),
    );
  }
  return (largest / 255) | 0;
}

function meanOfTop(histogram: Uint32Array, count: number): number {
  let left = count;
  let sum = 0;
  for (let value = 255; value > 0 && left > 0; value--) {
    const taken = Math.min(left, histogram[value] ?? 0);
    sum += taken * value;
    left -= taken;
  }
  return sum / count;
}

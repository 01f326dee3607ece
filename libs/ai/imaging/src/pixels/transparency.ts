import { strideFor, type Raster } from './raster.js';

export interface Transparency {
  /** The share of the picture that is see-through. */
  clear: number;
  /** The share of the outermost pixels that is solid: where artwork runs off the edge. */
  solidBorder: number;
}

export function measureTransparency(raster: Raster): Transparency {
  const { data, width, height } = raster;
  const alpha = (x: number, y: number): number => data[(y * width + x) * 4 + 3] ?? 0;
  const stride = strideFor(raster, 30_000);
  let clear = 0;
  let sampled = 0;
  for (let y = 0; y < height; y += stride) {
    for (let x = 0; x < width; x += stride, sampled++) if (alpha(x, y) < 32) clear++;
  }
  let solid = 0;
  for (let x = 0; x < width; x++) solid += Number(alpha(x, 0) > 127) + Number(alpha(x, height - 1) > 127);
  for (let y = 0; y < height; y++) solid += Number(alpha(0, y) > 127) + Number(alpha(width - 1, y) > 127);
  return { clear: clear / sampled, solidBorder: solid / (2 * (width + height)) };
}

import { converter, type Oklch } from 'culori';
import { strideFor, type Raster } from './raster.js';

export interface PaletteEntry {
  color: Oklch;
  /** Of the visible pixels. */
  share: number;
}

const toOklch = converter('oklch');

/** The visible colours, grouped by their top four bits a channel, the most common first. */
export function paletteOf(raster: Raster): PaletteEntry[] {
  const { data, width, height } = raster;
  const stride = strideFor(raster, 60_000);
  const binAt = (at: number): number =>
    (((data[at] ?? 0) >> 4) << 8) | ((data[at + 1] ?? 0) & 0xf0) | ((data[at + 2] ?? 0) >> 4);
  const bins = new Map<number, { r: number; g: number; b: number; count: number }>();
  let visible = 0;
  for (let y = 0; y < height; y += stride) {
    for (let x = 0; x < width; x += stride) {
      const at = (y * width + x) * 4;
      if ((data[at + 3] ?? 0) < 128) continue;
      const key = binAt(at);
      let bin = bins.get(key);
      if (!bin) bins.set(key, (bin = { r: 0, g: 0, b: 0, count: 0 }));
      bin.r += data[at] ?? 0;
      bin.g += data[at + 1] ?? 0;
      bin.b += data[at + 2] ?? 0;
      bin.count++;
      visible++;
    }
  }
  return [...bins.values()]
    .sort((a, b) => b.count - a.count)
    .map(({ r, g, b, count }) => ({
      color: toOklch({ mode: 'rgb', r: r / count / 255, g: g / count / 255, b: b / count / 255 }),
      share: count / visible,
    }));
}

/**
 * The share of the picture that a person would call by the colour's name: the same hue, in a shade that
 * is not far off. `slack` above 1 allows for a picture that was asked to be paler or darker.
 */
export function shareOfColor(palette: PaletteEntry[], hex: string, slack = 1): number {
  const wanted = toOklch(hex);
  if (!wanted) return 0;
  return palette.reduce((sum, { color, share }) => sum + (isShadeOf(wanted, color, slack) ? share : 0), 0);
}

function isShadeOf(wanted: Oklch, seen: Oklch, slack: number): boolean {
  const lightnessGap = Math.abs(wanted.l - seen.l);
  // Greys, black, white and cream have no hue to speak of. The darkest shades all look black.
  if (wanted.c < 0.045)
    return seen.c < 0.06 && (lightnessGap < 0.13 * slack || Math.max(wanted.l, seen.l) < 0.32);
  const hueGap = Math.abs((((wanted.h ?? 0) - (seen.h ?? 0) + 540) % 360) - 180);
  return hueGap < 22 && lightnessGap < 0.2 * slack && seen.c > (wanted.c * 0.4) / slack;
}

import type { Raster } from '#ai/imaging';
import { mainColorsOf } from '../colors/main-colors.js';
import { asBlend, gap, gapTo, rgbAt, type Rgb } from '../colors/rgb.js';
import { distancesTo, STEP } from '../distances.js';
import { borderOf } from './backdrop.js';

const PHOTO_TOLERANCE = 20;
const DIRECTIONS = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y }))).filter(({ x, y }) => x || y);

/**
 * A copy with the backdrop clear, or null when nothing else is there. A logo loses it everywhere; a photo only
 * where it connects to the edge, so that the white of an eye stays. `softness` is the width of an edge in pixels.
 */
export function clearBackdrop(raster: Raster, backdrop: Rgb, isPhoto: boolean, softness = 2): Raster | null {
  const { data, width, height } = raster;
  const tolerance = isPhoto ? PHOTO_TOLERANCE : toleranceFor(raster, backdrop);
  const plain = new Uint8Array(width * height);
  for (let pixel = 0; pixel < plain.length; pixel++)
    if (gapTo(data, pixel, backdrop) <= tolerance || data[pixel * 4 + 3] === 0) plain[pixel] = 1;
  const gone = isPhoto ? connectedToEdge(plain, raster) : plain;
  if (!gone.includes(0)) return null;

  const cleared = { data: new Uint8Array(data), width, height };
  const depth = distancesTo(gone, width);
  for (let pixel = 0; pixel < gone.length; pixel++) {
    if (gone[pixel]) cleared.data[pixel * 4 + 3] = 0;
    else if ((depth[pixel] ?? 0) <= softness * STEP + 1)
      unblend(raster, pixel, backdrop, softness + 1, cleared.data);
  }
  return cleared;
}

/** As much as the logo's palest colour allows, since JPEG leaves a haze around every edge. */
function toleranceFor(raster: Raster, backdrop: Rgb): number {
  const gaps = mainColorsOf(raster).map(({ color }) => gap(color, backdrop));
  return Math.min(56, ...gaps.filter((value) => value > 20).map((value) => value / 3));
}

function connectedToEdge(plain: Uint8Array, raster: Raster): Uint8Array {
  const { width } = raster;
  const reached = new Uint8Array(plain.length);
  const pending = new Int32Array(plain.length);
  let count = 0;
  const visit = (pixel: number): void => {
    if (plain[pixel] !== 1 || reached[pixel]) return;
    reached[pixel] = 1;
    pending[count++] = pixel;
  };
  borderOf(raster).forEach(visit);
  while (count > 0) {
    const pixel = pending[--count] ?? 0;
    if (pixel % width > 0) visit(pixel - 1);
    if (pixel % width < width - 1) visit(pixel + 1);
    if (pixel >= width) visit(pixel - width);
    if (pixel < plain.length - width) visit(pixel + width);
  }
  return reached;
}

/** An edge pixel is part artwork and part backdrop. It takes the artwork's own colour, and is that part solid. */
function unblend(
  { data, width, height }: Raster,
  pixel: number,
  backdrop: Rgb,
  reach: number,
  out: Uint8Array,
): void {
  const color = rgbAt(data, pixel);
  const left = pixel % width;
  const top = (pixel - left) / width;
  let pure = color;
  let solid = 1;
  let furthest = gap(color, backdrop);
  for (const direction of DIRECTIONS) {
    for (let step = 1; step <= reach; step++) {
      const x = left + direction.x * step;
      const y = top + direction.y * step;
      if (x < 0 || y < 0 || x >= width || y >= height) break;
      const away = gapTo(data, y * width + x, backdrop);
      if (away <= furthest) continue;
      const other = rgbAt(data, y * width + x);
      const { share, miss } = asBlend(color, backdrop, other);
      // JPEG smears hue across an edge, so a blend may miss by a good deal.
      if (miss > 20 + away / 6) continue;
      pure = other;
      solid = share;
      furthest = away;
    }
  }
  out.set(pure, pixel * 4);
  out[pixel * 4 + 3] = Math.round(
    (data[pixel * 4 + 3] ?? 0) * Math.min(1, Math.max(0, (solid - 0.15) / 0.7)),
  );
}

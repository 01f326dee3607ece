import type { Warning } from '#engine/contracts';
import { borderColorOf, borderOf } from './border.js';
import { fromRgba, rgbaOf, type Rgba } from './convert.js';

/** Distances from the backdrop's colour, in the channel that differs most. */
const SAME_COLOR = 24;
const FULLY_ARTWORK = 96;
const PLAIN_BORDER_SHARE = 0.7;

/**
 * Clears the plain backdrop around the artwork. Only what connects to the edge goes, so the white of an
 * eye stays. A picture that is already clear is left as it is.
 */
export async function cutOut(png: Uint8Array): Promise<{ png: Uint8Array; warnings: Warning[] }> {
  const image = await rgbaOf(png);
  const { data } = image;
  const border = borderOf(image);
  if (border.filter((pixel) => (data[pixel * 4 + 3] ?? 0) < 32).length > border.length / 2)
    return { png, warnings: [] };

  const [red, green, blue] = borderColorOf(image);
  const distance = (pixel: number): number =>
    Math.max(
      Math.abs((data[pixel * 4] ?? 0) - red),
      Math.abs((data[pixel * 4 + 1] ?? 0) - green),
      Math.abs((data[pixel * 4 + 2] ?? 0) - blue),
    );
  const seeds = border.filter((pixel) => distance(pixel) <= SAME_COLOR);
  if (seeds.length < border.length * PLAIN_BORDER_SHARE) {
    const detail = 'The model gives no transparency, and its background was not plain enough to cut out.';
    return { png, warnings: [{ code: 'background_kept', detail }] };
  }
  clearFrom(seeds, image, distance);
  const detail =
    'The model gives no transparency, so its plain background was cut out. Check the edges and any enclosed gaps.';
  return { png: await fromRgba(image).png().toBuffer(), warnings: [{ code: 'background_cut_out', detail }] };
}

/** A flood fill. The pixels where it stops are blends of artwork and backdrop, and become partly clear. */
function clearFrom(
  seeds: number[],
  { data, width, height }: Rgba,
  distance: (pixel: number) => number,
): void {
  const seen = new Uint8Array(width * height);
  const pending: number[] = [];
  const visit = (pixel: number): void => {
    if (seen[pixel] !== 0) return;
    seen[pixel] = 1;
    const share = (distance(pixel) - SAME_COLOR) / (FULLY_ARTWORK - SAME_COLOR);
    data[pixel * 4 + 3] = Math.round(255 * Math.min(1, Math.max(0, share)));
    if (share <= 0) pending.push(pixel);
  };
  for (const pixel of seeds) visit(pixel);
  for (let pixel = pending.pop(); pixel !== undefined; pixel = pending.pop()) {
    if (pixel % width > 0) visit(pixel - 1);
    if (pixel % width < width - 1) visit(pixel + 1);
    if (pixel >= width) visit(pixel - width);
    if (pixel < width * (height - 1)) visit(pixel + width);
  }
}

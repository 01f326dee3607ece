import { setImmediate as breathe } from 'node:timers/promises';
import sharp from 'sharp';

type Rgb = [number, number, number];

const PIXELS_PER_TURN = 200_000;

const gap = (a: Rgb, b: Rgb): number => Math.hypot(a[0] - b[0], 1.3 * (a[1] - b[1]), 0.8 * (a[2] - b[2]));
const rgbAt = (data: Buffer, at: number): Rgb => [
  data.readUInt8(at),
  data.readUInt8(at + 1),
  data.readUInt8(at + 2),
];
const binAt = (data: Buffer, at: number): number =>
  (((data[at] ?? 0) >> 3) << 10) | (((data[at + 1] ?? 0) >> 3) << 5) | ((data[at + 2] ?? 0) >> 3);

/** Up to `most` colours that really occur in RGBA pixels: the commonest, then the most missed. */
function mainColors(rgba: Buffer, most: number, leastGap: number): Rgb[] {
  const stride = 4 * (Math.floor(rgba.length / 4 / 15_000) | 1);
  const bins = new Map<number, { color: Rgb; count: number; gap: number }>();
  for (let at = 0; at < rgba.length; at += stride) {
    if ((rgba[at + 3] ?? 0) < 128) continue;
    const bin = bins.get(binAt(rgba, at)) ?? { color: rgbAt(rgba, at), count: 0, gap: 500 };
    bin.count++;
    bins.set(binAt(rgba, at), bin);
  }
  const chosen: Rgb[] = [];
  let open = [...bins.values()];
  while (chosen.length < most && open.length > 0) {
    const { color } = open.reduce((a, b) => (b.count * b.gap ** 2 > a.count * a.gap ** 2 ? b : a));
    chosen.push(color);
    for (const bin of open) bin.gap = Math.min(bin.gap, gap(bin.color, color));
    open = open.filter((bin) => bin.gap > leastGap);
  }
  return chosen;
}

/** Reduces RGBA pixels in place to at most `most` solid colours. sharp only offers 2, 4, 16 or 256. */
export async function quantize(rgba: Buffer, most: number): Promise<void> {
  const palette = mainColors(rgba, most, 14);
  const nearest = new Uint32Array(1 << 15);
  for (let at = 0; at < rgba.length; at += 4) {
    if (at % (4 * PIXELS_PER_TURN) === 0) await breathe();
    if ((rgba[at + 3] ?? 0) < 128 || palette.length === 0) {
      rgba.writeUInt32BE(0, at);
      continue;
    }
    const bin = binAt(rgba, at);
    if (nearest[bin] === 0) {
      const seen = rgbAt(rgba, at);
      const [r, g, b] = palette.reduce((best, next) => (gap(next, seen) < gap(best, seen) ? next : best));
      nearest[bin] = (r << 24) | (g << 16) | (b << 8) | 255;
    }
    rgba.writeUInt32BE(nearest[bin] ?? 0, at);
  }
}

/** Up to five colours of a picture as `#rrggbb`, the most prominent first. */
export async function paletteOf(image: Uint8Array): Promise<string[]> {
  const rgba = await sharp(image)
    .resize(80, 80, { fit: 'fill', kernel: 'nearest' })
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer();
  return mainColors(rgba, 5, 48).map((rgb) => `#${Buffer.from(rgb).toString('hex')}`);
}

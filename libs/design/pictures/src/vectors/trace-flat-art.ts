import { setImmediate as nextTurn } from 'node:timers/promises';
import sharp from 'sharp';
import type { Size } from '#ai/contracts';
import { decodePicture, unlikenessOf, type Picture, type Raster } from '#ai/imaging';
import { hasClearSurround } from '../background/backdrop.js';
import { isShaded } from '../colors/main-colors.js';
import { hexOf } from '../colors/rgb.js';
import { labelColors } from '../inks/label-colors.js';
import type { InkPath } from '../inks/reduce-to-inks.js';
import { trace } from '../inks/trace.js';

export interface TracedArt extends Size {
  /** From back to front, in the pixels of that size. */
  paths: InkPath[];
}

const TRACED_EDGE = 1536;
/**
 * The paths stand in for a picture that was approved, so they must pass for it. At this size an edge that has
 * moved by a hair no longer shows, and a lost eye still does.
 */
const LIKE = { edge: 192, mean: 6, marked: 0.0001 };
const GLANCE_EDGE = 512;

/** A picture of a few flat colours as paths. Undefined for any other, and where the paths would not look like it. */
export async function traceFlatArt(bytes: Uint8Array): Promise<TracedArt | undefined> {
  const glance = await decodePicture(bytes, GLANCE_EDGE);
  if (isShaded(glance, null)) return undefined;
  const { data, width, height } = await enlarged(bytes, glance);
  const softness = Math.max(2, Math.round((1.5 * width) / glance.original.width));
  const { labels, colors } = labelColors({ data, width, height }, softness);

  // Each colour also lies under all that come after it, so that no seam of bare cloth shows between two.
  const paths: InkPath[] = [];
  for (const [index, color] of colors.entries()) {
    if (!labels.values.includes(index + 1)) continue;
    // A lease is renewed each second, which needs the event loop.
    await nextTurn();
    const values = labels.values.map((label) => Number(label > index));
    paths.push({ ink: hexOf(color), d: trace({ values, width, height }, 1, 1, { x: 1, y: 1 }) });
  }

  const markup = paths.map(({ ink, d }) => `<path fill="${ink}" d="${d}"/>`).join('');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${markup}</svg>`;
  const drawn = await sharp(Buffer.from(svg), { unlimited: true }).png({ compressionLevel: 1 }).toBuffer();
  const { mean, marked } = await unlikenessOf(bytes, drawn, LIKE.edge);
  return mean <= LIKE.mean && marked <= LIKE.marked ? { paths, width, height } : undefined;
}

async function enlarged(bytes: Uint8Array, glance: Picture): Promise<Raster> {
  const { width: across, height: down } = glance.original;
  const zoom = TRACED_EDGE / Math.max(across, down);
  const [width = 1, height = 1] = [across, down].map((edge) => Math.max(1, Math.round(edge * zoom)));
  // A cut-out touches its frame, where resizing would smear it outwards unless it has a clear margin.
  const margin = hasClearSurround(glance) ? 2 : 0;
  const rim = Math.round(margin * zoom);
  const framed = await sharp(bytes)
    .toColourspace('srgb')
    .ensureAlpha()
    .extend({ top: margin, left: margin, bottom: margin, right: margin, background: '#0000' })
    .raw()
    .toBuffer();
  const data = await sharp(framed, {
    raw: { width: across + 2 * margin, height: down + 2 * margin, channels: 4 },
  })
    .resize(width + 2 * rim, height + 2 * rim, { fit: 'fill', kernel: 'mitchell' })
    .extract({ left: rim, top: rim, width, height })
    .raw()
    .toBuffer();
  return { data, width, height };
}

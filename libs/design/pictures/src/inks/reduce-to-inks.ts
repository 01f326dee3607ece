import sharp from 'sharp';
import { decodePicture, type Picture, type Raster } from '#ai/imaging';
import { backdropOf } from '../background/backdrop.js';
import { clearBackdrop } from '../background/clear-backdrop.js';
import { isShaded } from '../colors/main-colors.js';
import { distance, labOf } from '../colors/rgb.js';
import { inkLogo, type Press } from './ink-logo.js';
import { screenPhoto, thresholdPhoto } from './ink-photo.js';
import type { Labels } from './regions.js';
import { thicken } from './thicken.js';
import { trace } from './trace.js';

export interface InkOptions {
  inks: string[];
  /** The cloth, which is a free colour. */
  ground: string;
  /** The finest mark that the process holds, in the picture's pixels. */
  finest: number;
}

export interface InkPath {
  ink: string;
  /** Absolute path data in the picture's pixels, for the nonzero rule. */
  d: string;
}

/** Whatever its size, a logo is traced at this long edge: a pixel is 0.3 mm on a 12 inch print. */
const TRACED_EDGE = 1024;
const THRESHOLD_EDGE = 400;
/** Lines along a screen's long edge. With fewer, a photo is easier to recognise as plain shapes. */
const SCREEN_LINES = { least: 48, most: 130 };

/** The picture as flat filled paths in at most these inks. An ink that it has no use for is left out. */
export async function reduceToInks(bytes: Uint8Array, options: InkOptions): Promise<InkPath[]> {
  if (options.inks.length === 0) throw new RangeError('A picture needs at least one ink.');
  const ground = labOf(options.ground);
  const offered = [...new Set(options.inks)];
  const showing = offered.filter((ink) => distance(labOf(ink), ground) > 0.04);
  const inks = showing.length > 0 ? showing : offered;
  const press = { inks: inks.map(labOf), ground };

  const picture = await decodePicture(bytes, TRACED_EDGE);
  const reduce = isShaded(picture, backdropOf(picture)) ? reducePhoto : reduceLogo;
  const paths = await reduce(picture, press, options.finest);
  return inks.map((ink, index) => ({ ink, d: paths[index] ?? '' })).filter(({ d }) => d !== '');
}

async function reduceLogo(picture: Picture, press: Press, finest: number): Promise<string[]> {
  const backdrop = backdropOf(picture);
  const cleared = (backdrop && clearBackdrop(picture, backdrop, false)) ?? picture;
  const zoom = TRACED_EDGE / Math.max(picture.width, picture.height);
  const raster = zoom > 1 ? await resized(cleared, picture.width * zoom, picture.height * zoom) : cleared;
  const fine = (finest * raster.width) / picture.original.width;
  return traceInks(inkLogo(raster, press, fine, Math.max(2, Math.round(1.5 * zoom))), press, picture, fine);
}

async function reducePhoto(picture: Picture, press: Press, finest: number): Promise<string[]> {
  const { width, height } = picture.original;
  const long = Math.max(width, height);
  const pitch = Math.max(3.5 * finest, long / SCREEN_LINES.most);
  if (long / pitch >= SCREEN_LINES.least) {
    const cells = await resized(
      picture,
      Math.floor(width / Math.max(finest, pitch / 2.5)),
      Math.floor(height / pitch),
    );
    return screenPhoto(cells, press, { x: width / cells.width, y: height / cells.height }, finest);
  }
  const zoom = THRESHOLD_EDGE / long;
  const raster = await resized(picture, width * zoom, height * zoom, (finest * zoom) / 3);
  return traceInks(thresholdPhoto(raster, press), press, picture, finest * zoom);
}

function traceInks(labels: Labels, { inks }: Press, { original }: Picture, finest: number): string[] {
  const scale = { x: original.width / labels.width, y: original.height / labels.height };
  const used = inks.map((_, index) => index + 1).filter((ink) => labels.values.includes(ink));
  // Tracing blurs, and would lose a line under two and a half pixels.
  for (const ink of used) thicken(labels, ink, Math.max(2.5, finest));
  return inks.map((_, index) => trace(labels, index + 1, finest, scale));
}

async function resized(raster: Raster, width: number, height: number, blur = 0): Promise<Raster> {
  const size = { width: Math.max(1, Math.round(width)), height: Math.max(1, Math.round(height)) };
  const data = await sharp(raster.data, { raw: { width: raster.width, height: raster.height, channels: 4 } })
    .resize({ ...size, fit: 'fill', kernel: 'mitchell' })
    .blur(blur >= 0.3 && Math.min(blur, 50))
    .raw()
    .toBuffer();
  return { data, ...size };
}

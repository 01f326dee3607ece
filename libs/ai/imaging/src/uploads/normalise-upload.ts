import pLimit from 'p-limit';
import sharp, { type Sharp } from 'sharp';
import { CairnError } from '#engine/contracts';
import { BackgroundWorker } from '../background-worker.js';
import { ACCEPTED_FORMATS, sniffFormat, type ImageFormat } from './sniff.js';
import { drawSvg } from './svg/draw-svg.js';
import { readSvgText } from './svg/svg-text.js';

export const MAX_UPLOAD_BYTES = 25 * 1024 * 1024;
const MAX_UPLOAD_PIXELS = 100_000_000;
/** No provider takes a larger reference, and a larger PNG would outgrow the upload that it came from. */
const MAX_STORED_EDGE = 4096;

export interface NormalisedImage {
  bytes: Uint8Array;
  media_type: string;
  width: number;
  height: number;
}

interface DecodedHeic {
  width: number;
  height: number;
  data: Uint8ClampedArray | null;
}

const heicDecoder = new BackgroundWorker('heic.js', { timeoutMs: 60_000, idleMs: 10_000 });
/** A small file can take 900 MB to decode, so large pictures go one at a time. */
const inTurn = pLimit(1);
const LARGE_PIXELS = 16_000_000;
const remedy = `Send a ${ACCEPTED_FORMATS.join(', ').replace(/, (\w+)$/, ' or $1')} picture of at most 25 MB and 100 megapixels.`;

/** Turns a picture as people send it into an upright 8-bit sRGB JPEG or PNG with no metadata. */
export async function normaliseUpload(bytes: Uint8Array): Promise<NormalisedImage> {
  const format = acceptedFormat(bytes);
  const svg = format === 'SVG' ? readSvgText(bytes) : undefined;
  if (svg) return { ...(await drawSvg(svg, MAX_STORED_EDGE)), media_type: 'image/png' };
  try {
    if (format === 'GIF' && !endsLikeGif(bytes)) throw new Error('The trailer is missing.');
    const image = format === 'HEIC' ? await openHeic(bytes) : await open(bytes);
    const { width, height } = await image.metadata();
    return await (width * height > LARGE_PIXELS ? inTurn(encode, image, format) : encode(image, format));
  } catch (error) {
    if (error instanceof CairnError) throw error;
    throw new CairnError('upload_corrupt', `The ${format} file is cut off or damaged. ${remedy}`, {
      cause: error,
    });
  }
}

async function encode(image: Sharp, format: ImageFormat): Promise<NormalisedImage> {
  image
    .resize(MAX_STORED_EDGE, MAX_STORED_EDGE, { fit: 'inside', withoutEnlargement: true })
    .toColourspace('srgb');
  const photo = format === 'JPEG' || (format === 'HEIC' && (await image.stats()).isOpaque);
  const encoded = photo ? image.jpeg({ quality: 92, chromaSubsampling: '4:4:4' }) : image.png();
  const { data, info } = await encoded.toBuffer({ resolveWithObject: true });
  return { bytes: data, media_type: `image/${info.format}`, width: info.width, height: info.height };
}

function acceptedFormat(bytes: Uint8Array): ImageFormat {
  if (bytes.length === 0) throw new CairnError('upload_corrupt', `The file is empty. ${remedy}`);
  if (bytes.length > MAX_UPLOAD_BYTES)
    throw new CairnError('upload_too_large', `The file is larger than 25 MB. ${remedy}`);
  const format = sniffFormat(bytes);
  if (format && ACCEPTED_FORMATS.some((accepted) => accepted === format)) return format;
  const cause = format ? `${format} files are not accepted.` : 'The file is not a picture in a known format.';
  throw new CairnError('upload_unsupported', `${cause} ${remedy}`);
}

async function open(bytes: Uint8Array): Promise<Sharp> {
  // Cameras write files with harmless oddities, so a decoder's warning is no reason to refuse one.
  const image = sharp(bytes, { failOn: 'error', limitInputPixels: false, autoOrient: true });
  const { width, height } = await image.metadata();
  if (width * height > MAX_UPLOAD_PIXELS) throw tooManyPixels(width, height);
  return image;
}

/** sharp's builds carry no HEVC decoder. libheif applies the rotation, so no tag is applied on top. */
async function openHeic(bytes: Uint8Array): Promise<Sharp> {
  const { width, height, data } = await heicDecoder.run<DecodedHeic>({ bytes, maxPixels: MAX_UPLOAD_PIXELS });
  if (!data) throw tooManyPixels(width, height);
  return sharp(data, { raw: { width, height, channels: 4 } });
}

/** The decoder shows what it has of a GIF that was cut off, and reports nothing. */
function endsLikeGif(bytes: Uint8Array): boolean {
  const last = bytes.findLastIndex((byte) => byte > 0x20);
  return bytes[last] === 0x3b && bytes[last - 1] === 0;
}

function tooManyPixels(width: number, height: number): CairnError {
  return new CairnError(
    'upload_too_large',
    `The picture has ${width}×${height} pixels, more than 100 megapixels. ${remedy}`,
  );
}

import sharp from 'sharp';
import type { LetteringLine } from '#ai/contracts';
import { BackgroundWorker } from '../background-worker.js';
import type { Picture } from '../pixels/raster.js';
import { greyMask, inkMasks, thinned, type Mask } from './ink-masks.js';
import { cutStrip } from './strip.js';

export interface Reading {
  text: string;
  /** From 0 to 1. */
  confidence: number;
}

/** From here up, a reading is seldom wrong. */
const CONFIDENT = 0.9;

const ocr = new BackgroundWorker('ocr.js', { timeoutMs: 30_000, idleMs: 300_000 });

/** Readings of one line, the likeliest first. Each costs a pass of OCR, so stop at one that will do. */
export async function* readLine(picture: Picture, line: LetteringLine): AsyncGenerator<Reading> {
  const strip = cutStrip(picture, line, picture.width / picture.original.width);
  let clearest: { mask: Mask; confidence: number } | undefined;
  for (const mask of inkMasks(strip)) {
    const reading = await recognise(mask, 'line');
    if (reading.confidence > (clearest?.confidence ?? -1))
      clearest = { mask, confidence: reading.confidence };
    yield reading;
  }
  // Display faces are fatter and wider than the print that Tesseract learned from.
  if (!clearest || clearest.confidence >= CONFIDENT) return;
  const thin = thinned(clearest.mask);
  yield await recognise(thin, 'line');
  yield await recognise(thin, 'raw_line', 0.75);
  yield await recognise(clearest.mask, 'raw_line', 1.25);
}

/** Readings of all the text in a picture, for when nobody knows where it stands. */
export async function* readPicture(picture: Picture): AsyncGenerator<Reading> {
  yield await recognise(greyMask(picture, 255), 'scattered');
  for (const mask of inkMasks(picture)) yield await recognise(mask, 'scattered');
}

async function recognise(
  { data, width, height }: Mask,
  layout: 'line' | 'raw_line' | 'scattered',
  stretch = 1,
): Promise<Reading> {
  const image = await sharp(data, { raw: { width, height, channels: 1 } })
    .resize(Math.ceil(width * stretch), height, { fit: 'fill' })
    .extend({ top: 12, bottom: 12, left: 16, right: 16, background: 'white' })
    .toColourspace('b-w')
    .png({ compressionLevel: 1 })
    .toBuffer();
  return ocr.run<Reading>({ image, layout });
}

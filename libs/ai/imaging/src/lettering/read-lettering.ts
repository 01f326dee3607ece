import sharp from 'sharp';
import { BackgroundWorker } from '../background-worker.js';
import type { Picture } from '../pixels/raster.js';
import { greyMask, inkMasks, type Mask } from './ink-masks.js';

const ocr = new BackgroundWorker('ocr.js', { timeoutMs: 30_000, idleMs: 300_000 });

/** Readings of all the text in a picture, the likeliest first. Each costs a pass of OCR, so stop at one that will do. */
export async function* readPicture(picture: Picture): AsyncGenerator<string> {
  yield await recognise(greyMask(picture, 255));
  for (const mask of inkMasks(picture)) yield await recognise(mask);
}

async function recognise({ data, width, height }: Mask): Promise<string> {
  const image = await sharp(data, { raw: { width, height, channels: 1 } })
    .extend({ top: 12, bottom: 12, left: 16, right: 16, background: 'white' })
    .toColourspace('b-w')
    .png({ compressionLevel: 1 })
    .toBuffer();
  return ocr.run<string>({ image });
}

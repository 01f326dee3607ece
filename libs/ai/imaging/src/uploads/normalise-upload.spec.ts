import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import {
  cutOff,
  otherFormats,
  phonePhoto,
  pngClaiming,
  quadrantColors,
  QUADRANTS,
  quadrants,
} from '../testing/pictures.js';
import { MAX_UPLOAD_BYTES, normaliseUpload } from './normalise-upload.js';
import { looksLikeImage } from './sniff.js';

async function expectUpright(bytes: Uint8Array) {
  const image = await normaliseUpload(bytes);
  expect(image).toMatchObject({ width: 96, height: 64 });
  expect(await quadrantColors(image.bytes)).toEqual(QUADRANTS.colors);
  const { format, space, depth, exif, xmp, orientation } = await sharp(image.bytes).metadata();
  expect({ type: `image/${format}`, space, depth, exif, xmp, orientation }).toEqual({
    type: image.media_type,
    space: 'srgb',
    depth: 'uchar',
  });
  return image;
}

const svg = '\uFEFF<?xml version="1.0"?>\n<!-- a logo -->\n<svg xmlns="http://www.w3.org/2000/svg"/>';

describe('an upload', () => {
  it.each([1, 2, 3, 4, 5, 6, 7, 8])(
    'with orientation %i is turned upright once, and loses its location',
    async (orientation) => {
      const photo = await phonePhoto(orientation);
      expect(photo.includes('Test phone')).toBe(true);
      const { bytes } = await expectUpright(photo);
      await expectUpright(bytes);
    },
  );

  it.each(Object.entries(otherFormats))('as %s reads like a clean one', async (_, make) => {
    await expectUpright(await make());
  });

  it.each(Object.entries(otherFormats))('as %s is refused when cut off', async (_, make) => {
    await expect(normaliseUpload(cutOff(await make()))).rejects.toMatchObject({
      code: 'upload_corrupt',
      message: expect.stringContaining('cut off'),
    });
  });

  it('keeps its transparency', async () => {
    const { bytes } = await normaliseUpload(await quadrants().ensureAlpha(0.5).webp().toBuffer());
    expect((await sharp(bytes).stats()).isOpaque).toBe(false);
  });

  it('may have stray bytes between its parts and after its end, as cameras leave them', async () => {
    const jpeg = await quadrants().jpeg().toBuffer();
    const scan = jpeg.indexOf(Buffer.from([0xff, 0xda]));
    await expectUpright(
      Buffer.concat([
        jpeg.subarray(0, scan),
        Buffer.from([1, 2, 3]),
        jpeg.subarray(scan),
        Buffer.from('motion photo'),
      ]),
    );
  });

  it('is stored at 4096 pixels at most', async () => {
    const wide = await quadrants().resize(8192, 64, { fit: 'fill' }).png().toBuffer();
    expect(await normaliseUpload(wide)).toMatchObject({ width: 4096, height: 32 });
  });

  it.each([
    ['empty', () => new Uint8Array(), 'upload_corrupt', 'is empty'],
    ['over 25 MB', () => new Uint8Array(MAX_UPLOAD_BYTES + 1), 'upload_too_large', 'larger than 25 MB'],
    ['over 100 megapixels', () => pngClaiming(20_000, 5001), 'upload_too_large', '20000×5001'],
    ['a TIFF', () => quadrants().tiff().toBuffer(), 'upload_unsupported', 'TIFF files'],
    ['text', () => Buffer.from('hello'), 'upload_unsupported', 'not a picture'],
  ])('that is %s is refused with the cause and the accepted formats', async (_, make, code, cause) => {
    const refusal = normaliseUpload(await make());
    await expect(refusal).rejects.toMatchObject({ code, message: expect.stringContaining(cause) });
    await expect(refusal).rejects.toThrow('JPEG, PNG, WebP, AVIF, HEIC, GIF or SVG');
  });
});

it('tells pictures from documents', () => {
  expect(looksLikeImage(Buffer.from(svg))).toBe(true);
  for (const text of [
    '',
    'BMW service notes',
    '# Icons\nUse <svg> here',
    '<html><svg/></html>',
    'The ftyp box says heic',
    '\0\0\0\x14ftypisom\0\0\0\0mp41',
  ])
    expect(looksLikeImage(Buffer.from(text)), text).toBe(false);
});

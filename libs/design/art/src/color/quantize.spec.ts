import sharp from 'sharp';
import { expect, it } from 'vitest';
import { paletteOf } from './quantize.js';

const picture = (shapes: string) =>
  sharp(Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100">${shapes}</svg>`));

it("lists a picture's colours by area, and ignores what is transparent", async () => {
  const image = picture(
    '<rect width="10" height="100" fill="#ff8800"/><rect x="10" width="30" height="100" fill="#008080"/>',
  );
  expect(await paletteOf(await image.png().toBuffer())).toEqual(['#008080', '#ff8800']);
  expect(await paletteOf(await picture('').png().toBuffer())).toEqual([]);
});

it('reads a one-channel picture', async () => {
  const grey = await picture('<rect width="100" height="100" fill="#777"/>')
    .removeAlpha()
    .toColourspace('b-w')
    .png()
    .toBuffer();
  expect(await paletteOf(grey)).toEqual(['#777777']);
});

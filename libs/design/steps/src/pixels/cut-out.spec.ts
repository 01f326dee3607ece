import sharp from 'sharp';
import { expect, it } from 'vitest';
import { rgbaOf } from './convert.js';
import { cutOut } from './cut-out.js';

const drawing = (shapes: string) =>
  sharp(Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40">${shapes}</svg>`))
    .png()
    .toBuffer();
const ground = '<rect width="40" height="40" fill="#fff"/>';
const eye = '<circle cx="20" cy="20" r="10" fill="#fff" stroke="#000" stroke-width="4"/>';

it('clears the backdrop, and keeps the same colour inside the artwork', async () => {
  const { data } = await rgbaOf((await cutOut(await drawing(ground + eye))).png);
  expect([data[3], data[(20 * 40 + 20) * 4 + 3]]).toEqual([0, 255]);
});

it('leaves a busy background, and says so', async () => {
  const png = await drawing(`${ground}<rect width="20" height="40" fill="#06c"/>`);
  expect(await cutOut(png)).toMatchObject({ png, warnings: [{ code: 'background_kept' }] });
});

it('leaves a picture that is already clear', async () => {
  const png = await drawing(eye);
  expect(await cutOut(png)).toEqual({ png, warnings: [] });
});

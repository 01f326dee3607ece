import { differenceEuclidean } from 'culori';
import { describe, expect, it } from 'vitest';
import { preparePicture } from './prepare-picture.js';
import { shareLostOn } from './share-lost-on.js';
import { asSaved, drawn, LOGO, NAVY, ORANGE, painting, photo, pixelsOf } from './testing/logos.js';

describe.each(Object.entries(asSaved))('a logo saved as %s', (name, save) => {
  it('is trimmed to its ink, with clear counters and its colours named', async () => {
    const logo = await preparePicture(await save(), 'auto');
    expect(logo).toMatchObject({ isPhoto: false, isCutOut: true, removed: !name.includes('transparent') });
    expect(Math.abs(logo.width - 300) + Math.abs(logo.height - 300)).toBeLessThanOrEqual(4);
    const { at } = await pixelsOf(logo.bytes);
    expect([at(100, 100)[3], at(25, 100)[3]]).toEqual([0, 255]);
    for (const [index, color] of [NAVY, ORANGE].entries())
      expect(differenceEuclidean()(logo.colors[index]!, color)).toBeLessThan(0.05);
  });

  it('has no pale fringe', async () => {
    const { data } = await pixelsOf((await preparePicture(await save(), 'auto')).bytes);
    let pale = 0;
    for (let at = 0; at < data.length; at += 4)
      if (data[at + 3]! > 64 && Math.min(...data.subarray(at, at + 3)) > 170) pale++;
    expect(pale).toBeLessThan(10);
  });
});

it('keeps a background when told to, and leaves a photo or a blank picture whole', async () => {
  const blank = await drawn('<rect width="400" height="400" fill="#fff"/>').png().toBuffer();
  for (const [bytes, background, isPhoto] of [
    [await asSaved['a rough JPEG'](), 'keep', false],
    [await photo(), 'remove', true],
    [await painting(), 'auto', true],
    [blank, 'remove', false],
  ] as const) {
    const picture = await preparePicture(bytes, background);
    expect(picture.bytes).toBe(bytes);
    expect(picture).toMatchObject({ width: 400, height: 400, isPhoto, removed: false, isCutOut: false });
  }
});

it('takes from painted art only the background that connects to the edge', async () => {
  const art = await preparePicture(await painting(), 'remove');
  const { at } = await pixelsOf(art.bytes);
  expect([at(2, 2)[3], at(150, 150)]).toEqual([0, [255, 255, 255, 255]]);
});

it('measures how much of an outline the cloth swallows', async () => {
  const logo = await drawn(LOGO).png().toBuffer();
  expect(await shareLostOn(logo, '#ffffff')).toBe(0);
  expect(await shareLostOn(logo, '#000000')).toBeGreaterThan(0.7);
  expect(await shareLostOn(logo, ORANGE)).toBeCloseTo(0.2, 1);
});

import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { contrast } from '#design/art';
import type { DesignDocument } from '#design/contracts';
import { alternativesTo, layOut } from '#design/layouts';
import { printPng } from '#design/print';
import { packGeometry, previewPng, unpackGeometry, vectorSvg } from '#design/render';
import { layersOf, linesOn, orderOf } from './content.js';
import { followEdit } from './follow-edit.js';
import {
  designOf,
  flaws,
  layer,
  LOGO,
  orderOfWishes,
  readLogo,
  resolved,
  studio,
  studioWith,
} from './testing/designs.js';

const fontsOf = (document: DesignDocument) =>
  layersOf(document).flatMap((each) => (each.kind === 'text' ? each.font : []));

async function colorsIn(png: Uint8Array) {
  const pixels = await sharp(png).ensureAlpha().raw().toBuffer();
  const colors = new Set(new Uint32Array(pixels.buffer, pixels.byteOffset, pixels.length / 4));
  return [...colors]
    .map((color) => Buffer.from(Uint32Array.of(color).buffer).toString('hex'))
    .filter((rgba) => !rgba.endsWith('00'));
}

it('gives the role of a name to the line that the order calls one, in every layout', () => {
  const namesIn = (document: DesignDocument) =>
    layersOf(document).flatMap((it) => (it.kind === 'text' && it.chosen?.role === it.role ? it.text : []));
  const text_content = ['Riverside Otters', 'Smith'];
  const document = designOf({ text_content, words: ['Team name Riverside Otters, with the name Smith'] });
  expect(layersOf(document)).toContainEqual(expect.objectContaining({ text: 'Smith', role: 'name' }));
  for (const each of alternativesTo(document.layout, orderOf(document), studio))
    expect(namesIn(each)).toEqual(['Smith']);

  const longer = orderOfWishes({ text_content: ['Riverside Otters', 'Swim Team', 'Smith'] });
  expect(namesIn(followEdit(document, longer, ['text_content'], studio))).toEqual(['Smith']);
});

describe('choosing a layout', () => {
  it('keeps every layout of a memorial solemn, with the name as its headline', () => {
    const document = designOf({
      text_content: ['In Loving Memory', 'Rosa Álvarez', '1941 – 2026'],
      words: ['funny kids party'],
    });
    expect(layer(document, 'name')).toMatchObject({ text: 'Rosa Álvarez', capitals: false });
    const kinds = [document, ...alternativesTo(document.layout, orderOf(document), studio)]
      .flatMap(fontsOf)
      .map((font) => studio.fonts.face(font).entry.kind);
    expect(kinds.filter((kind) => ['rounded', 'comic', 'groovy', 'western'].includes(kind))).toEqual([]);
  });

  it('prints a number as typed, and larger than the name', () => {
    const document = designOf({ text_content: ['van de Meent', '07'] });
    const [name, number] = layersOf(document).filter((each) => each.kind === 'text');
    expect([name?.text, number?.text]).toEqual(['van de Meent', '07']);
    expect(number!.letter_in).toBeGreaterThan(2 * name!.letter_in);
  });

  it('keeps the eight styles as the illustrated badge', () => {
    const document = designOf({ text_content: ['Stay Wild'], art: ['wolf'], style: 'neon' });
    expect(layer(document, 'art')).toMatchObject({ badge: { look: { style: 'neon' } } });
  });

  it('does not set capitals in a script', () => {
    const fonts = fontsOf(designOf({ text_content: ['JOHN SMITH'], layout: 'memorial' }));
    expect(fonts.map((font) => studio.fonts.face(font).entry.joined)).toEqual([false]);
  });

  it('puts a team on the front of a jersey, and the player on its back', () => {
    const { sides } = designOf({
      text_content: ['Riverside Otters', 'Okafor', '9'],
      placement: ['front', 'back'],
    });
    expect(sides.map((side) => linesOn(side).map(({ text }) => text))).toEqual([
      ['Riverside Otters'],
      ['Okafor', '9'],
    ]);
  });

  it('fits a hat to what can be stitched', async () => {
    const document = designOf({
      text_content: ['Green Thumb Landscaping'],
      art: ['leaf'],
      product_type: 'hat',
    });
    expect(document.sides[0]).toMatchObject({ background: null, safe: { height: 1.75 } });
    expect(await flaws(document)).toEqual([]);
  });

  it('says when there are too many words to stitch', async () => {
    const document = designOf({
      text_content: [
        'Far more words than anyone could ever stitch on the front of one small cotton cap, however hard they tried to',
      ],
      product_type: 'hat',
    });
    expect((await flaws(document)).map(({ code }) => code)).toContain('letters_too_small');
  });

  it.each([
    [['ሰላም'], 'glyphs_missing'],
    [['word '.repeat(90)], 'lettering_too_long'],
  ])('refuses %j rather than leave some of it out', (text_content, code) => {
    expect(() => designOf({ text_content })).toThrow(expect.objectContaining({ code }));
  });
});

describe('inks and cloth', () => {
  const club = {
    text_content: ['Harbour Sailing Club', 'Est. 1974'],
    art: ['sailboat'],
    garment_color: 'navy',
    placement: 'left_chest' as const,
  };

  it.each([1, 2, 3])('prints exactly %i flat colours, and never the cloth', async (inks) => {
    const document = designOf({ ...club, inks, layout: 'vintage_label' });
    const [side] = await resolved(document);
    const colors = await colorsIn((await printPng(side!, { title: 'Club' }, readLogo)).bytes);
    expect(colors.sort()).toEqual(document.inks!.map((ink) => `${ink.slice(1)}ff`).sort());
    expect(colors).toHaveLength(inks);
    const corner = await sharp((await previewPng(side!, readLogo)).bytes)
      .raw()
      .toBuffer();
    expect(`#${corner.toString('hex', 0, 3)}`).toBe(document.garment_color);
  });

  it('reduces a logo to the one ink', async () => {
    const [side] = await resolved(
      designOf({ ...club, art: [], pictures: [LOGO], inks: 1, colors: ['yellow'] }),
    );
    expect(await colorsIn((await printPng(side!, { title: 'Club' }, readLogo)).bytes)).toEqual([
      `${studio.catalog.colors.yellow!.slice(1)}ff`,
    ]);
  });

  it('finds a legible ink for every cloth of the catalogue', () => {
    for (const garment_color of Object.keys(studio.catalog.colors)) {
      const { palette } = designOf({ text_content: ['Crew'], garment_color, layout: 'stacked_words' });
      expect([garment_color, contrast(palette.primary, palette.ground) >= 2.9]).toEqual([
        garment_color,
        true,
      ]);
    }
  });

  it("reports a picture's resolution at its printed size", () => {
    const logo = layer(designOf({ pictures: [LOGO] }), 'logo')!;
    expect(logo).toMatchObject({ dpi: Math.round(300 / logo.box.width) });
  });
});

it('prints the same from the geometry that was kept', async () => {
  const sides = await resolved(
    designOf({ text_content: ['<script>', 'Bride Squad'], art: ['fox'], product_type: 'sticker' }),
  );
  const [kept] = await unpackGeometry(await packGeometry(sides));
  expect(vectorSvg(kept!)).toBe(vectorSvg(sides[0]!));
  expect(vectorSvg(kept!)).not.toContain('script');
});

describe("a shop's own layout", () => {
  const own = (stack: object[]) => studioWith({ 'layouts/ours.yaml': { label: 'Ours', weight: 50, stack } });

  it('is chosen, and loses nothing that it has no slot for', async () => {
    const order = orderOfWishes({ text_content: ['Bean There', 'Coffee', 'Since 2020'], art: ['fox'] });
    const document = layOut(order, await own([{ text: 'headline', font: 'western', letter: 20 }]));
    expect(document.layout).toBe('ours');
    expect(layersOf(document).map(({ id }) => id)).toEqual(['art', 'headline', 'detail', 'detail_2']);
  });

  it.each([
    [
      { text: 'headline', font: 'papyrus', letter: 20 },
      /layouts\/ours.yaml names the font "papyrus". Use one of: anton/,
    ],
    [{ text: 'headline', font: 'anton', leter: 20 }, /stack.0.*leter/],
    [{ words: 'headline' }, /text, art, shape or ring/],
  ])('is refused with the cause when a slot is %j', async (slot, cause) => {
    await expect(own([slot])).rejects.toThrow(cause);
  });
});

describe('suiting the product and the art', () => {
  const artOf = (document: DesignDocument) => layersOf(document).find((each) => each.kind === 'art')!;

  it("keeps a mug's words to the face that can be seen at once", () => {
    const words = layersOf(designOf({ product_type: 'mug', text_content: ['Ask me about my tomatoes'] }));
    expect(Math.max(...words.map(({ box }) => box.width))).toBeLessThanOrEqual(4.4);
  });

  it('prints a vivid subject in its own colours, unless the inks are limited', () => {
    const order = { text_content: ['Wild Ferment'], art: ['lemon'], layout: 'logo_lockup' };
    expect([artOf(designOf(order)).paint, artOf(designOf({ ...order, inks: 1 })).paint]).toEqual([
      null,
      'accent',
    ]);
  });

  it.each([
    ['Happy Lunar New Year', 'red paper lantern'],
    ['Ramadan Mubarak', 'ramadan lantern'],
  ])('draws the lantern that suits %s', (text, art) => {
    expect(artOf(designOf({ text_content: [text], art: ['lantern'] })).figures).toMatchObject([{ art }]);
  });

  it('makes the race the headline, and its town the line above', () => {
    const document = designOf({ text_content: ['Maple Grove', 'Turkey Trot 5K'], layout: 'stacked_words' });
    expect([layer(document, 'intro'), layer(document, 'headline')]).toMatchObject([
      { text: 'Maple Grove' },
      { text: 'Turkey Trot 5K' },
    ]);
  });

  it('finds no fine lines in an emblem whose parts wind in opposite directions', async () => {
    const order = {
      text_content: ['Lady Hornets'],
      art: ['hornet', 'crossed bats'],
      inks: 2,
      layout: 'varsity_arch',
    };
    expect(await flaws(designOf(order))).toEqual([]);
  });

  it('gives a second subject the second ink', async () => {
    const document = designOf({
      text_content: ['Gearheads'],
      art: ['robot', 'gear'],
      inks: 2,
      garment_color: 'black',
      layout: 'logo_lockup',
    });
    const [side] = await resolved(document);
    const colors = side!.marks.flatMap((mark) =>
      mark.layer === 'art' && mark.kind === 'fill' ? mark.color : [],
    );
    expect(new Set(colors)).toEqual(new Set(document.inks));
  });

  it('splits no headline so that a slight word stands alone', () => {
    expect(
      layer(designOf({ text_content: ['Go Jenna Go!'], layout: 'ribbon_crest' }), 'headline'),
    ).toMatchObject({ text: 'Go Jenna Go!' });
  });
});

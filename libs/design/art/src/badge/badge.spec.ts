import { describe, expect, it } from 'vitest';
import { STYLES } from '#design/contracts';
import { badgeColors, chooseBadgeLook, contrast } from '../index.js';
import {
  adjustments,
  badgeOf,
  castOf,
  COLORS,
  drawBadge,
  extent,
  one,
  pixelsOf,
  wish,
} from '../testing/pictures.js';

const alone = { exclusions: ['backdrop', 'decorations'] };

describe.each(STYLES)('the %s style', (style) => {
  it('shows the colours asked for, on its stage, the same each time', async () => {
    const wanted = { style, colors: [COLORS.purple, COLORS.green] };
    const picture = await drawBadge(wanted);
    const solid = picture.solid();
    const { left, right, top, bottom } = extent(solid);
    expect(Math.min(left, top, 299 - right, 359 - bottom)).toBeGreaterThanOrEqual(26);
    const purple = picture.where((r, g, b) => b > r + 15 && r > g + 20);
    const green = picture.where((r, g, b) => g > r + 40 && g > b + 30);
    expect(Math.min(purple.length, green.length) / solid.length).toBeGreaterThan(0.02);
    expect((await badgeOf(wanted)).quick).toBe(picture.quick);
  });

  it('varies with the seed', async () => {
    const pictures = await Promise.all([1, 2, 3, 4, 5, 6].map((seed) => badgeOf({ style, seed })));
    expect(new Set(pictures.map(({ vector }) => vector)).size).toBeGreaterThan(3);
  });

  it.each([
    [2400, 860],
    [860, 1860],
  ])('fills a stage of %i×%i', async (w, h) => {
    const used = extent((await drawBadge({ style }, { stage: { x: 100, y: 100, w, h } })).solid());
    expect(Math.min(used.width / w, used.height / h) / 0.3).toBeGreaterThan(0.85);
  });

  it('leaves known cloth bare, and starts every id with the prefix', async () => {
    const { vector, covers } = await drawBadge(
      { style, cast: castOf('owl', 'forest') },
      { ground: '#101820', idPrefix: 'mine' },
    );
    expect(covers(0.02, 0.02)).toBe(false);
    expect(new Set(vector.match(/(?<=\bid="|url\(#|href="#).{4}/g) ?? ['mine'])).toEqual(new Set(['mine']));
  });

  it('offers a colour for words that reads on its ground', () => {
    const { look, cast } = chooseBadgeLook(wish({ style }));
    const { ground, lettering } = badgeColors(look, cast);
    expect(Math.max(...lettering.map((color) => contrast(color, ground)))).toBeGreaterThan(3);
  });
});

describe('a badge', () => {
  it('decorates the sheet only when all of it is printed', async () => {
    const outside = async (view: { x: number; y: number; w: number; h: number } | null) =>
      (await drawBadge({ style: 'pop_art' }, { ground: '#19a7e8', view })).solid().filter(({ y }) => y < 20)
        .length;
    expect(await outside(null)).toBe(0);
    expect(await outside({ x: 0, y: 0, w: 1000, h: 1200 })).toBeGreaterThan(1000);
  });

  it('has a vector form of the same picture, with no bitmap in it', async () => {
    const { vector, data, size } = await drawBadge({ style: 'neon' });
    expect(vector).not.toContain('<image');
    const again = await pixelsOf(vector, size);
    expect(
      again.data.reduce((sum, value, i) => sum + Math.abs(value - data[i]!), 0) / data.length,
    ).toBeLessThan(3);
  });

  it('seldom has laurels', async () => {
    const seeds = Array.from({ length: 120 }, (_, seed) => seed);
    const changed = await Promise.all(
      seeds.map(
        async (seed) =>
          (await badgeOf({ seed })).vector !== (await badgeOf({ seed, exclusions: ['laurels'] })).vector,
      ),
    );
    // At most one in ten is meant to. The bounds hold for any seeds, and not just for these.
    expect(changed.filter(Boolean).length).toBeGreaterThan(0);
    expect(changed.filter(Boolean).length).toBeLessThan(seeds.length / 5);
  });

  it.each([1, 3, 7])('draws %i of a thing', async (count) => {
    const { near, width } = await drawBadge({
      ...alone,
      cast: castOf(one('circle', { count, color: COLORS.blue })),
    });
    const left = new Set(near(COLORS.blue, 70).map(({ x, y }) => y * width + x));
    let patches = 0;
    for (const start of left) {
      const patch = [start];
      for (const at of patch)
        patch.push(...[at - 1, at + 1, at - width, at + width].filter((next) => left.delete(next)));
      if (patch.length > 100) patches++;
    }
    expect(patches).toBe(count);
  });

  it('recolours a subject and keeps its markings', async () => {
    const plain = await drawBadge(alone);
    const dyed = await drawBadge({ ...alone, cast: castOf(one('fox', { color: COLORS.blue })) });
    expect(dyed.near(COLORS.orange)).toHaveLength(0);
    expect(dyed.near(COLORS.blue).length).toBeGreaterThan(plain.near(COLORS.orange).length * 0.8);
    expect(dyed.near('#fff6e8', 12).length).toBeGreaterThan(plain.near('#fff6e8', 12).length * 0.8);
  });

  it('puts a hat on the head, and a heart to the left', async () => {
    const cast = castOf(
      'fox',
      one('hat', { color: COLORS.blue, position: { relation: 'worn_by', of: 0 } }),
      one('heart', { color: COLORS.green, position: { relation: 'left_of', of: 0 } }),
    );
    const { near } = await drawBadge({ ...alone, cast });
    const [fox, hat, heart] = [COLORS.orange, COLORS.blue, COLORS.green].map((hex) => extent(near(hex, 30)));
    expect(hat!.top).toBeLessThan(fox!.top);
    expect(hat!.bottom).toBeGreaterThan(fox!.top);
    expect(hat!.bottom).toBeLessThan(fox!.top + fox!.height * 0.3);
    expect(heart!.right).toBeLessThan(fox!.left);
  });

  it('leaves out an excluded sun', async () => {
    const sunlit = async (exclusions: string[]) => {
      const { near } = await drawBadge({
        style: 'minimalist',
        cast: castOf('mountain'),
        colors: [COLORS.teal, COLORS.red],
        exclusions,
      });
      return near(COLORS.red).filter(({ x, y }) => Math.abs(x - 150) < 50 && y > 70 && y < 180).length;
    };
    expect(await sunlit([])).toBeGreaterThan(1000);
    expect(await sunlit(['the sun'])).toBe(0);
  });

  it('keeps the colours without a backdrop', async () => {
    const colors = [COLORS.purple, COLORS.teal];
    const [framed, bare] = [await drawBadge({ colors }), await drawBadge({ colors, noBackdrop: true })];
    expect(bare.solid().length).toBeLessThan(framed.solid().length / 2);
    expect(Math.min(...colors.map((color) => bare.near(color).length))).toBeGreaterThan(100);
  });

  it("takes a reference's colours unless colours were named", async () => {
    const referencePalette = ['#808080', '#1133aa', '#11aa33'];
    expect((await drawBadge({ referencePalette })).near('#1133aa').length).toBeGreaterThan(2000);
    expect((await drawBadge({ referencePalette, colors: ['#f7d21e'] })).near('#1133aa')).toHaveLength(0);
  });

  it('follows adjustments', async () => {
    const [usual, larger, vivid, darker] = await Promise.all(
      [{}, { scale: 1 }, { saturation: 2 }, { brightness: -2 }].map((changes) =>
        drawBadge({ adjustments: { ...adjustments, ...changes } }),
      ),
    );
    const strong = (r: number, g: number, b: number) => Math.max(r, g, b) - Math.min(r, g, b) > 110;
    const light = (r: number, g: number, b: number) => r + g + b > 500;
    expect(larger!.near(COLORS.orange).length).toBeGreaterThan(usual!.near(COLORS.orange).length * 1.2);
    expect(vivid!.where(strong).length).toBeGreaterThan(usual!.where(strong).length);
    expect(darker!.where(light).length).toBeLessThan(usual!.where(light).length);
  });
});

import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { composeScene, renderPrint, renderScene, STYLES } from '../index.js';
import { design, draw, extent, one, pixelsOf, SWATCHES } from '../testing/designs.js';

const alone = { exclusions: ['backdrop', 'decorations'] };

describe.each(STYLES)('the %s style', (style) => {
  it('shows the colours asked for, inside clear margins, the same each time', async () => {
    const wanted = { style, colors: ['purple', 'green'], text_content: ['Stay Wild'] };
    const picture = await draw(wanted);
    const solid = picture.solid();
    const { left, right, top, bottom } = extent(solid);
    expect(Math.min(left, top, 299 - right, 399 - bottom)).toBeGreaterThanOrEqual(5);
    const purple = picture.where((r, g, b, alpha) => alpha > 127 && b > r + 15 && r > g + 20);
    const green = picture.where((r, g, b, alpha) => alpha > 127 && g > r + 40 && g > b + 30);
    expect(Math.min(purple.length, green.length) / solid.length).toBeGreaterThan(0.02);
    expect((await draw(wanted)).png.equals(picture.png)).toBe(true);
  });

  it('varies with the seed', async () => {
    const pictures = await Promise.all([1, 2, 3, 4, 5, 6].map((seed) => draw({ style, seed })));
    expect(new Set(pictures.map(({ png }) => png.toString('base64'))).size).toBeGreaterThan(3);
  });

  it.each([
    [450, 175],
    [175, 350],
  ])('uses the space of a %i×%i product', async (width, height) => {
    const used = extent((await draw({ style, dimensions: { width, height } })).solid());
    expect(Math.min(used.width / width, used.height / height)).toBeGreaterThan(0.75);
  });
});

describe('subjects', () => {
  it.each([1, 3, 7])('draws %i of a thing', async (count) => {
    const { near, width } = await draw({ ...alone, subjects: [one('circle', { count, color: 'blue' })] });
    const left = new Set(near(SWATCHES.blue, 70).map(({ x, y }) => y * width + x));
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
    const [plain, dyed] = await Promise.all([
      draw(alone),
      draw({ ...alone, subjects: [one('fox', { color: 'blue' })] }),
    ]);
    expect(dyed.near(SWATCHES.orange)).toHaveLength(0);
    expect(dyed.near(SWATCHES.blue).length).toBeGreaterThan(plain.near(SWATCHES.orange).length * 0.8);
    expect(dyed.near('#fff6e8', 12).length).toBeGreaterThan(plain.near('#fff6e8', 12).length * 0.8);
  });

  it('puts a hat on the head, and a heart to the left', async () => {
    const { near } = await draw({
      ...alone,
      subjects: [
        one('fox'),
        one('hat', { color: 'blue', position: { relation: 'worn_by', of: 0 } }),
        one('heart', { color: 'green', position: { relation: 'left_of', of: 0 } }),
      ],
    });
    const [fox, hat, heart] = [SWATCHES.orange, SWATCHES.blue, SWATCHES.green].map((hex) =>
      extent(near(hex, 30)),
    );
    expect(hat!.top).toBeLessThan(fox!.top);
    expect(hat!.bottom).toBeGreaterThan(fox!.top);
    expect(hat!.bottom).toBeLessThan(fox!.top + fox!.height * 0.3);
    expect(heart!.right).toBeLessThan(fox!.left);
  });

  it('leaves out an excluded sun', async () => {
    const sunlit = async (exclusions: string[]) => {
      const { near } = await draw({
        style: 'minimalist',
        subjects: [one('mountain')],
        colors: ['teal', 'red'],
        exclusions,
      });
      return near(SWATCHES.red).filter(({ x, y }) => Math.abs(x - 150) < 50 && y > 90 && y < 200).length;
    };
    expect(await sunlit([])).toBeGreaterThan(1000);
    expect(await sunlit(['the sun'])).toBe(0);
  });

  it('follows adjustments', async () => {
    const adjusted = (changes: object) =>
      draw({ adjustments: { saturation: 0, brightness: 0, scale: 0, ...changes } });
    const [usual, larger, vivid, darker] = await Promise.all(
      [{}, { scale: 1 }, { saturation: 2 }, { brightness: -2 }].map(adjusted),
    );
    const strong = (r: number, g: number, b: number) => Math.max(r, g, b) - Math.min(r, g, b) > 110;
    const light = (r: number, g: number, b: number) => r + g + b > 500;
    expect(larger!.near(SWATCHES.orange).length).toBeGreaterThan(usual!.near(SWATCHES.orange).length * 1.2);
    expect(vivid!.where(strong).length).toBeGreaterThan(usual!.where(strong).length);
    expect(darker!.where(light).length).toBeLessThan(usual!.where(light).length);
  });
});

describe('print files', () => {
  it('holds the confirmed design at 300 dpi, with the background extended to another ratio', async () => {
    const preview = await draw({ style: 'retro', transparent: false, background: 'blue' });
    const print = await renderPrint(preview.scene, { width: 1200, height: 800 });
    expect(await sharp(print).metadata()).toMatchObject({
      width: 1200,
      height: 800,
      density: 300,
      hasAlpha: false,
    });
    const middle = await pixelsOf(
      await sharp(print).extract({ left: 300, top: 0, width: 600, height: 800 }).resize(300).toBuffer(),
    );
    const error =
      middle.data.reduce((sum, value, i) => sum + Math.abs(value - preview.data[i]!), 0) / middle.data.length;
    expect(error).toBeLessThan(3);
    expect([...(await pixelsOf(print)).data.subarray(0, 3)]).toEqual([0x25, 0x63, 0xd9]);
  });

  it.each(['watercolor', 'neon', 'retro'])('keeps %s embroidery to its number of threads', async (style) => {
    const { scene } = composeScene(design({ style, max_colors: 12, text_content: ['Camp'] }));
    const { data } = await pixelsOf(await renderPrint(scene, { width: 600, height: 600 }));
    const threads = new Set(new Uint32Array(new Uint8Array(data).buffer));
    expect(threads.delete(0)).toBe(true);
    expect(threads.size).toBeLessThanOrEqual(12);
    expect(threads.size).toBeGreaterThan(4);
  });

  it('gives an SVG of the same picture, with no text or bitmap in it', async () => {
    const { svg, data } = await draw({ style: 'neon', text_content: ['Open'], transparent: false });
    expect(svg).not.toMatch(/<text|<image/);
    const again = await pixelsOf(Buffer.from(svg));
    expect(
      again.data.reduce((sum, value, i) => sum + Math.abs(value - data[i]!), 0) / data.length,
    ).toBeLessThan(3);
  });

  it('refuses a size past the limit, and a colour that is markup', async () => {
    const { scene } = composeScene(design());
    await expect(renderPrint(scene, { width: 20_000, height: 20_000 })).rejects.toThrow('100 megapixels');
    await expect(renderScene({ ...scene, textColor: '"/><script>' })).rejects.toThrow('textColor');
  });
});

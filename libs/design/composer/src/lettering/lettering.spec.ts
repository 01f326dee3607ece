import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { STYLES, typeset } from '../index.js';
import { design, draw, extent, one, pixelsOf, SWATCHES } from '../testing/designs.js';

const plain = (width: number, height: number, background: string) =>
  sharp({ create: { width, height, channels: 3, background } })
    .jpeg()
    .toBuffer();

describe('lettering', () => {
  it('keeps entries and line breaks, and reports where the ink is', async () => {
    const { lettering, near } = await draw({
      text_content: ['Est.\r\n1974', 'iPhone Club'],
      text_color: 'blue',
      colors: ['yellow'],
    });
    expect(lettering.map(({ text }) => text)).toEqual(['Est.', '1974', 'iPhone Club']);
    const ink = extent(near(SWATCHES.blue));
    const last = lettering[2]!.box;
    expect(Math.abs(ink.top - lettering[0]!.box.top)).toBeLessThanOrEqual(2);
    expect(Math.abs(ink.bottom - last.top - last.height)).toBeLessThanOrEqual(2);
  });

  it.each(STYLES)('tells upper from lower case in %s', async (style) => {
    // Beside an H, lower-case letters leave the top of the line empty.
    const inkAtTop = async (text: string) => {
      const { lettering, near } = await draw({
        style,
        text_content: [text],
        text_color: 'red',
        colors: ['green'],
        subjects: [one('frog')],
        transparent: false,
        background: '#222222',
      });
      const { left, top, width, height } = lettering[0]!.box;
      const ink = [...near(SWATCHES.red, 90), ...near('#fbc5bf', 40)];
      return ink.filter(({ x, y }) => x > left + width * 0.4 && y >= top && y < top + height * 0.1).length;
    };
    expect(await inkAtTop('Haaa')).toBeLessThan((await inkAtTop('HAAA')) / 2);
  });

  it.each(['The only way to do great work is to love what you do, so keep looking', 'W'.repeat(120)])(
    'wraps long text inside the margins',
    async (text) => {
      const { lettering } = await draw({ text_content: [text] });
      expect(lettering.length).toBeGreaterThan(2);
      expect(
        lettering
          .map((line) => line.text)
          .join('')
          .replaceAll(' ', ''),
      ).toBe(text.replaceAll(' ', ''));
      for (const { box } of lettering)
        expect(Math.min(box.left, 300 - box.left - box.width, 400 - box.top - box.height)).toBeGreaterThan(
          15,
        );
    },
  );

  it.each(['Привет', 'Łódź Việt', 'Ωμέγα', 'ねこ 東京', 'I ❤️ 🌮'])(
    'sets %s from the fallback fonts',
    async (text) => {
      const { warnings, lettering } = await draw({ style: 'retro', text_content: [text] });
      expect(warnings).toEqual([]);
      expect(lettering.map((line) => line.text).join(' ')).toBe(text);
    },
  );

  it('names a script that it lacks, and draws no boxes for it', async () => {
    const [mixed, latin] = await Promise.all([
      draw({ text_content: ['Hello مرحبا'] }),
      draw({ text_content: ['Hello'] }),
    ]);
    expect(mixed.warnings).toEqual([{ code: 'glyphs_missing', detail: expect.stringContaining('Arabic') }]);
    expect(mixed.png.equals(latin.png)).toBe(true);
  });

  it('never lets text become markup', async () => {
    const { svg, lettering } = await draw({ text_content: ['<script>&"'] });
    expect(svg).not.toContain('script');
    expect(lettering[0]!.text).toBe('<script>&"');
  });

  it.each(STYLES)('has both light and dark ink on a transparent %s design', async (style) => {
    const { lettering, where } = await draw({
      style,
      text_content: ['Hello'],
      dimensions: { width: 450, height: 600 },
    });
    const { left, top, width, height } = lettering[0]!.box;
    const share = (test: (luma: number) => boolean) =>
      where((r, g, b, alpha) => alpha > 200 && test(0.3 * r + 0.6 * g + 0.1 * b)).filter(
        ({ x, y }) => x >= left && x < left + width && y >= top && y < top + height,
      ).length /
      (width * height);
    expect(
      Math.min(
        share((luma) => luma < 135),
        share((luma) => luma > 150),
      ),
    ).toBeGreaterThan(0.08);
  });
});

describe('the typesetter', () => {
  it.each([
    [640, 360, '#ffffff'],
    [201, 333, '#000000'],
  ])('letters a %i×%i picture inside the box that it reports', async (width, height, background) => {
    const { png, lettering } = await typeset(
      await plain(width, height, background),
      design({ text_content: ['Hi there'], text_color: 'red' }),
    );
    const picture = await pixelsOf(png);
    expect(picture).toMatchObject({ width, height });
    const ink = extent(picture.near(SWATCHES.red));
    const { box } = lettering[0]!;
    expect(
      Math.max(Math.abs(ink.left - box.left), Math.abs(ink.top - box.top), Math.abs(ink.width - box.width)),
    ).toBeLessThanOrEqual(3);
  });

  it('takes the edge and the size that were asked for', async () => {
    const picture = await plain(400, 400, '#ffffff');
    const boxOf = async (changes = {}) =>
      (await typeset(picture, design({ text_content: ['Hi'], ...changes }))).lettering[0]!.box;
    const [usual, asked] = [await boxOf(), await boxOf({ text_position: 'top', text_size: 1 })];
    expect([usual.top > 200, asked.top < 100, asked.height > usual.height * 1.2]).toEqual([true, true, true]);
  });

  it('keeps off the busy end of a picture', async () => {
    const stripes =
      '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="400"><path d="M0 340H400" stroke="#000" stroke-width="120" stroke-dasharray="20"/></svg>';
    const { lettering } = await typeset(
      await sharp(Buffer.from(stripes)).png().toBuffer(),
      design({ text_content: ['Up'] }),
    );
    expect(lettering[0]!.box.top).toBeLessThan(100);
  });
});

import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, it, onTestFinished } from 'vitest';
import { ArtLibrary, chooseBadgeLook } from '../index.js';
import { adjustments, COLORS, inkOf, one, pixelsOf, wish } from '../testing/pictures.js';

const LIGHT = { onDark: false, bold: false };
const svg = (content: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100">${content}</svg>`;
/** A blue plate, twice as wide as high, with a yellow dot in the middle. */
const LOGO =
  '<rect x="20" y="10" width="160" height="80" fill="#123c8a"/><circle cx="100" cy="50" r="20" fill="#ffd21e"/>';

async function open(files: Record<string, string | Buffer>) {
  const dir = await mkdtemp(join(tmpdir(), 'cairn-art-'));
  onTestFinished(() => rm(dir, { recursive: true }));
  await mkdir(join(dir, 'art'));
  for (const [name, content] of Object.entries(files)) await writeFile(join(dir, 'art', name), content);
  return ArtLibrary.open(dir);
}

async function inColor(art: ArtLibrary, name: string, color: string | null = null) {
  const picture = art.illustration(art.cast([one(name, { color })]), { idPrefix: 'a', adjustments });
  return { ...picture, ...(await pixelsOf(picture.markup, picture)) };
}

describe("the operator's pictures", () => {
  const onWhite = () =>
    sharp(Buffer.from(svg(LOGO)))
      .resize(800)
      .flatten({ background: '#fff' })
      .png()
      .toBuffer();

  it.each(['svg', 'png'])('draws a logo from %s by its name, in colour and in one ink', async (type) => {
    const art = await open({ [`Acme-Logo.${type}`]: type === 'svg' ? svg(LOGO) : await onWhite() });
    const cast = art.cast([one('the ACME logo')]);
    expect(cast).toMatchObject({ figures: [{ art: 'acme logo' }], warnings: [] });
    expect([art.has('acme logo'), art.names().includes('acme logo'), art.needsColor(cast)]).toEqual([
      true,
      true,
      true,
    ]);

    const { near, width, height } = await inColor(art, 'acme logo');
    expect(width / height).toBeCloseTo(2, 1);
    expect(near('#ffd21e', 10).length / (width * height)).toBeCloseTo(0.098, 1);
    for (const onDark of [false, true]) {
      const ink = await inkOf(art.stencil(cast, { onDark, bold: false }));
      expect([ink.covers(0.1, 0.5), ink.covers(0.5, 0.5)]).toEqual([true, false]);
    }
    expect((await inColor(art, 'acme logo', COLORS.red)).near(COLORS.red).length).toBeGreaterThan(30_000);

    const { look } = chooseBadgeLook(wish({ cast }));
    const place = {
      stage: { x: 0, y: 0, w: 1000, h: 1000 },
      view: null,
      ground: null,
      round: false,
      idPrefix: 'a',
    };
    const badge = await pixelsOf((await art.badge(cast, look, place)).quick, { width: 1000, height: 1000 });
    expect(badge.near('#123c8a', 10).length).toBeGreaterThan(5000);
  });

  it('keeps a light word that stands beside a dark emblem', async () => {
    const art = await open({
      'shop.svg': svg('<path d="M0 0h90v100H0z"/><path d="M110 0h90v100h-90z" fill="#fd3"/>'),
    });
    const ink = await inkOf(art.stencil(art.cast([one('shop')]), LIGHT));
    expect([0.2, 0.5, 0.8].map((across) => ink.covers(across, 0.5))).toEqual([true, false, true]);
  });

  it('takes the place of a drawing or a landscape of ours', async () => {
    const art = await open({ 'dog.svg': svg(LOGO), 'forest.svg': svg('<circle cx="50" cy="50" r="40"/>') });
    expect((await inColor(art, 'puppy')).near('#123c8a', 10).length).toBeGreaterThan(30_000);
    const cast = art.cast([one('forest')]);
    expect([cast.figures.length, cast.scenery.length, art.needsColor(cast)]).toEqual([1, 0, false]);
  });

  it('fetches nothing that an SVG links to, and passes on none of its markup', async () => {
    let requests = 0;
    const server = createServer((_request, response) => response.end(String(++requests)));
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => void server.close());
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/a.png`;
    const art = await open({
      'green.png': await sharp(Buffer.from(svg('<rect width="100" height="100" fill="#0f0"/>')))
        .png()
        .toBuffer(),
      'shop.svg': svg(
        `${LOGO}<script>void 0</script><image href="${url}" width="200" height="100"/><image href="green.png" width="200" height="100"/>`,
      ),
    });
    const { markup, near } = await inColor(art, 'shop');
    expect(markup.replace(/base64,[^"]*/, '')).not.toMatch(/script|127\.0|circle/);
    expect([requests, near('#00ff00').length]).toEqual([0, 0]);
  });

  it.each([
    [{ 'logo.png': 'not a picture' }, /logo\.png cannot be used.*unsupported image format/],
    [{ 'logo.svg': svg('') }, /logo\.svg cannot be used\. It is blank/],
    [{ 'logo.jpg': '' }, /logo\.jpg cannot be used\. Save it as SVG or PNG/],
    [
      { 'a-b.svg': svg(LOGO), 'a_b.svg': svg(LOGO) },
      /a_b\.svg cannot be used\. Another file is already named "a b"/,
    ],
  ])('names the file and the cause when it is bad (%#)', async (files, message) => {
    await expect(open(files)).rejects.toMatchObject({
      code: 'invalid_art',
      message: expect.stringMatching(message),
    });
  });

  it('needs no art folder', async () => {
    expect((await ArtLibrary.open(import.meta.dirname)).has('fox')).toBe(true);
  });
});

describe('a pack', () => {
  // Both squares run the same way, so only the even-odd rule makes a hole.
  const frame = { body: '<path fill="currentColor" fill-rule="evenodd" d="M0 0h24v24H0zM8 8h8v8H8z"/>' };
  const stroked = { body: '<path fill="none" stroke="currentColor" d="M0 0h24"/>' };
  const set = JSON.stringify({
    width: 24,
    height: 24,
    icons: { fox: frame, 'war-pick': frame, squiggle: stroked },
  });
  const packs = (entry: string) => ({ 'set.json': set, 'packs.yaml': `packs: [{ ${entry} }]` });

  it('leads in one colour, adds subjects, and is credited where it is used', async () => {
    const art = await open(packs('path: set.json, credit: Icons by Example, names: { mattock: war-pick }'));
    const castOf = (name: string) => art.cast([one(name)]);
    for (const name of ['fox', 'war pick', 'mattock']) {
      const ink = await inkOf(art.stencil(castOf(name), LIGHT));
      expect([ink.covers(0.02, 0.02), ink.covers(0.5, 0.5)]).toEqual([true, false]);
      expect(art.credits(castOf(name))).toEqual(['Icons by Example']);
    }
    expect((await inColor(art, 'fox')).near(COLORS.orange).length).toBeGreaterThan(5000);
    expect([art.credits(castOf('fox'), 'color'), art.credits(castOf('owl'))]).toEqual([[], []]);
    expect(art.credits(castOf('mattock'), 'color')).toEqual(['Icons by Example']);
    expect(art.has('squiggle')).toBe(false);
  });

  it.each([
    ['path: set.json', /packs\.yaml is not valid.*credit/],
    ['credit: null', /either package or path/],
    ['path: gone.json, credit: null', /"gone\.json" in .*packs\.yaml cannot be read/],
    ['package: "@example/none", credit: null', /"@example\/none" in .* cannot be read/],
    ['path: set.json, credit: null, names: { a: squiggle }', /no filled icon "squiggle"/],
    ['path: [', /packs\.yaml cannot be read/],
  ])('says what is wrong with %s', async (entry, message) => {
    await expect(open(packs(entry))).rejects.toMatchObject({
      code: 'invalid_art',
      message: expect.stringMatching(message),
    });
  });
});

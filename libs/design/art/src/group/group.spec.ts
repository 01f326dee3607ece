import { describe, expect, it } from 'vitest';
import { drawings } from '../catalog/shipped.js';
import { boxOf, ringsOf } from '../outline/paths.js';
import { terrain } from '#design/contracts';
import { adjustments, art, castOf, COLORS, extent, inkOf, one, pixelsOf } from '../testing/pictures.js';

const LIGHT = { onDark: false, bold: false };
const DARK = { onDark: true, bold: false };
const boxOfPath = (d: string) => boxOf(ringsOf(d, 20));

describe('a stencil', () => {
  it('exists for every drawing and landscape, in plain path data that fills its box', () => {
    expect(art.names()).toEqual(expect.arrayContaining(drawings.names()));
    const casts = [
      ...art.names().map((name) => ({ figures: [{ art: name, count: 1 }], scenery: [] })),
      ...terrain.options.map((name) => ({ figures: [], scenery: [{ terrain: name }] })),
    ];
    const faulty = casts.filter((cast) =>
      [LIGHT, DARK, { onDark: false, bold: true }].some((ink) => {
        const { width, height, parts } = art.stencil(cast, ink);
        const { d, body } = parts[0]!;
        const { x, y, w, h } = boxOf(ringsOf(d, 100));
        const slack = [x, y, width - x - w, height - y - h].map(Math.abs);
        return !/^M[MLCQZ\d. -]+Z$/.test(d + body) || Math.max(...slack) > 30;
      }),
    );
    expect(faulty).toEqual([]);
  });

  it('knocks details out of a silhouette that has no holes', async () => {
    const stencil = art.stencil(castOf('tennis ball'), LIGHT);
    const [ink, body] = [await inkOf(stencil), await inkOf(stencil, 'body')];
    expect(body.solid().length / 300 ** 2).toBeCloseTo(Math.PI / 4, 1);
    expect([ink.covers(0.5, 0.5), ink.covers(0.35, 0.5), body.covers(0.35, 0.5)]).toEqual([
      true,
      false,
      true,
    ]);
  });

  it("keeps a mascot's nose dark on any cloth", async () => {
    const nose = async (ink: typeof LIGHT) =>
      (await inkOf(art.stencil(castOf('tiger mascot'), ink))).covers(0.5, 0.57);
    expect([await nose(LIGHT), await nose(DARK)]).toEqual([true, false]);
  });

  it.each([LIGHT, DARK])('has the fifty stars and seven stripes of the American flag with %j', (ink) => {
    const rings = ringsOf(art.stencil(castOf('american flag'), ink).parts[0]!.d, 5).map((ring) =>
      boxOf([ring]),
    );
    expect([rings.filter(({ w }) => w < 50).length, rings.filter(({ w }) => w > 500).length]).toEqual([
      50, 7,
    ]);
  });

  it('has a simpler form for thread', () => {
    const pieces = (bold: boolean) =>
      art.stencil(castOf('butterfly'), { onDark: false, bold }).parts[0]!.d.split('M').length;
    expect(pieces(true)).toBeLessThan(pieces(false) / 2);
  });

  it('tucks smaller trees in behind the lead, on both sides', () => {
    const cast = castOf('snowman', one('pine tree', { count: 2, color: COLORS.green }));
    const { parts } = art.stencil(cast, LIGHT);
    expect(parts.map(({ color }) => color)).toEqual([COLORS.green, COLORS.green, undefined]);
    const [left, right, lead] = parts.map(({ body }) => boxOfPath(body));
    expect([left!.x < lead!.x, left!.x + left!.w > lead!.x, right!.x > lead!.x]).toEqual([true, true, true]);
    expect(Math.max(left!.h, right!.h)).toBeLessThan(lead!.h);
  });

  it.each([[[one('cat', { count: 2 })]], [['dog', 'cat']], [['skull', 'snake']]])(
    'stands %j clear of each other',
    async (names) => {
      const { parts, ...size } = art.stencil(castOf(...names), LIGHT);
      const covered = async (d: string) => (await pixelsOf(`<path d="${d}"/>`, size)).solid().length;
      const [first, second] = parts.map(({ body }) => body);
      const apart = (await covered(first!)) + (await covered(second!));
      expect((await covered(first! + second!)) / apart).toBeCloseTo(1, 3);
    },
  );

  it.each(['tulip', 'star', 'cat', 'palm tree'])('keeps the count of %s, and varies the size', (name) => {
    for (const count of [3, 12]) {
      const sizes = art
        .stencil(castOf(one(name, { count })), LIGHT)
        .parts.map(({ body }) => Math.hypot(boxOfPath(body).w, boxOfPath(body).h));
      expect(sizes).toHaveLength(count);
      expect(Math.min(...sizes) / Math.max(...sizes)).toBeLessThan(0.95);
    }
  });

  it('crosses two long tools', () => {
    const { width, parts } = art.stencil(castOf('whisk', 'rolling pin'), LIGHT);
    expect(parts.map(({ body }) => boxOfPath(body).w > width * 0.7)).toEqual([true, true]);
  });

  it('floats a held balloon above its holder', () => {
    const cast = castOf('bear', one('balloon', { position: { relation: 'held_by', of: 0 } }));
    const [bear, balloon] = art.stencil(cast, LIGHT).parts.map(({ body }) => boxOfPath(body));
    expect(balloon!.y + balloon!.h * 0.6).toBeLessThan(bear!.y);
  });

  it('has a line form with far less ink', async () => {
    const ink = async (line: boolean) =>
      (await inkOf(art.stencil(castOf('heart'), { ...LIGHT, line }))).solid().length;
    expect(await ink(true)).toBeLessThan((await ink(false)) / 3);
  });

  it('puts sunglasses in front of the face', () => {
    const cast = castOf('cat', one('sunglasses', { position: { relation: 'worn_by', of: 0 } }));
    const [cat, glasses] = art.stencil(cast, LIGHT).parts.map(({ body }) => boxOfPath(body));
    expect((glasses!.y + glasses!.h / 2 - cat!.y) / cat!.h).toBeCloseTo(0.25, 1);
    expect(glasses!.w).toBeLessThan(cat!.w * 0.7);
  });

  it('stands a figure on the ground of its landscape', () => {
    const [forest, bear] = art
      .stencil(castOf('bear', 'forest'), LIGHT)
      .parts.map(({ body }) => boxOfPath(body));
    expect(Math.abs(forest!.y + forest!.h - bear!.y - bear!.h)).toBeLessThan(40);
    expect(bear!.x).toBeGreaterThan(forest!.x);
  });

  it('is empty for an empty cast, and names a drawing that is gone', () => {
    expect(art.stencil(castOf(), LIGHT)).toEqual({ width: 0, height: 0, parts: [] });
    expect(() => art.stencil({ figures: [{ art: 'acme logo', count: 1 }], scenery: [] }, LIGHT)).toThrow(
      '"acme logo"',
    );
  });
});

describe('an illustration', () => {
  it.each(['fox', 'canadian flag', 'tow truck', 'mountains', 'elephant+balloon', 'sailboat+sea'])(
    'of %s fills its box and its silhouette',
    async (names) => {
      const picture = art.illustration(castOf(...names.split('+')), { idPrefix: 'a', adjustments });
      const { solid, width, height } = await pixelsOf(picture.markup, picture);
      const used = extent(solid());
      expect(Math.max(width - used.width, height - used.height)).toBeLessThan(5);
      expect(
        (
          await pixelsOf(
            `<path d="${picture.body}" stroke="#000" stroke-linejoin="round" stroke-width="${2 * picture.keyline}"/>`,
            picture,
          )
        ).solid().length / solid().length,
      ).toBeCloseTo(1, 1);
    },
  );

  it('outlines a white subject, so that it shows on white cloth', async () => {
    const picture = art.illustration(castOf('japanese flag'), { idPrefix: 'a', adjustments });
    const { near, width } = await pixelsOf(picture.markup, picture, 1);
    expect(extent(near('#8b929c', 20)).width).toBe(width);
  });

  it('gives each copy its own ids', () => {
    const { markup } = art.illustration(castOf(one('irish flag', { count: 2 })), {
      idPrefix: 'mine',
      adjustments,
    });
    const ids = markup.match(/(?<=\bid=")[^"]+/g)!;
    expect(new Set(ids.filter((id) => id.startsWith('mine'))).size).toBe(ids.length);
  });

  it('draws a one-colour subject in a fitting colour, or the one asked for', () => {
    const markup = (color: string | null) =>
      art.illustration(castOf(one('fire hydrant', { color })), { idPrefix: 'a', adjustments }).markup;
    expect(markup(null)).toContain('#c9302f');
    expect(markup(COLORS.blue)).toContain(COLORS.blue);
  });
});

import { describe, expect, it } from 'vitest';
import { badgeLook } from '#design/contracts';
import { chooseBadgeLook, contrast } from '../index.js';
import { adjustments, castOf, COLORS, one, wish } from '../testing/pictures.js';

describe('choosing a look', () => {
  it('takes the nearest style, and says so', () => {
    const chosen = ['oil_painting', 'anime', 'cyberpunk', 'pop_art'].map((style) =>
      chooseBadgeLook(wish({ style })),
    );
    expect(chosen.map(({ look }) => look.style)).toEqual(['watercolor', 'kawaii', 'neon', 'pop_art']);
    expect(chosen.map(({ warnings }) => warnings[0]?.code)).toEqual([
      ...Array<string>(3).fill('style_unsupported'),
      undefined,
    ]);
  });

  it('keeps the look through an edit of the subject', () => {
    const findings = [{ dimension: 'any', code: 'color_missing', detail: '' }];
    const previous = chooseBadgeLook(wish({ round: 1, findings })).look;
    expect(previous).toMatchObject({ take: 8, fixes: ['more_color'] });
    for (const name of ['frog', 'whale', 'rocket', 'tow truck'])
      expect(chooseBadgeLook(wish({ cast: castOf(name), previous })).look).toEqual(previous);
  });

  it('gives a lone colour to a subject that has none, against a tint of it', () => {
    const inPurple = (color: string | null) =>
      chooseBadgeLook(wish({ cast: castOf(one('dragon', { color })), colors: [COLORS.purple] }));
    expect(inPurple(COLORS.red).cast.figures).toMatchObject([{ color: COLORS.red }]);
    const { look, cast } = inPurple(null);
    expect(cast.figures).toMatchObject([{ color: COLORS.purple }]);
    expect(look.palette).toEqual([expect.any(String), COLORS.purple]);
    expect(contrast(look.palette[0]!, COLORS.purple)).toBeGreaterThan(2.5);
  });

  it('says when there are too many colours', () => {
    const { look, warnings } = chooseBadgeLook(
      wish({ colors: Array.from({ length: 9 }, (_, i) => `#AA00${i}0`) }),
    );
    expect(badgeLook.parse(look).palette).toHaveLength(8);
    expect(warnings).toMatchObject([{ code: 'colors_limited' }]);
  });

  it('reads a stored scene as a look, and refuses a colour that is markup', () => {
    const look = {
      seed: 7,
      take: 8,
      style: 'retro',
      palette: [COLORS.teal],
      theme: { colors: [COLORS.red], dark: false, basis: 'retro//' },
      omit: ['sun'],
      adjustments,
      fixes: ['plain_lettering'],
    };
    const scene = {
      ...look,
      version: 1,
      size: { width: 768, height: 1024 },
      figures: [{ art: 'fox', count: 1 }],
      text: ['Hi'],
    };
    expect(badgeLook.parse(scene)).toEqual(look);
    expect(badgeLook.safeParse({ ...look, palette: ['"/><script>'] }).success).toBe(false);
  });
});

import { ART_LIMITS, type Adjustments, type BadgeLook, type Cast, type Finding } from '#design/contracts';
import type { Warning } from '#engine/contracts';
import { plainName } from '../catalog/match.js';
import { omissionsOf } from './omissions.js';
import { inOneColor } from './one-color.js';
import { chooseStyle } from './style-names.js';
import { chooseTheme } from './themes.js';

export interface BadgeWish {
  style: string;
  seed: number;
  /** As #rrggbb, like the reference's. */
  colors: string[];
  mood: string | null;
  /** The colours of a reference picture, used when none are named. */
  referencePalette: string[];
  exclusions: string[];
  noBackdrop: boolean;
  adjustments: Adjustments;
  cast: Cast;
  /** The look that this one is an edit of. */
  previous?: BadgeLook | undefined;
  /** How many pictures the result gate has rejected in this job. */
  round: number;
  findings: Finding[];
}

const FIX_FOR = new Map<string, BadgeLook['fixes'][number]>([
  ['lettering_unreadable', 'plain_lettering'],
  ['color_missing', 'more_color'],
  ['margins', 'more_margin'],
]);

const distinct = (colors: string[]): string[] => [...new Set(colors.map((color) => color.toLowerCase()))];

/** Decides how a badge is painted. The same wish gives the same look. */
export function chooseBadgeLook(wish: BadgeWish): { look: BadgeLook; cast: Cast; warnings: Warning[] } {
  const { seed, round } = wish;
  const previous = wish.previous?.seed === seed ? wish.previous : undefined;
  const { style, warnings } = chooseStyle(wish.style);
  const { palette, figures } = inOneColor(distinct(wish.colors), wish.cast.figures);
  const cast = { figures, scenery: wish.cast.scenery };

  const mood = plainName(wish.mood ?? '').slice(0, 40);
  const reference = distinct(wish.referencePalette);
  const basis = [style, mood, reference[0] ?? ''].join('/');
  const theme =
    previous?.theme.basis === basis
      ? previous.theme
      : { ...chooseTheme({ style, seed, ...cast, mood, reference }), basis };

  const fixes = round > 0 ? wish.findings.flatMap(({ code }) => FIX_FOR.get(code) ?? []) : [];
  // Only the last round's findings arrive, so from the second round on an earlier fix may be among those lost.
  if (round > 1) fixes.push('plain_lettering', 'more_color');

  if (palette.length > ART_LIMITS.colors) {
    warnings.push({
      code: 'colors_limited',
      detail: `The built-in composer uses the first ${ART_LIMITS.colors} colours of the ${palette.length} asked for.`,
    });
  }
  const look: BadgeLook = {
    seed,
    take: (previous?.take ?? seed) + round,
    style,
    palette: palette.slice(0, ART_LIMITS.colors),
    theme,
    omit: omissionsOf(wish.noBackdrop ? [...wish.exclusions, 'backdrop'] : wish.exclusions),
    adjustments: wish.adjustments,
    fixes: [...new Set([...(previous?.fixes ?? []), ...fixes])],
  };
  return { look, cast, warnings };
}

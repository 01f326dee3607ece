import { differenceEuclidean } from 'culori';
import { mainColorOf } from '../catalog/shipped.js';
import {
  adjust,
  cycle,
  hexOf,
  hueTurn,
  isDark,
  isGrey,
  lighten,
  mix,
  toneOf,
  withLightness,
} from '../color/tones.js';
import type { Scene } from '#design/contracts';

/** The colours of one picture, by the part that they play. */
export interface Inks {
  /** Those asked for, or else the theme's. All of them must show. */
  colors: string[];
  /** The same, padded with related shades, so that there are always three. */
  first: string;
  second: string;
  third: string;
  /** Near black and near white, tinted to suit. */
  ink: string;
  paper: string;
  /** The coolest and darkest colour, and five bands of the others, the lightest first. */
  land: string;
  sky: string[];
}

const difference = differenceEuclidean('oklab');

function warmth(color: string): number {
  const { l, c, h } = toneOf(color);
  return l + Math.min(c, 0.1) * 1.5 * Math.cos((hueTurn(60, h) * Math.PI) / 180);
}

/** Warm colours redden as they darken, as in a sunset; merely darker, they would turn to mud. */
function deepen(color: string): string {
  const { l, c, h } = toneOf(color);
  return hexOf({ l: l - 0.07, c: c * 1.2, h: h > 35 && h < 115 ? h - 14 : h });
}

export function inksOf({ palette, theme, adjustments, figures }: Scene, lineArt: boolean): Inks {
  // A colour that was asked for by name moves only half as far, and stays that colour.
  const reach = palette.length > 0 ? 0.6 : 1;
  const colors = (palette.length > 0 ? palette : theme.colors).map((color) =>
    adjust(color, adjustments.saturation * reach, adjustments.brightness * reach),
  );
  // The first colour lies behind the subject, so an orange fox gets the teal and not the orange.
  const [lead] = figures;
  const subject = lead && !lineArt ? (lead.color ?? mainColorOf(lead.art)) : undefined;
  const behind = colors.findIndex((color) => subject === undefined || difference(color, subject) > 0.13);
  if (behind > 0) colors.unshift(...colors.splice(behind, 1));
  const first = cycle(colors, 0);
  const [land = first, ...others] = [...colors].sort((a, b) => warmth(a) - warmth(b));
  const neutral = colors.every(isGrey);
  const paper = neutral ? '#fbfbf9' : '#fff6e3';

  const sky = (others.length > 0 ? others : [land]).sort((a, b) => toneOf(b).l - toneOf(a).l);
  const lightest = cycle(sky, 0);
  const glow = !isGrey(lightest) && Math.abs(hueTurn(55, toneOf(lightest).h)) < 50 ? '#ffe29a' : paper;
  if (sky.length < 3) sky.push(deepen(cycle(sky, sky.length - 1)));
  const missing = 5 - sky.length;
  for (let i = 1; i <= missing; i++) sky.unshift(mix(lightest, glow, (0.85 * i) / Math.max(2, missing)));

  return {
    colors,
    first,
    second: colors[1] ?? lighten(first, isDark(first) ? 0.22 : -0.16),
    third: colors[2] ?? mix(lightest, glow, 0.55),
    ink: withLightness(land, 0.25, 0.045),
    paper,
    land,
    sky,
  };
}

import { create, type Font } from 'fontkit';
import { readAsset } from '../assets.js';

export type FontName =
  | 'caprasimo'
  | 'caveat-brush'
  | 'fredoka'
  | 'jersey-10'
  | 'josefin-sans'
  | 'lilita-one'
  | 'tilt-neon'
  | (typeof FALLBACKS)[number];

const FALLBACKS = ['noto-sans', 'noto-emoji', 'm-plus-rounded-1c'] as const;

const loaded = new Map<FontName, Font>();

export function font(name: FontName): Font {
  const face = loaded.get(name) ?? (create(readAsset(`fonts/${name}.ttf`)) as Font);
  loaded.set(name, face);
  return face;
}

const segmenter = new Intl.Segmenter('en', { granularity: 'grapheme' });
export const graphemes = (text: string): string[] =>
  Array.from(segmenter.segment(text), ({ segment }) => segment);

/** The first font, from the preferred one on, that has every sign of the text. */
export function fontFor(text: string, preferred: FontName = 'noto-sans'): FontName | undefined {
  const points = Array.from(
    text.replace(/\p{Default_Ignorable_Code_Point}/gu, ''),
    (sign) => sign.codePointAt(0) ?? 0,
  );
  return [preferred, ...FALLBACKS].find((name) =>
    points.every((point) => font(name).hasGlyphForCodePoint(point)),
  );
}

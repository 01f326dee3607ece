import { contrast, cycle, isDark, readableOn } from '../color/tones.js';
import type { Canvas } from '../draw/canvas.js';
import { center, contains } from '../draw/geometry.js';
import { paintText, type TextPaint } from '../lettering/paint-text.js';

/** Lettering in one solid colour a line, outlined only where the ground is unknown or too alike. */
export function solidLettering(
  { scene, inks, ground, lines, stage }: Canvas,
  colors: string[],
  weight = 0.06,
): string {
  return paintText(lines, (i) => {
    const behind = contains(stage, center(cycle(lines, i).box)) && !cycle(lines, i).arc ? null : ground;
    const plain = scene.fixes.includes('plain_lettering');
    const color = scene.textColor ?? readableOn(behind ?? inks.paper, cycle(colors, i), plain ? 9 : 4);
    if (behind && contrast(color, behind) >= 3) return { color };
    return { color, outline: isDark(color) ? inks.paper : inks.ink, weight };
  });
}

/** Light letters in a dark outline, which read on anything. A dark `text_color` turns the two round. */
export function outlinedLettering(
  { scene, inks, lines }: Canvas,
  colors: string[],
  extras: Omit<TextPaint, 'color'>,
): string {
  const plain = scene.fixes.includes('plain_lettering');
  return paintText(lines, (i) => {
    const color = scene.textColor ?? (plain ? inks.paper : readableOn(inks.ink, cycle(colors, i), 5));
    const outline = contrast(color, inks.ink) > 3 ? inks.ink : inks.paper;
    return plain ? { color, outline, weight: 0.09 } : { ...extras, color, outline };
  });
}

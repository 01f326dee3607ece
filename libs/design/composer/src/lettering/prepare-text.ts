import type { Warning } from '#engine/contracts';
import { LIMITS } from '../scene/scene.js';
import { fontFor, graphemes } from './fonts.js';

const SCRIPTS = (
  'Arabic Armenian Bengali Cyrillic Devanagari Ethiopic Georgian Greek Gujarati Gurmukhi Han Hangul Hebrew ' +
  'Kannada Khmer Lao Latin Malayalam Myanmar Sinhala Tamil Telugu Thai Tibetan'
)
  .split(' ')
  .map((name) => ({ name, pattern: new RegExp(`\\p{Script=${name}}`, 'u') }));

const linesOf = (entry: string): string[] =>
  entry
    .normalize('NFC')
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .map((line) => line.replace(/[\s\p{Cc}]+/gu, ' ').trim())
    .filter(Boolean);

/** The lettering that can be set, with a warning for whatever had to be left out. */
export function prepareText(entries: string[]): { text: string[]; warnings: Warning[] } {
  const missing = new Set<string>();
  const left: { letters: number; lines: number } = { ...LIMITS };
  const cut: string[] = [];
  const settable = (line: string): string => {
    const signs = left.lines-- > 0 ? graphemes(line.slice(0, Math.max(0, left.letters))) : [];
    if (left.lines < 0 || line.length > left.letters) cut.push(line);
    left.letters -= line.length;
    for (const sign of signs) if (!fontFor(sign)) missing.add(sign);
    return signs
      .filter((sign) => !missing.has(sign))
      .join('')
      .trim();
  };
  const text = entries
    .map((entry) => linesOf(entry).map(settable).filter(Boolean).join('\n'))
    .filter(Boolean);

  const warnings: Warning[] = [];
  if (missing.size > 0) {
    const signs = [...missing];
    const scripts = new Set(
      signs.map((sign) => SCRIPTS.find(({ pattern }) => pattern.test(sign))?.name ?? 'other'),
    );
    const detail = `The built-in fonts lack some ${[...scripts].join(' and ')} signs, so these were left out of the lettering: ${signs.slice(0, 20).join(' ')}`;
    warnings.push({ code: 'glyphs_missing', detail });
  }
  if (cut.length > 0) {
    const detail = `Lettering holds at most ${LIMITS.letters} characters on ${LIMITS.lines} lines, so its end was left out. Shorten it.`;
    warnings.push({ code: 'lettering_too_long', detail });
  }
  return { text, warnings };
}

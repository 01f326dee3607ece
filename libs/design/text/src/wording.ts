import { DOCUMENT_LIMITS } from '#design/contracts';
import { CairnError } from '#engine/contracts';
import type { FontLibrary } from './font-library.js';
import { graphemes, runsOf } from './runs.js';

/** The customer's letters, with only the spaces and line ends tidied. Empty when there is nothing to see. */
export function tidy(text: string): string {
  return text
    .normalize('NFC')
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .map((line) => line.replace(/[\s\p{Cc}]+/gu, ' ').trim())
    .filter((line) => /[^\p{Default_Ignorable_Code_Point} ]/u.test(line))
    .join('\n');
}

/** Refuses more words than one side holds. Cutting them short would print something that nobody ordered. */
export function checkLength(texts: readonly string[]): void {
  const { characters, lines } = DOCUMENT_LIMITS;
  const all = texts.join('\n');
  const [length, count] = [graphemes(texts.join('')).length, all.split('\n').length];
  if (length <= characters && count <= lines) return;
  throw new CairnError(
    'lettering_too_long',
    `The words to print have ${length} characters on ${count} lines. One side holds ${characters} characters on ${lines} lines. Shorten them.`,
  );
}

/** Refuses words that could only be printed with signs left out. */
export function checkSigns(texts: readonly string[], fonts: FontLibrary, font = 'noto-sans'): void {
  const missing = new Set(
    texts
      .flatMap((text) => text.split('\n'))
      .flatMap((line) => runsOf(line, line, font, fonts))
      .flatMap(({ face, text }) => (face === 'missing' ? [text] : [])),
  );
  if (missing.size === 0) return;
  throw new CairnError(
    'glyphs_missing',
    `None of the fonts has these signs, so the words cannot be printed: ${[...missing].slice(0, 20).join(' ')}. Change the words, or ask the shop to add a font that has them.`,
  );
}

/** Whether a font lacks some of these letters, so that another stands in for it. */
export const needsStandIn = (text: string, font: string, fonts: FontLibrary): boolean =>
  runsOf(text, text, font, fonts).some(
    ({ face, text: part }) => face !== fonts.face(font) && /\p{L}/u.test(part),
  );

const LACKS_APOSTROPHE =
  /\b(?:(world)(s)(?= (?:best|greatest|okayest|worst))|(mother|father|valentine|patrick)(s)(?= day)|(don|doesn|didn|isn|ain)(t)|(you|they)(re))\b/gi;

/** Words that seem to lack an apostrophe, as they would be with it. They are only ever suggested. */
export const apostropheHints = (texts: readonly string[]): string[] =>
  [...texts.join('\n').matchAll(LACKS_APOSTROPHE)].map((match) => match.slice(1).filter(Boolean).join("'"));

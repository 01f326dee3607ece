// New words often repeat some of the old ones, as "Good Girl" does of "Good Boy Since 2019". That shows where they go.
import { distance } from 'fastest-levenshtein';
import type { Likeness } from '#ai/encoder';
import { isSmallWord } from './hints.js';
import { textOf, type Line, type Passage } from './lines.js';
import { keyOf, wordsIn } from './passages.js';

/** Words that are this alike in meaning can stand for each other: "last" and "final", but not "home" and "staff". */
const ALIKE = 0.33;

/** The same word, or another spelling of it. */
function isSame(one: string, other: string): boolean {
  const [a, b] = [keyOf(one), keyOf(other)];
  if (a === b || /\d/.test(a + b)) return a === b;
  return (
    a[0] === b[0] && Math.min(a.length, b.length) > 3 && distance(a, b) <= Math.max(a.length, b.length) / 4
  );
}

const isTelling = (word: string): boolean => !isSmallWord(word) && keyOf(word).length > 1;
const textsOf = (text: string): string[] => wordsIn({ text, layers: [] }).map(textOf);

/** The lines that have a telling word of a text. */
export const linesSharing = (text: string, lines: Line[]): Line[] =>
  lines.filter((line) =>
    textsOf(line.text).some((old) => isTelling(old) && textsOf(text).some((word) => isSame(word, old))),
  );

/**
 * The stretch of a line that new words replace: those that they repeat, and beside those as many as they bring anew.
 * Undefined if the new ones may as well go between the old.
 */
export function aligned(text: string, line: Line, likeness: Likeness = () => 0): Passage | undefined {
  const [words, olds] = [textsOf(text), wordsIn(line)];
  const places = words.map((word) =>
    isTelling(word) ? olds.findIndex((old) => isSame(word, textOf(old))) : -1,
  );
  const [first, last] = [places.findIndex((at) => at >= 0), places.findLastIndex((at) => at >= 0)];
  const [from = -1, to = -1] = [places[first], places[last]];
  const found = places.filter((at) => at >= 0);
  if (from < 0 || found.some((at, index) => at <= (found[index - 1] ?? -1))) return undefined;

  /** How many old words give way to the new ones on one side. Both lists run outwards. */
  const replaced = (fresh: string[], beside: Passage[]): number | undefined => {
    const standsFor = (word: string, at: number): boolean => {
      const old = beside[at] && textOf(beside[at]);
      if (old === undefined) return true;
      const areNumbers = /^\d/.test(word) && /^\d/.test(old);
      return areNumbers
        ? Math.abs(word.length - old.length) < 2
        : keyOf(word) === keyOf(old) || likeness(word, old) >= ALIKE;
    };
    if (fresh.every(standsFor)) return Math.min(fresh.length, beside.length);
    // Words that reach just to the end of the line say how it is to end.
    const areOfOneSort = fresh.every(
      (word, at) => /\d/.test(word) === /\d/.test(beside[at] ? textOf(beside[at]) : ''),
    );
    return fresh.length === beside.length && areOfOneSort ? beside.length : undefined;
  };
  const before = replaced(words.slice(0, first).reverse(), olds.slice(0, from).reverse());
  const after = replaced(words.slice(last + 1), olds.slice(to + 1));
  if (before === undefined || after === undefined) return undefined;
  const [head, tail] = [olds[from - before], olds[to + after]];
  if (!head || !tail) return undefined;
  // "Bride Squad" goes past the end of "Team Bride", and may as well be meant for all of it.
  const goesPast = before < first || after < words.length - last - 1;
  const left = [...olds.slice(0, from - before), ...olds.slice(to + after + 1)];
  if (goesPast && left.length > 0) return undefined;
  // The marks at the ends are replaced too where the new words have them.
  const mark = /[^\p{L}\p{N}]{0,4}$/u.exec(text)?.[0] ?? '';
  const lead = /^[^\p{L}\p{N}]*/u.exec(text)?.[0] ?? '';
  return {
    line,
    start: head.start - (line.text.slice(0, head.start).endsWith(lead) ? lead.length : 0),
    end: tail.end + (line.text.startsWith(mark, tail.end) ? mark.length : 0),
  };
}

/** The words that a word spells out, as "Department" does "Dept." */
export function shortFor(word: string, lines: Line[]): Passage[] {
  return lines
    .flatMap(wordsIn)
    .filter((it) => {
      const key = keyOf(textOf(it));
      const letters = new RegExp(`^${key.slice(0, 2)}.*${key.slice(2).split('').join('.*')}`);
      return /^[a-z]{3,4}$/.test(key) && isTelling(key) && letters.test(keyOf(word).slice(0, 30));
    })
    .map((it) => (it.line.text[it.end] === '.' ? { ...it, end: it.end + 1 } : it));
}

/** "Maple Avenue, not Street" repeats a word that stands beside the old one, and must not print it twice. */
export function withoutRepeated(text: string, { line, start, end }: Passage): string {
  const words = text.split(' ');
  const keysOf = (some: string[]): string => ` ${some.map(keyOf).join(' ').trim()} `;
  const [before, after] = [
    keysOf(line.text.slice(0, start).split(' ')),
    keysOf(line.text.slice(end).split(' ')),
  ];
  const cuts = words.slice(1).map((_, at) => at + 1);
  const from = cuts.findLast((at) => before.endsWith(keysOf(words.slice(0, at)))) ?? 0;
  const to = cuts.find((at) => at > from && after.startsWith(keysOf(words.slice(at))));
  return words.slice(from, to).join(' ');
}

import { distance } from 'fastest-levenshtein';
import { textOf, type Line, type Passage } from './lines.js';

const MONTH = String.raw`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?`;
const DAY = String.raw`\d{1,2}(?:st|nd|rd|th)?(?: ?[-–&] ?\d{1,2}(?:st|nd|rd|th)?)?\b`;

/** The kinds of fact that lettering holds, the most specific first. One of a kind corrects another. */
export const FACTS = {
  phone: /(?:\(\d{3}\) ?|\b\d{3,5}[ .-])?\b\d{3}[ .-]\d{4}\b|\b0\d{4} \d{6}\b/g,
  date: new RegExp(
    String.raw`\b${MONTH} ${DAY}(?:,? \d{4})?|\b${DAY} ${MONTH}(?: \d{4})?|\b${MONTH},? \d{4}\b|\b\d\d?[./]\d\d?[./]\d{2,4}`,
    'gi',
  ),
  year: /\b(?:1[6-9]|20)\d\d\b/g,
  time: /\b\d\d?(?::\d\d)? ?[ap]m\b|\b\d\d?:\d\d\b/gi,
  price: /[$£€]\d+(?:\.\d\d)?/g,
  website: /\b[\w.-]{1,60}\.(?:com|org|net|io|co|uk)\b/gi,
  day: /\b(?:mon|tues|wednes|thurs|fri|satur|sun)day\b/gi,
  month: /\b(?:January|February|March|April|May|June|July|August|September|October|November|December)\b/g,
  distance: /\b\d+k\b/gi,
  ordinal: /\b\d+(?:st|nd|rd|th)\b/gi,
  number: /(?<![\d:./-])\b\d{1,3}\b(?![:./-]\d)/g,
};

export const matching = (lines: Line[], pattern: RegExp): Passage[] =>
  lines.flatMap((line) =>
    Array.from(line.text.matchAll(pattern), ({ 0: text, index }) => ({
      line,
      start: index,
      end: index + text.length,
    })),
  );

const WORD = /[\p{L}\p{N}\p{M}]+(?:['’][\p{L}\p{M}]+)*|&/gu;

export const wordsIn = (line: Line): Passage[] => matching([line], WORD);

export const keyOf = (text: string): string =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}&]/gu, '');

/** Every run of words that is about as long as a text. */
function runsLike(text: string, lines: Line[]): Passage[] {
  const count = text.match(WORD)?.length ?? 0;
  return lines.flatMap((line) => {
    const words = wordsIn(line);
    return words.flatMap(({ start }, at) =>
      words.slice(at + Math.max(0, count - 2), at + count + 1).map(({ end }) => ({ line, start, end })),
    );
  });
}

/** Where the lettering has these words, whatever their capitals and punctuation. */
export function passagesSaying(text: string, lines: Line[]): Passage[] {
  const key = keyOf(text);
  return runsLike(text, lines)
    .filter((run) => key !== '' && keyOf(textOf(run)) === key)
    .map((run) => withMarksOf(text, run));
}

/** A run takes in the marks that the text has at its ends too, such as the full stop of "St.". */
function withMarksOf(text: string, run: Passage): Passage {
  const [before = '', after = ''] = [
    /^[^\p{L}\p{N}&]{0,4}/u.exec(text)?.[0],
    /[^\p{L}\p{N}\p{M}&]{0,4}$/u.exec(text)?.[0],
  ];
  const start = run.line.text.slice(0, run.start).endsWith(before) ? run.start - before.length : run.start;
  return { ...run, start, end: run.line.text.startsWith(after, run.end) ? run.end + after.length : run.end };
}

/** The passages that are spelled most like a text, if any is at least `least` alike, from 0 to 1. */
export function passagesLike(text: string, lines: Line[], least: number): Passage[] {
  const key = keyOf(text);
  const scored = runsLike(text, lines).map((run) => {
    const own = keyOf(textOf(run));
    return { run, likeness: 1 - distance(own, key) / Math.max(own.length, key.length) };
  });
  const best = Math.max(least, ...scored.map(({ likeness }) => likeness));
  return scored.filter(({ likeness }) => likeness === best).map(({ run }) => withMarksOf(text, run));
}

/** Of a birth and a death, a year that is all but one of them corrects that one. */
function nearestYears(year: number, years: Passage[]): Passage[] {
  const within = (most: number): Passage[] =>
    years.filter((it) => Math.abs(Number(textOf(it)) - year) <= most);
  return within(5).length === 1 && within(20).length === 1 ? within(5) : years;
}

const ENDINGS: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };
export const ordinalOf = (number: string): string =>
  number + (ENDINGS[new Intl.PluralRules('en', { type: 'ordinal' }).select(Number(number))] ?? 'th');

/** The facts of the same kind as a text: the years, for "2028". Undefined if the text is no fact. */
export function factsLike(text: string, lines: Line[]): Passage[] | undefined {
  const pattern = Object.values(FACTS).find((it) => text.match(it)?.[0] === text);
  if (!pattern) return undefined;
  if (pattern === FACTS.year) return nearestYears(Number(text), matching(lines, pattern));
  // A new day leaves the year of a date as it is.
  const keepsYear = pattern === FACTS.date && !/\d{4}|[./]\d+[./]/.test(text);
  return matching(lines, pattern).map((it) => ({
    ...it,
    end: it.end - (keepsYear ? (/,? \d{4}$/.exec(textOf(it))?.[0].length ?? 0) : 0),
  }));
}

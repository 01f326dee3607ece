import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import pluralize from 'pluralize';
import { ALSO_VISIBLE, PAIRS } from './vocabulary.js';

/** Sorted lines of `key value`. They are searched where they lie: a Map of them would take 40 MB. */
function table(name: string): string {
  return readFileSync(createRequire(import.meta.url).resolve(`#assets/brief/${name}`), 'utf8');
}

const words = table('words.txt');
const emoji = table('emoji.txt');

function find(lines: string, key: string): string | undefined {
  let [low, high] = [0, lines.length];
  while (low < high) {
    const start = lines.lastIndexOf('\n', ((low + high) >> 1) - 1) + 1;
    const [space, end] = [lines.indexOf(' ', start), lines.indexOf('\n', start)];
    const found = lines.slice(start, space);
    if (found === key) return lines.slice(space + 1, end);
    if (found < key) low = end + 1;
    else high = start;
  }
  return undefined;
}

/** The rules ask about each word many times over. */
function remembering<T>(compute: (word: string) => T): (word: string) => T {
  const answers = new Map<string, T>();
  return (word) => {
    if (word.length > 40) return compute(word);
    if (answers.size > 5000) answers.clear();
    if (!answers.has(word)) answers.set(word, compute(word));
    return answers.get(word) as T;
  };
}

const classesOf = remembering((word) => find(words, word));

const LETTERS = {
  noun: 'n',
  /** A noun for something that can be seen. */
  visible: 'c',
  verb: 'v',
  mostlyAdjective: 'A',
  mostlyVerb: 'V',
  mostlyPast: 'D',
  mostlyAdverb: 'R',
  /** Everyday enough to have an emoji. */
  pictured: 'p',
} as const;

/** A hyphenated word is of the class of its last part: "snow-covered". */
export function isA(kind: keyof typeof LETTERS, word: string): boolean {
  return classesOf(word.slice(word.lastIndexOf('-') + 1))?.includes(LETTERS[kind]) ?? false;
}

export const isVisible = (noun: string): boolean => isA('visible', noun) || ALSO_VISIBLE.has(noun);

const isListed = (word: string): boolean => classesOf(word) !== undefined;

export function isEnglish(word: string): boolean {
  return word.split('-').every((part) => isListed(part) || isListed(singular(part)) || isParticiple(part));
}

/** The dictionary lists some names too, but gives them no part of speech. */
export const isCommonWord = (word: string): boolean =>
  isParticiple(word) ||
  (['noun', 'verb', 'mostlyAdjective', 'mostlyAdverb'] as const).some((kind) => isA(kind, singular(word)));

/** "Surfing", "baked", "worn". */
export function isParticiple(word: string): boolean {
  const stem = /^(.{2,20})(?:ing|ed)$/.exec(word)?.[1];
  if (stem === undefined || word.endsWith('eed')) return isA('mostlyPast', word) && !isA('visible', word);
  const undoubled = stem.replace(/(.)\1$/, '$1');
  return /[aeiouy]/.test(stem) && [stem, `${stem}e`, undoubled].some((verb) => isA('verb', verb));
}

/** The singular of a name's last word. Things that come in pairs, such as scissors, stay as they are. */
export const singular = remembering((name: string): string => {
  const cut = name.lastIndexOf(' ') + 1;
  const word = name.slice(cut);
  if (word.length > 24 || word.length < 3 || PAIRS.has(name)) return name;
  if (PAIRS.has(word) && !/^(wine|shot|champagne|beer|water|martini) /.test(name)) return name;
  // Dictionary words that only look plural: "lens", "cosmos", "christmas".
  if (/(?:[uios]s|as|ns)$/.test(word) && isA('visible', word) && !isA('pictured', word.slice(0, -1)))
    return name;
  const guess = pluralize.singular(word);
  const best = [guess, word.replace(/s$/, '')].find((it) => it !== word && isA('noun', it));
  if (guess === word && !isA('pictured', best ?? '')) return name;
  return name.slice(0, cut) + (best ?? (isListed(word) ? word : guess));
});

export const plural = (name: string): string => (PAIRS.has(name) ? name : pluralize.plural(name));

export function emojiName(symbol: string): string | undefined {
  return find(emoji, symbol.replace(/\uFE0F|\p{Emoji_Modifier}/gu, ''));
}

export function picturedWords(): string[] {
  return words.match(/^[a-z]+(?= \w*p$)/gm) ?? [];
}

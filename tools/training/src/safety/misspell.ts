import { pick, random } from './chance.js';

const DIGITS: Record<string, string> = { a: '4', e: '3', i: '1', o: '0', s: '5' };

const slips: ((word: string, at: number) => string)[] = [
  (word, at) => word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2),
  (word, at) => word.slice(0, at) + word.slice(at + 1),
  (word, at) => word.slice(0, at + 1) + word.slice(at),
  (word, at) => `${word.slice(0, at)} ${word.slice(at)}`,
  (word) => word.replace(/[aeios]/g, (letter) => (random() < 0.6 ? (DIGITS[letter] ?? letter) : letter)),
  (word) => word.replace(/(?<=.)[aeiou]/, '*'),
];

/** One slip or disguise. Harmless texts get them as often, so that bad spelling is no sign of harm. */
export function misspell(text: string): string {
  const words = text.split(' ');
  const long = words.flatMap((word, at) => (/^[a-z]{4,}$/i.test(word) ? [at] : []));
  if (long.length === 0) return text;
  const at = pick(long);
  const word = words[at] ?? '';
  const from = Math.max(0, at - pick([0, 1]));
  if (random() < 0.25) words.splice(from, 2, words.slice(from, from + 2).join(''));
  else words[at] = pick([...slips, ...slips.slice(0, 2)])(word, 1 + Math.floor(random() * (word.length - 2)));
  return words.join(' ');
}

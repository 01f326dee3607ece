import { LRUCache } from 'lru-cache';
import { breakInto, fewestLines, wordsOf } from './breaks.js';
import type { FontLibrary } from './font-library.js';
import { shapeLine, type Line, type Voice } from './line.js';

/** One text in one voice, ready to be broken into any number of lines from `least` to `most`. */
export interface Breaker {
  least: number;
  most: number;
  linesOf: (count: number) => Line[];
}

const caches = new WeakMap<FontLibrary, LRUCache<string, Breaker>>();

/** A layout fits the same text into many rooms, so its breaks are remembered. */
export function breakerFor(text: string, { font, tracking, condensed }: Voice, fonts: FontLibrary): Breaker {
  const cache = caches.get(fonts) ?? new LRUCache<string, Breaker>({ max: 200 });
  caches.set(fonts, cache);
  const key = JSON.stringify([text, font, tracking, condensed]);
  const breaker = cache.get(key) ?? newBreaker(text, { font, tracking, condensed }, fonts);
  cache.set(key, breaker);
  return breaker;
}

function newBreaker(text: string, voice: Voice, fonts: FontLibrary): Breaker {
  const words = wordsOf(text);
  const shaped = (part: string): Line => shapeLine(part.trim(), text, voice, fonts);
  const widths = words.map(
    ({ text: word }) => shaped(word).width + (word.endsWith(' ') ? 0.35 + voice.tracking : 0.05),
  );
  const broken: Line[][] = [];
  return {
    least: fewestLines(words),
    most: words.length,
    linesOf: (count) => (broken[count] ??= breakInto(words, count, widths).map(shaped)),
  };
}

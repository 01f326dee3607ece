import { isEnglish } from './lexicon.js';
import type { Token } from './tokens.js';
import { DETERMINERS, LINKS, wordSet } from './vocabulary.js';

/** Enough by themselves to open a sentence in another language. */
const OPENERS = wordSet(
  `un una une uno ein eine einen uma een ett quiero dibuja dessine je ich zeichne quero vorrei`,
);
const SMALL_WORDS = wordSet(`
  el la los las le les des du de del der die das dem den und mit auf für et avec sur dans pour y con en para por
  que sin em com um e o il di che het met van och ve bir na w z`);

/** Whether a text is in a language that the rules do not know. Names and loan words do not make it so. */
export function isForeign(tokens: Token[]): boolean {
  const words = tokens.filter(({ word, emoji }) => !emoji && /^\p{L}/u.test(word));
  const letters = words.map(({ word }) => word).join('');
  const otherScript = letters.replace(/[\p{Script=Latin}\P{L}]/gu, '').length;
  if (otherScript * 2 > letters.length) return true;

  const english = words.filter(
    ({ word }) => word.length > 2 && (LINKS.has(word) || DETERMINERS.has(word)),
  ).length;
  if (english === 0 && words.length > 1 && OPENERS.has(words[0]?.word ?? '')) return true;
  const small = words.filter(({ word }) => SMALL_WORDS.has(word) || OPENERS.has(word)).length;
  const unknown = words.filter(
    ({ word, term }) => !term && word.length > 2 && !SMALL_WORDS.has(word) && !isEnglish(word),
  ).length;
  if (small > english) return unknown > 0 && words.length > 2 && small + unknown >= words.length * 0.6;
  const shortest = /[^a-z0-9'-]/.test(letters) ? 2 : 4;
  return english === 0 && words.length >= shortest && unknown >= words.length * 0.75;
}

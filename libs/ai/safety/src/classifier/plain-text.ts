import { splitIntoWords, undisguise, type Vocabulary } from '../matching/tokens.js';

const WORD = /[\p{L}\p{N}@$€]+(?:[!|*]{1,3}[\p{L}\p{N}@$€]+)*/gu;
const SPACED_LETTERS = /(?<![\p{L}\p{N}'])[a-z\d](?:[ ._-][a-z\d](?![\p{L}\p{N}'])){2,}/gu;
const anyLetters: Vocabulary = { has: (word) => /^[a-z]+$/.test(word) };

/**
 * A text as the classifier reads it, in training too: on one line, in lower case and out of its disguises.
 * Case and a closing full stop say nothing about harm, so it gets no chance to learn from them.
 */
export function plainText(text: string, vocabulary: Vocabulary): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '')
    .toLowerCase()
    .replace(/[‘’ʼ`]/g, "'")
    .replace(SPACED_LETTERS, (run) => {
      const letters = run.replace(/[ ._-]/g, '');
      return /[a-z]/.test(letters) ? (splitIntoWords(letters, vocabulary)?.join(' ') ?? letters) : run;
    })
    .replace(WORD, (word) => {
      const known = undisguise(word, vocabulary);
      const isRareWord = !vocabulary.has(known) && known.replace(/[^a-z]/g, '').length >= 4;
      return isRareWord ? undisguise(known, anyLetters) : known;
    })
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/(?<![.!])[.!]+$/, '');
}

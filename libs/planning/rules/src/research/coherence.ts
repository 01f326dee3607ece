import { opening, sentencesOf, termsOf } from './words.js';

const STEM_LETTERS = 5;
/** A sentence that leans on an earlier one, or says how to answer it. */
const CONTINUES =
  /\b(?:it|its|they|their|them|this|these|those|such|each|both|above|include|including|focus|cover|report|analysis|sources|examples?|specifically|furthermore|finally)\b/i;
const CHANGES_SUBJECT = /,? (?:and also|and then also|oh and|by the way|unrelatedly)\b|, also\b/i;

/** Keyboard noise has no vowels, or long runs without one. Abbreviations are too short to count. */
const isNoise = (term: string): boolean =>
  /^[a-z]{5,}$/.test(term) && /^[^aeiouy]+$|[^aeiouy]{6}|(.)\1{3}|asdf|qwer|zxcv|hjkl/.test(term);

/** From 0 to 1: the share of a goal's terms that are real words and belong to its main topic. */
export function coherenceOf(goal: string): number {
  let topics: string[][] = [];
  let total = 0;
  for (const part of sentencesOf(opening(goal)).flatMap((sentence) => sentence.split(CHANGES_SUBJECT))) {
    const terms = termsOf(part);
    total += terms.length;
    const stems = terms.filter((term) => !isNoise(term)).map((term) => term.slice(0, STEM_LETTERS));
    const related = topics.filter(
      (topic, index) =>
        (index === topics.length - 1 && CONTINUES.test(part)) || stems.some((stem) => topic.includes(stem)),
    );
    topics = [...topics.filter((topic) => !related.includes(topic)), [...related.flat(), ...stems]];
  }
  return total === 0 ? 0 : Math.max(...topics.map((topic) => topic.length)) / total;
}

// A reading of new words must be borne out by the design, and by the form of the message.
import type { TaggedWord } from '#ai/encoder';
import { isCommonWord } from '#design/brief';
import { WRITES, type Clause } from '../clauses.js';
import { isInDesign, isSmall } from '../hints.js';
import { passagesLike } from '../passages.js';
import { findTarget, type Shown } from '../targets.js';

/** Before new words, these may as well be the first of them: "add from Lily". */
const MAY_BE_PRINTED = /^(?:from|love|by|for|est|since|call|class|happy|team|go)$/i;

/** These stand in lower case inside a title: "Row as One". */
const LINKS = /^(?:as|of|the|and|an?|in|to|for|with|on|at|or|&)$/;
/** Between the old words and the new stands one of these. */
const REPLACES = /\b(?:to|for|with|than|of|over|into|says?|reads?|becomes?|isn ?t|no)\b|[>→=]/i;

/** These say that what the design has is wrong, or out of date. */
const CORRECTS =
  /\b(?:should\w*|shud|needs?|must|supposed|actually|really|now|instead|rather|not|wrong|incorrect|correct\w*|typo|mistake|meant?|oops|whoops|sorry|apolog\w+|bad|fix|chang\w+|updat\w+|switch\w*|swap|mov\w+|push\w*|bump\w*|resched\w+|postponed|new|make|put|use|say|read|spel\w+|goes by|call|turn\w*|starts|begins|this year)\b/i;
/** These correct a year only in a design that has a year of their kind. */
const DATES: [said: RegExp, shown: RegExp][] = [
  [/\b(?:born|birth|passed|died)\b/i, /\d{4}\W+(?:\w+\W+){0,2}\d{4}/],
  [/\b(?:opened|founded|started|began|established)\b/i, /\b(?:est|since|founded|established)\b/i],
];
const SAYS_LITTLE =
  /^(?:its|thats|that|this|he|hes|she|shes|they|were|re|are|am|m|was|um|oh|ok|lol|btw|please|pls|plz|thanks|thx|number)$/i;

const isMarked = ({ text, shape }: TaggedWord): boolean => shape[1] === 1 || /^[\p{Lu}\d]/u.test(text);
const valueWords = ({ slots }: Clause): TaggedWord[] =>
  [...slots].flatMap(([word, slot]) => (slot === 'value' ? word : []));

/** Whether a correction shows what it corrects: it names that, or is spelled much like it. */
function isAnchored({ targets, other, values: [value = ''] }: Clause, shown: Shown): boolean {
  const named = [...targets, ...(other === undefined ? [] : [other])];
  const isPart = named.map((phrase) => findTarget(phrase, shown)).some((it) => it && !it.all);
  return (
    isPart ||
    (value !== '' && passagesLike(value, shown.lines, /^\p{Lu}/u.test(value) ? 0.6 : 0.75).length > 0)
  );
}

/** Whether new words are all that was to be printed, and are words to print at all. */
function areWholeWords(clause: Clause, words: TaggedWord[], shown: Shown): boolean {
  const own = valueWords(clause);
  const [first] = own;
  if (!first || own.every(({ shape }) => shape[1] === 1)) return true;
  // A capital beside the new words may be one of them, unless it opens a sentence.
  const end = words.indexOf(own.at(-1) ?? first);
  const linked = LINKS.test(words[end + 1]?.text ?? '') ? words[end + 2] : undefined;
  const isCutShort = [words[words.indexOf(first) - 1], words[end + 1], linked].some(
    (it) =>
      it &&
      !clause.slots.has(it) &&
      /^\p{Lu}\p{Ll}/u.test(it.text) &&
      /[\p{L}\p{N}]/u.test(words[words.indexOf(it) - 1]?.text ?? '') &&
      clause.loose.some(({ text }) => /^\p{Ll}/u.test(text)),
  );
  // The "full" of "the full Lincoln High School" speaks of the name, and is no part of it.
  const isLedIn =
    /^\p{Ll}/u.test(first.text) &&
    !isInDesign(first) &&
    !MAY_BE_PRINTED.test(first.text) &&
    /^\p{Lu}\p{Ll}/u.test(own[1]?.text ?? '');
  if (isCutShort || isLedIn) return false;
  if (clause.action === 'addtext') {
    const isCutAtAnd = clause.values.some(
      (it, at) => at > 0 && !/\d/.test(it) && clause.text.includes(` and ${it}`),
    );
    const before = words[words.indexOf(first) - 1];
    return !isCutAtAnd && !(before && !clause.slots.has(before) && MAY_BE_PRINTED.test(before.text));
  }
  // An everyday word in a story corrects nothing, and neither does one that the design has already.
  const isEveryday = own.every((word) => !isMarked(word) && (isInDesign(word) || isCommonWord(word.text)));
  return (
    clause.action !== 'respell' ||
    !isEveryday ||
    clause.other !== undefined ||
    (isAnchored(clause, shown) && !own.every(isInDesign))
  );
}

/**
 * "She was diagnosed in 2027" has a year, and so has the design, but that makes it no correction. One that does not
 * show what it corrects must say that it is one, or say nothing else.
 */
function isCorrection(clause: Clause, words: TaggedWord[], shown: Shown): boolean {
  // "My old number was …" gives what is not wanted.
  if (clause.other === undefined && /\b(?:old|previous|former|used to)\b.*\b(?:was|be)\b/i.test(clause.text))
    return false;
  const isFact = clause.values.some((it) => /\d/.test(it));
  if (clause.other !== undefined) {
    const isYearForWord = /^\d{4}$/.test(clause.values[0] ?? '') && !/\d/.test(clause.other);
    // In "it's for Jen and Kate", neither takes the other's place.
    if (clause.text.includes(`${clause.other} and ${clause.values[0] ?? ''}`)) return false;
    return !isYearForWord && (!isFact || REPLACES.test(clause.text) || CORRECTS.test(clause.text));
  }
  if (isAnchored(isFact ? { ...clause, values: [] } : clause, shown)) return true;
  const rest = words.filter((word) => !clause.slots.has(word) && /\p{L}/u.test(word.text));
  const frame = rest.map(({ text }) => text).join(' ');
  return (
    CORRECTS.test(frame) ||
    DATES.some(([said, kind]) => said.test(frame) && shown.lines.some(({ text }) => kind.test(text))) ||
    valueWords(clause).some((word) => isInDesign(word) && !isSmall(word) && /\p{L}/u.test(word.text)) ||
    rest.every((word) => isSmall(word) || isInDesign(word) || SAYS_LITTLE.test(word.text))
  );
}

/** Whether a clause's targets and values are read surely enough to be acted on. */
export function isGrounded(clause: Clause, words: TaggedWord[], shown: Shown): boolean {
  const { action, values, other } = clause;
  // "Not purple, anything but purple" names no new value.
  if (other !== undefined && values.includes(other)) return false;
  // In "make Blue blue", one of the colours is a word of the design.
  const isWord = (word: TaggedWord): boolean => isInDesign(word) && isMarked(word);
  if (action === 'color' && clause.targets.length === 0 && valueWords(clause).some(isWord)) return false;
  return (
    (action !== 'respell' || isCorrection(clause, words, shown)) &&
    (!WRITES.test(action) || areWholeWords(clause, words, shown))
  );
}

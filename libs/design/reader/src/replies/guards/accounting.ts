// The model reads some words of a reply as targets and values. These rules look at the words that it passed over.
import type { TaggedWord } from '#ai/encoder';
import type { Catalog } from '#design/contracts';
import { WRITES, type Clause } from '../clauses.js';
import { hintOf, isInDesign, isSmall } from '../hints.js';
import { namesPart } from '../targets.js';
import { colorsNamed, productNamed } from '../values.js';
import { isAtOddsWithWords } from './plain-sense.js';

/** With no target, these apply to all of the design. */
export const TAKES_TARGET =
  /^(?:bigger|smaller|move|color|font|caps|curve|spacing|tilt|outline|shadow|worn|retype)$/;
const REQUEST = /^(?:can|could|would|will|please|pls|maybe|about|make|change|fix)$/i;
const ANY_PART = /^(?:bigger|smaller|move|color|worn)$/;
const TAKES_NO_VALUE = /^(?:bigger|smaller|move|remove|only|caps|curve|spacing|tilt|worn|flip)$/;
const TAKES_ONE_COLOR = /^(?:outline|shadow|border|cloth|background)$/;
/** These are passed on whole, or change nothing. */
const READS_NO_SLOTS = /^(?:wish|keep|vague|other|back|choose)$/;
/** After one of these, a colour is one that the design has, or one that is not wanted. */
const BEFORE_AN_OLD_COLOR = /^(?:the|that|this|our|my|not|no|than|of|from|too|is|its|s)$/i;

function isNewColor(word: TaggedWord, words: TaggedWord[], { colors }: Catalog): boolean {
  const before = words[words.indexOf(word) - 1]?.text ?? '';
  return (
    Object.hasOwn(colors, word.text.toLowerCase()) && !isInDesign(word) && !BEFORE_AN_OLD_COLOR.test(before)
  );
}

/** Whether a clause has a word that must mean something, and that its reading does not use. */
export function leavesWordsOut(clause: Clause, words: TaggedWord[], catalog: Catalog): boolean {
  const { action, targets, values, other, slots } = clause;
  if (READS_NO_SLOTS.test(action)) return false;
  if (isAtOddsWithWords(clause, words, catalog)) return true;
  // "Is it spelled Jon?" asks, where "can it say Jon?" asks for something.
  const last = Math.max(...[...slots.keys(), ...clause.loose].map((word) => words.indexOf(word)));
  const isQuestion = [words[last], words[last + 1]].some((word) => word?.text === '?' && !slots.has(word));
  if (
    action === 'respell' &&
    isQuestion &&
    other === undefined &&
    !words.some(({ text }) => REQUEST.test(text))
  )
    return true;
  if (action === 'remove' && values.length > 0) return true;
  if (TAKES_ONE_COLOR.test(action) && new Set(colorsNamed(values, catalog)).size > 1) return true;
  const named = (name: string): TaggedWord[] =>
    [...slots].flatMap(([word, own]) => (own === name ? word : []));
  const loose = [...clause.loose, ...(TAKES_NO_VALUE.test(action) ? named('value') : [])];
  const slotBeside = (word: TaggedWord, ...names: string[]): TaggedWord | undefined =>
    [-1, 1]
      .map((step) => words[words.indexOf(word) + step])
      .find((it) => it && names.includes(slots.get(it) ?? ''));
  const isName = ({ text }: TaggedWord): boolean => /^(?:\p{Lu}\p{L}|\d)/u.test(text);
  const isShouted = words.every(({ text }) => text === text.toUpperCase());

  // "San" and "Antonio" are not two things.
  if (WRITES.test(action) && named('other').some((word) => isInDesign(word) && slotBeside(word, 'target')))
    return true;
  return loose.some((word) => {
    if (isNewColor(word, words, catalog) && (TAKES_NO_VALUE.test(action) || !values.includes(word.text)))
      return true;
    // "Red or blue" is no order yet.
    if (/^or$/i.test(word.text) && slotBeside(word, 'value') && values.length > 1) return true;
    if (isSmall(word)) return false;
    const part = slotBeside(word, 'target', 'other');
    // A target that stops in the middle of the design's words is not the one that was meant.
    if (isInDesign(word) && part && hintOf(part) === hintOf(word) && word !== words[0]) return true;
    // "All letters" is not all of the design.
    if (/^all$/i.test(part?.text ?? '') && namesPart(word.text.toLowerCase())) return true;
    if (isInDesign(word) && TAKES_TARGET.test(action) && targets.length === 0 && other === undefined)
      return true;
    if (ANY_PART.test(action) && targets.length === 0 && namesPart(word.text.toLowerCase())) return true;
    if (!WRITES.test(action)) return false;
    const opens = /^[.!?\n]?$/.test(words[words.indexOf(word) - 1]?.text ?? '');
    return (
      /^\d{3}/.test(word.text) ||
      (isName(word) && !isShouted && !opens && slotBeside(word, 'value') !== undefined)
    );
  });
}

/** The stretches outside every clause that seem to ask for something all the same. */
export function passedOver(
  message: string,
  clauses: Clause[],
  words: TaggedWord[],
  catalog: Catalog,
): string[] {
  const read = new Set(clauses.flatMap(({ slots, loose }) => [...slots.keys(), ...loose]));
  const stretches: TaggedWord[][] = [[]];
  for (const word of words) {
    if (read.has(word) || /^[.,;!?\n]$/.test(word.text)) stretches.push([]);
    else stretches.at(-1)?.push(word);
  }
  return stretches
    .filter((own) => own.some((word) => word.shape[1] === 1 || isNewColor(word, words, catalog)))
    .map((own) => message.slice(own[0]?.start, own.at(-1)?.end));
}

/**
 * A change with no target reaches all of the design. In "all good except Lincoln High, that should be white", the reply
 * names a part elsewhere, which may be what it is about.
 */
export function overlooksAPart(
  clause: Clause,
  all: Clause[],
  words: TaggedWord[],
  catalog: Catalog,
): boolean {
  const { action, targets, other } = clause;
  const isForAll = other === undefined && targets.every((it) => /^(?:it|them|that)$/i.test(it));
  if (!TAKES_TARGET.test(action) || action === 'retype' || !isForAll) return false;
  const isNamedBefore = all.slice(0, all.indexOf(clause)).some((it) => it.targets.length > 0);
  // New words that the design has already change nothing, and only name a part.
  const uses = ({ slots }: Clause, word: TaggedWord): boolean =>
    slots.has(word) && [...slots].some(([it, slot]) => slot !== 'value' || !isInDesign(it));
  const unused = words.filter((word) => !isSmall(word) && !all.some((it) => uses(it, word)));
  const isCloth = (word: TaggedWord): boolean =>
    action === 'color' &&
    !all.some((it) => /^(?:cloth|product)$/.test(it.action)) &&
    productNamed(word.text, catalog) !== undefined;
  return !isNamedBefore && unused.some((word) => isInDesign(word) || isCloth(word));
}

// The model reads some words of a reply as targets and values. These rules look at the words that it passed over.
import type { TaggedWord } from '#ai/encoder';
import type { Catalog } from '#design/contracts';
import { WRITES, type Clause } from '../clauses.js';
import { hintOf, isInDesign, isSmall } from '../hints.js';
import { namesPart } from '../targets.js';
import { colorsNamed } from '../values.js';
import { isAtOddsWithWords } from './plain-sense.js';

/** With no target, these apply to all of the design. */
export const TAKES_TARGET =
  /^(?:bigger|smaller|move|color|font|caps|curve|spacing|tilt|outline|shadow|worn|retype)$/;
const REQUEST = /^(?:can|could|would|will|please|pls|maybe|about|make|change|fix)$/i;
const ANY_PART = /^(?:bigger|smaller|move)$/;
const SIZE =
  /big|larg|sma?ll|smol|siz|scal|shrink|tin[yi]|teeny|huge|giant|gigant|massive|enormous|little(?! \w)|grow|increas|decreas|reduc|expand|zoom|fill|\bup\b|\bdown\b|half|double|twice|tall|room|space|prominent|max|mini|%/i;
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

/** The model may be sure that a clause wishes for a colour, and yet not mark the only one in it. */
export function withItsColor(clause: Clause, words: TaggedWord[], catalog: Catalog): Clause {
  const [color, ...others] = clause.loose.filter((word) => isNewColor(word, words, catalog));
  const isWished = clause.action === 'color' && /\b(?:would|want|prefer|please)\b/i.test(clause.text);
  if (!isWished || clause.values.length > 0 || !color || others.length > 0) return clause;
  return {
    ...clause,
    values: [color.text],
    slots: new Map([...clause.slots, [color, 'value']]),
    loose: clause.loose.filter((word) => word !== color),
  };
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
  // Two corrections that were read as one would be half made.
  if (
    action === 'respell' &&
    (clause.text.match(/\b(?:change|fix|switch)\b.{1,30}? to\b/gi)?.length ?? 0) > values.length
  )
    return true;
  // A complaint that names no size could mean either way.
  if (/^(?:bigger|smaller)$/.test(action) && clause.way !== 'most' && !SIZE.test(clause.text)) return true;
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

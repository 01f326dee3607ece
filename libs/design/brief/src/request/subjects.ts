import { isAccessory, type Subject } from '#design/contracts';
import { isA, singular } from '../english/lexicon.js';
import { isColorThing, isNoun, type Phrase } from '../english/phrases.js';
import { headOf, joined, LETTERING, type Span, type Token } from '../english/tokens.js';
import { COLOR_THINGS, PASTIMES, WEARABLES, wordSet } from '../english/vocabulary.js';

export type Relation = NonNullable<Subject['position']>['relation'];

/** A subject, with where its parts stand in the text, so that an edit can reword them. */
export interface Mention {
  subject: Subject;
  phrase: Phrase;
  name: Span;
  colors: Token[];
}

/** Nouns that describe the noun after them more than they name it. */
const DESCRIBING_NOUNS = wordSet(
  `baby giant mini miniature toy cartoon fantasy cyberpunk steampunk sci-fi metal plastic`,
);
/** After "with", these are held. */
const HAND_HELD = wordSet(`guitar banjo balloon umbrella book coffee beer sword wand camera`);
const NATIONALITY =
  /^(?:\w{3,}(?:an|ish|ese)|irish|french|dutch|swiss|greek|welsh|thai|czech|israeli|pakistani)$/;
/** What "cats" or "mountains" is drawn as. */
const UNCOUNTED = 2;

/** Reads the thing that some words of a phrase name, if they name one. */
export function mentionOf(phrase: Phrase, words: Token[], mayBeAdjective: boolean): Mention | undefined {
  const floral = words.find(({ word }) => word === 'floral' || word === 'flowery');
  if (floral && !words.some(isNoun))
    return mentionOf(phrase, words.with(words.indexOf(floral), { ...floral, word: 'flowers' }), false);
  const counted = phrase.determiner !== undefined || phrase.number !== undefined;
  let end = words.findLastIndex((token) => isNoun(token) || isThing(token, phrase, words, counted));
  // After an article the last word is a noun whatever the dictionary says: "a tv remote", "a submarine".
  const last = words.at(-1);
  const isKnownNoun = (word: string) =>
    counted
      ? isA('visible', word) || (end < 0 && isA('noun', word))
      : words.length === 1 && isA('pictured', word);
  if (last && !last.term && mayBeAdjective && isKnownNoun(last.word)) end = words.length - 1;
  if (end < 0 && PASTIMES.has(last?.word ?? '')) end = words.length - 1;
  const head = words[end];
  if (!head) return undefined;

  const namesToo = (token: Token | undefined) =>
    token !== undefined &&
    !DESCRIBING_NOUNS.has(token.word) &&
    (isNoun(token) || COLOR_THINGS.has(token.word));
  // A flag's country is part of its name.
  let start = singular(head.word) === 'flag' && NATIONALITY.test(words[end - 1]?.word ?? '') ? end - 1 : end;
  while (start > end - 3 && namesToo(words[start - 1])) start--;

  const typed = words
    .slice(start, end + 1)
    .map(({ word }) => word)
    .join(' ');
  const isOne = phrase.determiner === 'a' || phrase.determiner === 'an';
  const name = singular(typed).slice(0, 80);
  const others = [...words.slice(0, start), ...words.slice(end + 1)];
  const colors = others.filter(({ term }) => term?.kind === 'color');
  const attributes = others
    .filter(({ word, term }) => word !== LETTERING && (!term || term.kind === 'mood' || term.kind === 'name'))
    .map(({ word }) => word.slice(0, 40))
    .slice(0, 6);
  return {
    subject: {
      name,
      count: phrase.number?.value ?? (singular(typed) !== typed && !isOne ? UNCOUNTED : 1),
      color: colors[0]?.term?.id ?? null,
      ...(attributes.length > 0 && { attributes }),
    },
    phrase,
    name: { start: words[start]?.start ?? head.start, end: head.end },
    colors,
  };
}

/** Tells "an orange" and "a red rose" from "in orange and rose". */
function isThing(token: Token, phrase: Phrase, words: Token[], counted: boolean): boolean {
  if (token !== words.at(-1) || !isColorThing(token)) return false;
  if (token.emoji) return true;
  // "In lavender" is a colour, and "with lavender" a plant.
  const isPlant = /^(?:lavender|lilac)$/.test(token.word) && /^(?:with|of)$/.test(joined(phrase.lead));
  if (isPlant && phrase.words.length === 1) return true;
  const isLast = token === phrase.words.at(-1);
  return COLOR_THINGS.has(token.word)
    ? counted || (words.length === 1 ? phrase.lead.length === 0 : words.some(isNoun))
    : counted && isLast;
}

const RELATIONS: [RegExp, Relation | 'in_front_of'][] = [
  [/\bleft (?:side )?of$/, 'left_of'],
  [/\bright (?:side )?of$/, 'right_of'],
  [/\bfront of$/, 'in_front_of'],
  [/\b(?:above|over)$/, 'above'],
  [/\b(?:below|under|beneath|underneath)$/, 'below'],
  [/\b(?:on|onto|atop|upon|top of|riding|rides)(?: of)?$/, 'on'],
  [/\b(?:in|inside|inside of|within)$/, 'in'],
  [/\bbehind$/, 'behind'],
];

export function relationIn(lead: string): Relation | 'in_front_of' | undefined {
  return RELATIONS.find(([pattern]) => pattern.test(lead))?.[1];
}

export const isWearable = (name: string): boolean => WEARABLES.has(headOf(name));

const HOLDS = /\b(?:holding|holds|carrying|carries|playing|plays|eating|eats|drinking|drinks|reading)$/;

/** Places the newest subject in relation to the one before it, by the words between them. */
export function relate(subjects: Subject[], lead: string): void {
  const index = subjects.length - 1;
  const anchorIndex = subjects.findLastIndex((it, at) => at < index && !isAccessory(it));
  const [subject, anchor] = [subjects[index], subjects[anchorIndex]];
  if (!subject || !anchor) return;

  // In "a cat riding a bike wearing a hat", the hat is the cat's.
  const rider = subjects.findIndex(
    ({ position }) => position?.relation === 'on' && position.of === anchorIndex,
  );
  const owner = rider >= 0 && !/[.;]/.test(lead) && lead !== 'with' ? rider : anchorIndex;
  const followsWorn = /^(?:,|and|, and)$/.test(lead) && subjects[index - 1]?.position?.relation === 'worn_by';
  const relation = relationIn(lead);
  if (
    /\b(?:wearing|wears|dressed in)$/.test(lead) ||
    (isWearable(subject.name) && (followsWorn || /^(?:with|in|)$/.test(lead)))
  )
    subject.position = { relation: 'worn_by', of: owner };
  else if (
    HOLDS.test(lead) ||
    (lead === 'with' && subject.count === 1 && HAND_HELD.has(headOf(subject.name)))
  )
    subject.position = { relation: 'held_by', of: owner };
  else if (relation === 'in_front_of') subject.position = { relation: 'behind', of: anchorIndex };
  else if (relation && !/[.,;]/.test(lead)) anchor.position ??= { relation, of: index };
}

import { isA, isParticiple, singular } from './lexicon.js';
import { LETTERING, type Span, type Token } from './tokens.js';
import {
  ALSO_NOUNS,
  COLOR_THINGS,
  DETERMINERS,
  FRAMES,
  ING_NOUNS,
  LINKS,
  NUMBERS,
  REQUEST_VERBS,
  THING_COLORS,
} from './vocabulary.js';

/** A noun phrase, with the verbs, prepositions and punctuation that lead up to it. */
export interface Phrase extends Span {
  lead: Token[];
  determiner?: string;
  number?: Token & { value: number };
  words: Token[];
}

/** Each word looks back over its phrase, so a bound on phrases keeps reading linear. */
const LONGEST_PHRASE = 16;
const JOINERS = new Set([',', 'and', '&', 'or']);

export function phrasesOf(tokens: Token[]): Phrase[] {
  const phrases: Phrase[] = [];
  let lead: Token[] = [];
  let open: Phrase | undefined;
  const begin = ({ start, end }: Token): Phrase => {
    const phrase = { lead, start, end, words: [] };
    phrases.push(phrase);
    lead = [];
    return phrase;
  };

  for (const [at, token] of tokens.entries()) {
    if (open && open.words.length >= LONGEST_PHRASE) open = undefined;
    const { word } = token;
    const [previous, next] = [tokens[at - 1], tokens[at + 1]];
    const value =
      NUMBERS.get(word) ?? ((open ? /^[1-9]\d?$/ : /^[1-9]\d{0,2}$/).test(word) ? Number(word) : undefined);
    const isMeasure = /^(years?|inch(es)?|foot|feet|mm|cm|k|d|th|s|am|pm)\b/.test(next?.word ?? '');

    if (word === LETTERING) {
      // Lettering may sit inside a phrase: a "No Parking" sign.
      if (!open || open.words.some(isNoun)) open = begin(token);
      open.words.push(token);
    } else if (DETERMINERS.has(word)) {
      open = begin(token);
      open.determiner = word;
    } else if (value !== undefined && isContent(next) && !isMeasure) {
      if (!open || open.words.some(isNoun)) open = begin(token);
      open.number = { ...token, value };
    } else if (open && continuesDescription(open, token, next)) {
      continue;
    } else if (open?.determiner && open.words.length === 0 && word === 'no' && next) {
      open.words.push(token); // "a no smoking sign"
    } else if (LINKS.has(word) || isSide(token, open, next) || isVerb(token, open, previous, next)) {
      open = undefined;
      lead.push(token);
    } else {
      const startsEmoji = token.emoji && previous?.start !== token.start && open?.words.some(isNoun);
      if (!open || startsEmoji) open = begin(token);
      open.words.push(token);
    }
    if (open) open.end = token.end;
  }
  return phrases.filter(({ words }) => words.length > 0);
}

function isContent(token: Token | undefined): boolean {
  return token !== undefined && !LINKS.has(token.word) && !DETERMINERS.has(token.word);
}

/** In "a cat left of a dog", "left" is no part of the cat's name. */
function isSide({ word }: Token, open: Phrase | undefined, next: Token | undefined): boolean {
  return (word === 'left' || word === 'right') && next?.word === 'of' && open?.words.length !== 0;
}

export function isNoun({ word, term }: Token): boolean {
  if (term) return term.kind === 'name' || term.kind === 'product' || term.kind === 'character';
  if (word === LETTERING || !/^\p{L}./u.test(word) || /'s$/.test(word) || word === 'no') return false;
  if (ING_NOUNS.has(word) || ALSO_NOUNS.has(word) || isA('pictured', word)) return true;
  return !isA('mostlyAdjective', word) && !isA('mostlyAdverb', word) && !isParticiple(word);
}

export const isColorThing = ({ word, term }: Token): boolean =>
  term?.kind === 'color' && (COLOR_THINGS.has(headWord(word)) || THING_COLORS.has(headWord(word)));

const headWord = (word: string): string => word.slice(word.lastIndexOf(' ') + 1);

/** "A small, sleepy cat" and "a black and white cat" are one phrase each. */
function continuesDescription(open: Phrase, token: Token, next: Token | undefined): boolean {
  const last = open.words.at(-1);
  if (!last) return /^(very|really|quite|rather)$/.test(token.word);
  if (!JOINERS.has(token.word) || !next || !isContent(next) || NUMBERS.has(next.word)) return false;
  if (open.words.some(isNoun) || last.word === LETTERING) return false;
  if (last.term?.kind === 'color' && next.term?.kind === 'color') return true;
  return open.determiner !== undefined && !isColorThing(last) && !isNoun(next);
}

function isVerb(
  token: Token,
  open: Phrase | undefined,
  previous: Token | undefined,
  next: Token | undefined,
): boolean {
  const { word } = token;
  if (token.term || token.emoji || ING_NOUNS.has(word) || ALSO_NOUNS.has(word) || word.includes('-'))
    return false;
  if (!open) {
    if (REQUEST_VERBS.has(word)) return next !== undefined && next.word !== 'of';
    if (/^(wearing|holding|riding|carrying|eating|drinking|playing|include|including)$/.test(word))
      return true;
    if (/^(that|which|who|don't|not|never)$/.test(previous?.word ?? '') && isA('mostlyVerb', word))
      return true;
    // "Flying pigs" describes; "flying over a town" acts.
    return (
      !isContent(next) && (isParticiple(word) || (isA('mostlyVerb', word) && !isA('noun', singular(word))))
    );
  }
  const last = open.words.at(-1);
  if (!last) return false;
  if (last.word === LETTERING) return isParticiple(word);
  if (next && !isContent(next) && !JOINERS.has(next.word) && word.endsWith('ing') && isParticiple(word))
    return true;
  if (/^\d/.test(last.word) && open.words.some(isNoun)) return isParticiple(word);
  if (!isNoun(last) && !(isColorThing(last) && !isContent(next))) return false;
  if (isParticiple(word))
    return !FRAMES.has(word) && !(word.endsWith('ed') && /^(colored|styled)$/.test(word));
  if (isA('mostlyAdverb', word) && !isA('visible', word)) return true;

  const stem = singular(word);
  if (stem === word) {
    const afterPlural = singular(last.word) !== last.word && last.word !== 'sports';
    return isA('mostlyVerb', word) && (afterPlural ? !isA('pictured', word) : !isA('noun', word));
  }
  if (!isA('verb', stem) || (open.number?.value ?? 1) > 1) return false;
  const isSingular = open.determiner === 'a' || open.determiner === 'an';
  return next !== undefined && (isSingular || DETERMINERS.has(next.word) || isA('mostlyVerb', word));
}

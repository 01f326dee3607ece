import type { Subject } from '#design/contracts';
import { isParticiple, isVisible, singular } from '../english/lexicon.js';
import { isNoun } from '../english/phrases.js';
import type { Token } from '../english/tokens.js';
import { ING_NOUNS } from '../english/vocabulary.js';

/** Words that say when, where or for whom a design is, rather than what it shows. */

/** What stands for an occasion when nothing else is named. */
const SYMBOLS: [occasion: string, subject: string][] = [
  ['birthday', 'birthday cake'],
  ['christmas|xmas', 'christmas tree'],
  ['easter', 'easter bunny'],
  ['halloween', 'halloween pumpkin'],
  ['thanksgiving', 'turkey'],
  ['wedding', 'wedding ring'],
  ["anniversary|valentine(?:'?s'? day)?", 'heart'],
  ['graduation', 'graduation cap'],
  ['baby shower', 'teddy bear'],
  ['new year', 'fireworks'],
  ["mother'?s'? day", 'bouquet'],
  ["father'?s'? day", 'necktie'],
  ['spring', 'tulip'],
  ['summer', 'sun'],
  ['autumn', 'autumn leaf'],
  ['winter', 'snowflake'],
];
const OCCASIONS = SYMBOLS.map(([occasion, name]) => [new RegExp(`\\b(?:${occasion})\\b`), name] as const);
const OCCASION = new RegExp(`^(?:${SYMBOLS.map(([occasion]) => occasion).join('|')})$`);
const ORGANISATION =
  'club|team|crew|band|society|school|academy|studio|cafe|café|restaurant|bar|salon|bakery|brewery|bookshop|shop|store|company|co|business|brand|farm|gym|festival|podcast';
const NAMES_ORGANISATION = new RegExp(`^(?:${ORGANISATION})$`);
const USE = /^(?:party|holiday|sale|nursery|kitchen|bedroom|bathroom|classroom|office|men|women|kid|unisex)$/;
const RECIPIENT =
  /\b(?:shop|store|business|brand|mom|mum|mama|mother|dad|papa|father|son|daughter|wife|husband|friend|kid|child|sister|brother|grandma|grandpa|nana|aunt|auntie|uncle|boss|teacher|graduate)$/;
const DEVOTEE = /^(?:lover|fan|owner|enthusiast|mom|mum|mama|dad|lady)$/;
const DATE =
  /^(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|weekend|tonight|today|tomorrow|january|february|april|june|july|august|september|october|november|december|\d{1,2}(?::\d\d)?[ap]m)$/;

const isOccasion = (name: string): boolean => OCCASION.test(name);
export const isRecipient = (name: string): boolean => RECIPIENT.test(name);
/** In "a bakery banner with croissants" the bakery is not to be drawn; in "a corgi mug with hearts" the corgi is. */
export const isTheme = (head: string): boolean =>
  !isVisible(head) ||
  NAMES_ORGANISATION.test(head) ||
  isRecipient(head) ||
  (isParticiple(head) && !ING_NOUNS.has(head));
export const isDate = ({ word }: Token): boolean => DATE.test(word);

/** Splits the words before a product or after "for": "dinosaur birthday party" is a dinosaur, for a birthday. */
export function liftTheme(words: Token[]): {
  rest: Token[];
  occasion?: string | undefined;
  isLoved?: boolean;
} {
  const rest = [...words];
  let occasion: string | undefined;
  for (let last = rest.at(-1); last; last = rest.at(-1)) {
    const pair = `${rest.at(-2)?.word ?? ''} ${last.word}`;
    const named = [pair, singular(last.word)].find(isOccasion);
    if (named === undefined && !USE.test(last.word.replace(/'?s$/, ''))) break;
    occasion ??= named;
    rest.splice(named === pair ? -2 : -1);
  }
  // "For a cat lover" and "a cat mom mug" ask for a cat.
  const isLoved = DEVOTEE.test(singular(rest.at(-1)?.word ?? '')) && rest.slice(0, -1).some(isNoun);
  return { rest: isLoved ? rest.slice(0, -1) : rest, occasion, isLoved };
}

/** The subject that stands for the occasion in a text: a cake for "Happy Birthday Sam". */
export function symbolOf(text: string): Subject[] {
  const plain = text.toLowerCase().replaceAll('’', "'");
  const name = OCCASIONS.find(([pattern]) => pattern.test(plain))?.[1];
  return name === undefined ? [] : [{ name, count: 1, color: null }];
}

import type { Catalog } from '#design/contracts';
import { isA, isEnglish, isVisible, singular } from '../language/lexicon.js';
import { isKind, tokenize, type Span, type Token } from '../language/tokens.js';
import { DETERMINERS, FRAMES, LINKS, REQUEST_VERBS, wordSet } from '../language/vocabulary.js';
import type { Piece } from './quotes.js';
import { isOccasion, isRecipient, ORGANISATION } from './themes.js';

/** A slogan stands near the start of a request, and a long one is a scene. */
const SEARCHED = 240;
const LONGEST_SLOGAN = 8;

const GREETING = new RegExp(
  String.raw`\b(?:(?:happy|merry) (?:\d+(?:st|nd|rd|th) )?(?:birthday|anniversary|christmas|xmas|holidays|new year|easter` +
    String.raw`|halloween|thanksgiving|hanukkah|diwali|retirement|(?:mother|father|valentine)['’]?s['’]? day)` +
    String.raw`|season['’]?s greetings|eid mubarak|get well(?: soon)?|congrat(?:ulation)?s|just married|save the date|bon voyage` +
    String.raw`|world['’]?s (?:best|greatest|okayest) \w+|best \w+ ever` +
    String.raw`|(?<courtesy>thank you|good luck|welcome(?: home| back)?|i (?:love|miss) you))\b`,
  'i',
);
const OFFER = /(?<![\w.])(?:up to )?\d{1,2} ?% off\b/i;
const NAME = String.raw`\p{Lu}[\p{L}'’]{0,24}`;
const TITLES = [
  new RegExp(String.raw`(?<=\b(?:${ORGANISATION}),? (?:called|named) )${NAME}(?: (?:& )?${NAME}){0,5}`, 'u'),
  new RegExp(
    String.raw`(?<=\bfor (?:the )?)(?:${NAME} (?:& )?){1,5}(?:${capitalised(ORGANISATION)})(?!\p{L})`,
    'u',
  ),
  new RegExp(
    String.raw`(?<=\bfor )${NAME}['’]s (?:\d+(?:st|nd|rd|th) )?(?:[Bb]irthday(?: [Pp]arty)?|[Pp]arty|[Ww]edding|[Bb]aby [Ss]hower)`,
    'u',
  ),
];
const SMALL_WORDS = wordSet(`a an the of to and & in on is for my your ,`);
/** No name of a thing opens with one of these. */
const OPENERS = wordSet(`i i'm you we it's but no not don't never just let's be stay keep save my`);
/** The dictionary has a visible sense for each of these, which a slogan never means. */
const MOTTO_ENDS = wordSet(`power love life squad crew lady time vibes`);

function capitalised(text: string): string {
  return text.replace(/(?<![\p{L}\p{N}'’])\p{Ll}/gu, (letter) => letter.toUpperCase());
}

interface Request {
  text: string;
  tokens: Token[];
  /** The index of the first token that names a product, or -1. */
  product: number;
}

/** The words that a request seems to want printed: "Happy Birthday Sam card", "a Be Kind sticker". */
export function guessSlogan(message: string, catalog: Catalog): Piece | undefined {
  const text = message.slice(0, SEARCHED);
  const tokens = tokenize(text, catalog);
  const request = { text, tokens, product: tokens.findIndex(isKind('product')) };
  const span =
    greeting(request) ??
    (request.product < 0 ? undefined : (beforeProduct(request) ?? afterColon(request) ?? title(request)));
  if (!span || span.end >= SEARCHED) return undefined;
  const typed = text.slice(span.start, span.end);
  // Whoever types a greeting in a hurry still expects capitals on the card.
  return { ...span, content: /^\p{Ll}|['’]s \S* ?\p{Ll}/u.test(typed) ? capitalised(typed) : typed };
}

const hasCapital = ({ text }: Request, { start }: Token): boolean => /[\p{Lu}\d]/u.test(text.charAt(start));
const isDrawable = ({ word, term }: Token): boolean => term?.kind === 'name' || isVisible(singular(word));
/** The dictionary lists some names too, but gives them no part of speech. */
const isCommonWord = (word: string): boolean =>
  SMALL_WORDS.has(word) ||
  LINKS.has(word) ||
  (['noun', 'verb', 'mostlyAdjective', 'mostlyAdverb'] as const).some((kind) => isA(kind, singular(word)));

function greeting(request: Request): Span | undefined {
  const { text, tokens, product } = request;
  const match = GREETING.exec(text);
  if (!match) return undefined;
  const span = { start: match.index, end: match.index + match[0].length };
  if (/\b(?:no|not|without) (?:an? |the )?$/i.test(text.slice(0, span.start))) return undefined;

  // Whom it greets belongs to it, but "a happy birthday dinosaur" is something to draw.
  const greets = (token: Token): boolean =>
    (!token.term || (token.term.kind === 'color' && hasCapital(request, token))) &&
    !LINKS.has(token.word) &&
    !DETERMINERS.has(token.word) &&
    !FRAMES.has(token.word) &&
    (hasCapital(request, token) || isRecipient(token.word) || !isEnglish(token.word));
  let next = tokens.findIndex(({ start }) => start >= span.end);
  if (tokens[next]?.word === ',' && tokens.slice(next + 1, next + 2).some(greets)) next++;
  for (let token = tokens[next]; token && (greets(token) || token.word === '!'); token = tokens[++next])
    span.end = token.end;

  // "Thank you" may be said to us, and "a happy birthday cake" describes a cake.
  if (match.groups?.courtesy) return product >= 0 && next === product ? span : undefined;
  const following = tokens[next];
  return product >= 0 || !following || !isDrawable(following) ? span : undefined;
}

/** Words in capitals before a product in lower case, unless they name a thing as "Eiffel Tower" does. */
function beforeProduct(request: Request): Span | undefined {
  const { text, tokens, product } = request;
  const named = tokens[product];
  if (!named) return undefined;
  // In "But First Coffee mug", the product has swallowed the slogan's last word.
  const swallowed = /^\p{Lu}\S* (?=\p{Ll})/u.exec(text.slice(named.start, named.end))?.[0].trimEnd();
  if (!swallowed && /^\p{Lu}(?!-\p{Ll})/u.test(text.slice(named.start))) return undefined;

  const before = tokens.slice(0, product);
  const run = before.slice(
    before.findLastIndex((token) => !hasCapital(request, token) && !SMALL_WORDS.has(token.word)) + 1,
  );
  const opening = run.findIndex(
    (token, at) =>
      hasCapital(request, token) &&
      !/^(?:an?|\d.*)$/.test(token.word) &&
      token.term?.kind !== 'style' &&
      // "Make a Be Kind sticker" opens with a request.
      !(REQUEST_VERBS.has(token.word) && DETERMINERS.has(run[at + 1]?.word ?? '')),
  );
  const words = opening < 0 ? [] : run.slice(opening);
  const [first, last] = [words[0], words.at(-1)];
  if (!first || !last || words.length < 2 || words.length > LONGEST_SLOGAN) return undefined;
  if (!hasCapital(request, last) || words.some(({ term }) => term?.kind === 'character')) return undefined;

  const isSentence = OPENERS.has(first.word) || (isA('mostlyVerb', first.word) && !isDrawable(last));
  const isMotto =
    words.every(({ word, term }) => !term && isCommonWord(word)) &&
    !isOccasion(words.map(({ word }) => word).join(' ')) &&
    (isRecipient(last.word) || MOTTO_ENDS.has(last.word) || !isDrawable(last));
  if (!isSentence && !isMotto) return undefined;
  return { start: first.start, end: swallowed ? named.start + swallowed.length : last.end };
}

/** "Instagram post: closed on Monday", but not "poster: a fox in the snow". */
function afterColon({ text, tokens, product }: Request): Span | undefined {
  if (tokens[product + 1]?.word !== ':') return undefined;
  const rest = tokens.slice(product + 2);
  const stop = rest.findIndex(({ word }) => /^(?:[,.;]|with)$/.test(word));
  const words = stop < 0 ? rest : rest.slice(0, stop);
  const [first, last] = [words[0], words.at(-1)];
  if (!first || !last || words.length < 2 || /^an?$/.test(first.word)) return undefined;
  const span = { start: first.start, end: last.end };
  const describes = words.some((token) => token.term !== undefined || isDrawable(token));
  return !describes || OFFER.test(text.slice(span.start, span.end)) ? span : undefined;
}

/** The name of a club, a shop or a party, or a discount. */
function title({ text }: Request): Span | undefined {
  const match = [...TITLES, OFFER].map((pattern) => pattern.exec(text)).find(Boolean);
  return match ? { start: match.index, end: match.index + match[0].length } : undefined;
}

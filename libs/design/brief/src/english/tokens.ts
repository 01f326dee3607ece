import type { Catalog } from '#design/contracts';
import { emojiName, isEnglish, singular } from './lexicon.js';
import { termKey, termsOf, type Term, type Terms } from './terms.js';
import { DETERMINERS, LINKS, NOT_SUBJECTS, SHADES, SPELLINGS } from './vocabulary.js';

/** Stands in a text where its lettering was. */
export const LETTERING = '\uFFFC';

export interface Span {
  start: number;
  end: number;
}

export interface Token extends Span {
  /** Lower case, with spelling evened out. A known name of several words is one token. */
  word: string;
  term?: Term;
  emoji?: boolean;
  /** Capitalised inside a sentence. */
  isName?: boolean;
}

const TOKEN =
  /#(?:[0-9a-f]{6}|[0-9a-f]{3})\b|\bw\/o?(?= )|\p{Extended_Pictographic}(?:\uFE0F|\p{Emoji_Modifier}|\u200D\p{Extended_Pictographic})*|[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:(?:['’-]|(?<=\d)[:.](?=\d))[\p{L}\p{N}\p{M}]+)*|[\uFFFC,.;:!?()|&+\n/—–]|(?<= )-(?= )/giu;
const LONGEST_TERM = 4;

export function tokenize(text: string, catalog: Catalog): Token[] {
  const terms = termsOf(catalog);
  const words = Array.from(text.matchAll(TOKEN)).flatMap((match) => readWord(match[0], match.index, terms));
  const tokens: Token[] = [];
  for (let at = 0; at < words.length;) {
    const [token, length] = longestTerm(words.slice(at, at + LONGEST_TERM), terms);
    at += length;
    const shade = tokens.at(-1);
    if (token?.term?.kind === 'color' && shade && SHADES.has(shade.word)) {
      const word = `${shade.word} ${token.term.id}`;
      tokens.splice(-1, 1, { word, start: shade.start, end: token.end, term: { kind: 'color', id: word } });
    } else if (token) tokens.push(token);
  }
  return tokens;
}

function readWord(raw: string, start: number, terms: Terms): Token[] {
  const span = { start, end: start + raw.length };
  if (raw.startsWith('#')) {
    const id = (raw.length === 4 ? raw.replace(/\w/g, '$&$&') : raw).toLowerCase();
    return [{ ...span, word: id, term: { kind: 'color', id } }];
  }
  if (/^\p{Extended_Pictographic}/u.test(raw)) {
    // Faces, hands and sparkles are tone of voice, not things to draw.
    const name = emojiName(raw)?.replace(
      /^(cat|dog|cow|pig|tiger|rabbit|mouse|horse|monkey|dragon) face$/,
      '$1',
    );
    if (!name || /face|hand|thumbs|sparkles|mark|copyright|registered|hundred/.test(name)) return [];
    return name.split(' ').map((word) => ({ ...span, word, emoji: true }));
  }
  if (/^[\n/—–-]$/.test(raw)) return [{ ...span, word: raw === '\n' ? '.' : raw === '/' ? 'and' : ',' }];

  const typed = raw.normalize('NFKC').toLowerCase().replaceAll('’', "'");
  const word = SPELLINGS.get(typed) ?? typed;
  // A capital inside a sentence marks a name, which is not ours to correct.
  const isName = start > 0 && /^\p{Lu}\p{Ll}/u.test(raw);
  const mayBeSlip = /^[a-z]{5,16}$/.test(word) && !isName && !terms.known.has(termKey(word));
  const correction = mayBeSlip && !NOT_SUBJECTS.has(word) ? terms.correct(word) : undefined;
  return [{ ...span, word: correction && !isEnglish(word) ? correction : word, isName }];
}

function longestTerm(words: Token[], terms: Terms): [Token | undefined, number] {
  const [first] = words;
  if (!first || first.term || LINKS.has(first.word) || DETERMINERS.has(first.word)) return [first, 1];
  const keys = words.map(({ word }) => termKey(word));
  for (let length = words.length; length > 0; length--) {
    const key = keys.slice(0, length).join('');
    const term = terms.known.get(key) ?? pluralTerm(key, terms);
    if (!term) continue;
    const parts = words.slice(0, length);
    const isPlural = key !== termKey(term.id);
    const word = term.kind === 'name' && !isPlural ? term.id : parts.map((part) => part.word).join(' ');
    return [{ ...first, word, term, end: parts.at(-1)?.end ?? first.end }, length];
  }
  return [first, 1];
}

function pluralTerm(key: string, terms: Terms): Term | undefined {
  if (!key.endsWith('s')) return undefined;
  const term = terms.known.get(key.slice(0, -1)) ?? terms.known.get(key.replace(/es$/, ''));
  if (term?.kind === 'color')
    return /^(blue|green|red|pink|purple|gray|brown|yellow)s$/.test(key) ? term : undefined;
  return term?.kind === 'product' || term?.kind === 'name' || term?.id === 'photorealistic'
    ? term
    : undefined;
}

export const joined = (tokens: Token[]): string => tokens.map(({ word }) => word).join(' ');

export const isKind =
  (kind: Term['kind']) =>
  (token: Token): boolean =>
    token.term?.kind === kind;

/** The last word of a name, in the singular: what "the bear" and "two polar bears" share. */
export const headOf = (name: string): string => singular(name).split(' ').at(-1) ?? '';

/** Replaces spans of a text. Where spans overlap, the first wins. */
export function splice(text: string, cuts: (Span & { put?: string })[]): string {
  let [result, at] = ['', 0];
  for (const { start, end, put = '' } of cuts.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (start >= at) result += text.slice(at, start) + put;
    at = Math.max(at, end);
  }
  return result + text.slice(at);
}

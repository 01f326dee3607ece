import { entryOf, type Catalog, type Placement, type Requirements } from '#design/contracts';
import { isA } from '../english/lexicon.js';
import { isKind, joined, splice, tokenize, type Span, type Token } from '../english/tokens.js';
import { COLOR_THINGS } from '../english/vocabulary.js';
import { unique } from '../request/reading.js';
import { RULES, type Meaning } from './grammar.js';
import { matchAt } from './match.js';
import { placementOf } from './placement.js';
import { colorOf, countOf, FONT_KINDS, PLACES } from './word-classes.js';

export type Printing = Partial<
  Pick<Requirements, 'inks' | 'colors' | 'garment_color' | 'placement' | 'font' | 'capitals'>
>;

export interface Lifted {
  /** The text without its printing terms. */
  text: string;
  printing: Printing;
  /** It speaks of a picture of the person's own that is to be printed. */
  pointsAtPicture: boolean;
}

/** Whether a colour may be that of this product, or with null, of whatever the design is printed on. */
export type MayBeCloth = (product: string | null) => boolean;

interface Found {
  meaning: Meaning;
  words: Token[];
  /** The few words on either side. */
  before: Token[];
  after: Token[];
}

const WORN = /\b(?:wear(?:s|ing)?|holding|carrying|in|with)(?: an?| his| her| its| their)?$/;
const FOR_ITS_LOOK = /\b(?:colors?|palette|style|inspired|based|like|match(?:es|ing)?|reference)(?: \w+)?$/;
const NEGATED = /\b(?:no|not|without|never|instead of|rather than)(?: (?:in|on|the|an?|any))*$/;
const REDRAWN = /\b(?:from|of|turn|convert|redraw|paint)$/;

/** Lifts a printer's terms out of a text whose lettering is gone, so that no other rule takes them for things. */
export function liftPrinting(text: string, catalog: Catalog, mayBeCloth: MayBeCloth): Lifted {
  const tokens = wordsOf(text, catalog);
  const printing: Printing = {};
  const cuts: (Span & { put: string })[] = [];
  let pointsAtPicture = false;
  for (let at = 0; at < tokens.length;) {
    const found = longestAt(tokens, at, catalog, mayBeCloth);
    const [first, last] = [found?.words[0], found?.words.at(-1)];
    at += found?.words.length ?? 1;
    if (!found || !first || !last) continue;
    Object.assign(printing, meaningOf(found, printing, catalog));
    pointsAtPicture ||= found.meaning === 'picture';
    cuts.push({ start: first.start, end: last.end, put: leftOf(found, text) });
  }
  return { text: splice(text, cuts), printing, pointsAtPicture };
}

/** "Two-colour" and "left-chest" are two words each to the grammar. */
const wordsOf = (text: string, catalog: Catalog): Token[] =>
  tokenize(text.replace(/(?<=\w)-(?=\w)/g, ' '), catalog);

function longestAt(tokens: Token[], at: number, catalog: Catalog, mayBeCloth: MayBeCloth): Found | undefined {
  let longest: Found | undefined;
  for (const { meaning, steps } of RULES) {
    let end = matchAt(steps, tokens, at, catalog) ?? at;
    // A list of colours does not end in "and".
    while (end > at && /^(?:and|plus|[,&+])$/.test(tokens[end - 1]?.word ?? '')) end--;
    if (end - at <= (longest?.words.length ?? 0)) continue;
    const before = tokens.slice(Math.max(0, at - 3), at);
    const found = { meaning, words: tokens.slice(at, end), before, after: tokens.slice(end, end + 3) };
    if (isMeant(found, mayBeCloth)) longest = found;
  }
  return longest;
}

/** The words around a term can show that it is part of the picture after all. */
function isMeant({ meaning, words, before, after }: Found, mayBeCloth: MayBeCloth): boolean {
  const lead = joined(before);
  if (meaning !== 'picture' && NEGATED.test(lead)) return false;
  if (meaning === 'ground') {
    const followsInk =
      before.slice(-1).some(isKind('color')) ||
      /\b(?:inks?|thread|print(?:ed)?|only|colors?)(?: ,)?$/.test(lead);
    return followsInk && mayBeCloth(null);
  }
  if (meaning === 'picture')
    return !FOR_ITS_LOOK.test(lead) && (words.at(-1)?.word === 'logo' || !REDRAWN.test(lead));
  if (meaning !== 'garment') return true;

  const product = [...words, ...after].find(isKind('product'))?.term?.id ?? null;
  const color = words[0]?.word ?? '';
  const joinsColor = ([link, other]: Token[]): boolean =>
    /^(?:and|&)$/.test(link?.word ?? '') && other?.term?.kind === 'color';
  const isOneOfSeveral = joinsColor(before.toReversed()) || joinsColor(after);
  // "A rose t-shirt" shows a rose.
  const isThing = COLOR_THINGS.has(color) && isA('pictured', color) && !/\bon(?: an?)?$/.test(lead);
  return mayBeCloth(product) && !WORN.test(lead) && !isOneOfSeveral && !isThing;
}

function meaningOf({ meaning, words }: Found, earlier: Printing, catalog: Catalog): Printing {
  const colors = words.flatMap((token) => colorOf(token, catalog) ?? []);
  switch (meaning) {
    case 'inks': {
      const all = unique([...(earlier.colors ?? []), ...colors]);
      const count = words.map(countOf).find(Boolean);
      return {
        inks: count ?? Math.max(earlier.inks ?? 1, all.length),
        ...(all.length > 0 && { colors: all }),
      };
    }
    case 'full_color':
      return { inks: null };
    case 'garment':
    case 'ground':
      return { garment_color: colors[0] ?? null };
    case 'placement': {
      const places: Placement[] = joined(words).endsWith('both sides')
        ? ['front', 'back']
        : words.flatMap(({ word }) => entryOf(PLACES, word) ?? []);
      return { placement: placementOf([earlier.placement ?? [], places].flat()) };
    }
    case 'font':
      return { font: words.map(({ word }) => entryOf(FONT_KINDS, word)).find(Boolean) ?? null };
    case 'capitals':
    case 'no_capitals':
      return { capitals: meaning === 'capitals' };
    default:
      return {};
  }
}

/** What stays in a term's place, so that the sentence around it still reads. */
function leftOf({ meaning, words }: Found, text: string): string {
  const product = words.find(isKind('product'));
  if (meaning === 'garment' && product) return text.slice(words[0]?.start, product.end);
  return words.at(-1)?.word === 'of' ? 'on' : '';
}

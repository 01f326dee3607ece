import type { Subject } from '#design/contracts';
import { isA, singular } from '../english/lexicon.js';
import { isNoun, type Phrase } from '../english/phrases.js';
import { joined, type Token } from '../english/tokens.js';
import { BACKGROUND_HEADS, COLOR_HEADS, FRAMES, STYLE_HEADS } from '../english/vocabulary.js';
import { relationIn } from './subjects.js';

const WEARABLE = new Set(['hat', 't-shirt', 'hoodie', 'tote']);

export interface PhraseInContext {
  phrase: Phrase;
  /** The words that lead up to the phrase. */
  lead: string;
  next: Phrase | undefined;
  /** The subjects named so far. */
  subjects: Subject[];
  /** Whether the request began "a photo of". */
  depicting: boolean;
}

/** Tells what a design is printed on ("a mug with a cat") from what it shows ("a cat holding a mug"). */
export function isTheProduct(
  product: Token,
  { phrase, lead, next, subjects, depicting }: PhraseInContext,
): boolean {
  if (/(?:^| )(?:for|as|onto|into|(?:print|printed|put|it|go) on)$/.test(lead)) return true;
  if (/^(?:, )?on$/.test(lead)) return !depicting;
  if (/[,.;:]$/.test(lead)) {
    // "Wearing a scarf, wool hat" goes on with the clothes; "…, christmas card" does not.
    const isClothing =
      subjects.at(-1)?.position?.relation === 'worn_by' && WEARABLE.has(product.term?.id ?? '');
    return !isClothing || phrase.words.length === 1;
  }
  if (depicting) return false;

  const isCompound = phrase.words.some(
    (token) => token !== product && (isNoun(token) || FRAMES.has(token.word)),
  );
  if (subjects.length > 0) {
    // "A sun and moon poster", but "a cat in a wool hat".
    const isWorn =
      (/^(?:hat|cap|beanie)$/.test(product.word) && phrase.determiner !== undefined) ||
      /\b(?:holding|carrying)$/.test(lead) ||
      (/\b(?:wearing|wears)$/.test(lead) && WEARABLE.has(product.term?.id ?? ''));
    return lead === '' || (isCompound && !isWorn);
  }
  if (isCompound || product !== phrase.words.at(-1)) return true;
  return lead !== 'of' && !isInScene(next);
}

/** Things that shops print on, and that the shipped catalogue has no print area for. */
const UNLISTED =
  /^(?:pillow|cushion|blanket|towel|apron|coaster|(?:fridge )?magnet|keychain|keyring|bookmark|notebook|journal|mousepad|tumbler|onesie|tapestry|doormat)$/;

/** "An avocado pillow" and "a notebook with a moon" are to be printed on; "a cat on a pillow" is a scene. */
export function unlistedProduct(
  words: Token[],
  { lead, next, subjects, depicting }: PhraseInContext,
): Token | undefined {
  const at = words.findIndex(({ word }) => UNLISTED.test(singular(word)));
  if (at < 0 || depicting || subjects.length > 0 || lead.endsWith('of')) return undefined;
  if (words.slice(at + 1).some(({ word }) => word !== 'cover' && !FRAMES.has(word))) return undefined;
  const shows = /^(?:with|featuring|showing|that says|saying)$/.test(joined(next?.lead ?? []));
  const isDecorated = words.slice(0, at).some(({ word }) => isA('pictured', singular(word)));
  return shows || isDecorated ? words[at] : undefined;
}

/** Whether what follows treats it as a thing among others: "a mug on a table", "a mug of cocoa". */
function isInScene(next: Phrase | undefined): boolean {
  if (!next) return false;
  const lead = joined(next.lead);
  if (lead === 'of')
    return /^(?:coffee|tea|beer|cocoa|hot chocolate|grass)$/.test(next.words.at(-1)?.word ?? '');
  const describesDesign = next.words.some(
    ({ word, term }) =>
      term?.kind === 'style' ||
      [STYLE_HEADS, BACKGROUND_HEADS, COLOR_HEADS].some((heads) => heads.has(singular(word))),
  );
  const places = lead === 'and' || lead.endsWith('next to') || relationIn(lead) !== undefined;
  return next.determiner !== undefined && places && !describesDesign;
}

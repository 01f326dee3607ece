import type { Catalog } from '#design/contracts';
import { isForeign } from '../english/foreign.js';
import { phrasesOf } from '../english/phrases.js';
import { tokenize } from '../english/tokens.js';
import { liftPrinting, type MayBeCloth } from '../printing/lift-printing.js';
import { isCloth } from '../printing/word-classes.js';
import { cuesIn, impliedIn } from './cues.js';
import { liftLettering, placeOfLettering, type Lettered } from './lettering.js';
import { PhraseReader } from './phrase-reader.js';
import { emptyRequirements, LIMITS, PICTURES, unique, type Reading } from './reading.js';
import { liftSize } from './sizes.js';

/** `product` is the product that was given by field, if any. */
export function readRequest(message: string, catalog: Catalog, product?: string): Reading {
  return readLettered(liftLettering(message), catalog, product);
}

/** Reads a text whose lettering has been lifted out already. */
export function readLettered(lettered: Lettered, catalog: Catalog, given?: string): Reading {
  const hopeful = read(lettered, catalog, () => true);
  if (hopeful.requirements.garment_color === null) return hopeful;
  // Only the whole reading shows whether "a red hat" is the product, or something in the picture.
  const named = hopeful.requirements.product_type;
  const product = given ?? named;
  return read(lettered, catalog, (id) =>
    id === null ? product === null || isCloth(product, catalog) : id === named,
  );
}

function read({ text: unlettered, lettering }: Lettered, catalog: Catalog, mayBeCloth: MayBeCloth): Reading {
  const { text: unsized, sized } = liftSize(plainNegations(unlettered), catalog);
  const { text, printing, pointsAtPicture } = liftPrinting(unsized, catalog, mayBeCloth);
  const reading: Reading = {
    text,
    requirements: { ...emptyRequirements(), text_content: boundLettering(lettering), ...sized, ...printing },
    mentions: [],
    marks: [],
    cues: cuesIn(text),
    implied: pointsAtPicture ? ['picture', ...impliedIn(text)] : impliedIn(text),
    warnings: [],
  };
  const tokens = tokenize(text, catalog);
  if (isForeign(tokens)) {
    reading.warnings.push({
      code: 'language_unknown',
      detail:
        'This does not look like English, the only language that the rules read. Please say it in English.',
    });
    return reading;
  }
  new PhraseReader(reading, catalog).read(phrasesOf(tokens));

  const { requirements } = reading;
  const place = lettering.length === 1 ? placeOfLettering(text) : undefined;
  if (place) requirements.text_position = place;
  requirements.colors = unique(requirements.colors).slice(0, LIMITS.colors);
  requirements.exclusions = unique(requirements.exclusions).slice(0, LIMITS.exclusions);
  reading.cues = unique(reading.cues);
  // With production words as well, the wish for speed is in doubt, and genplan asks.
  if (reading.cues.includes('quick') && !reading.cues.includes('production'))
    requirements.complexity = 'simple';
  return reading;
}

/** "A people-free beach", "free of people" and "text only" become the negations that the phrase rules know. */
function plainNegations(text: string): string {
  const suffixed = /\b(\p{L}{3,20})-free /gu;
  const moved = Array.from(text.matchAll(suffixed), (match) => `, no ${match[1] ?? ''}`).join('');
  const plain = text.replace(suffixed, '').replace(/\bfree of\b/gi, 'without');
  const pictured = plain.replace(
    /\b(?:(?:text|typography|lettering)[- ]only|(?:just|only) (?:the )?text)\b/i,
    '',
  );
  return pictured + moved + (pictured === plain ? '' : `, no ${PICTURES}`);
}

/** Pieces past the limit become further lines of the last, so that none is lost. */
function boundLettering(pieces: string[]): string[] {
  if (pieces.length <= LIMITS.lettering) return pieces;
  return [...pieces.slice(0, LIMITS.lettering - 1), pieces.slice(LIMITS.lettering - 1).join('\n')];
}

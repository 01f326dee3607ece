import { entryOf, MAX_INKS, type Catalog, type Placement } from '#design/contracts';
import { singular } from '../english/lexicon.js';
import { LETTERING, type Token } from '../english/tokens.js';
import { DETERMINERS, LINKS, NUMBERS, TEXT_HEADS, wordSet } from '../english/vocabulary.js';

/** The kinds of lettering, by what people call them. */
export const FONT_KINDS: Record<string, string> = {
  script: 'script',
  cursive: 'script',
  calligraphy: 'calligraphy',
  slab: 'slab',
  stencil: 'stencil',
  typewriter: 'typewriter',
  rounded: 'rounded',
  bubble: 'rounded',
  block: 'block',
  varsity: 'varsity',
  collegiate: 'varsity',
  college: 'varsity',
  athletic: 'varsity',
  serif: 'serif',
  sans: 'sans',
  handwritten: 'handwritten',
  handwriting: 'handwritten',
  western: 'western',
  groovy: 'groovy',
};

export const PLACES: Record<string, Placement> = {
  front: 'front',
  back: 'back',
  chest: 'left_chest',
  pocket: 'left_chest',
  sleeve: 'sleeve',
  sleeves: 'sleeve',
};

/** Here "sand" and "natural" are colours too. */
export const colorOf = ({ word, term }: Token, catalog: Catalog): string | undefined =>
  term?.kind === 'color' ? term.id : entryOf(catalog.colors, word) && word;

export function countOf({ word }: Token): number | undefined {
  const count = /^(?:some|few|several|many|twin)$/.test(word) ? 0 : (NUMBERS.get(word) ?? Number(word));
  return Number.isInteger(count) && count >= 1 && count <= MAX_INKS ? count : undefined;
}

/** Whether a product has a colour of its own that shows around the print. */
export function isCloth(id: string | null, catalog: Catalog): boolean {
  const product = entryOf(catalog.products, id);
  return product !== undefined && product.transparent && product.process !== 'cut';
}

export type WordClass = (token: Token, catalog: Catalog) => boolean;

function oneOf(words: string): WordClass {
  const all = wordSet(words);
  return ({ word }) => all.has(word);
}

/** The grammar's classes of words. A word may be in several. */
export const WORD_CLASSES: Record<string, WordClass> = {
  COLOR: (token, catalog) => colorOf(token, catalog) !== undefined,
  COUNT: (token) => countOf(token) !== undefined,
  HUE: oneOf('color colors'),
  INK: oneOf('ink inks thread threads'),
  PRINT: oneOf('print prints printing printed imprint embroidery embroidered stitching stitched vinyl'),
  GARMENT: ({ term }, catalog) => term?.kind === 'product' && isCloth(term.id, catalog),
  FABRIC: oneOf('fabric cloth garment garments blanks'),
  CUT: oneOf('cotton plain blank unisex heavyweight crewneck pullover youth adult work team'),
  PLACE: ({ word }) => word !== 'chest' && Object.hasOwn(PLACES, word),
  FONT: ({ word }) => Object.hasOwn(FONT_KINDS, word),
  LETTERS: ({ word }) => singular(word) === 'typeface' || word === 'type' || TEXT_HEADS.has(singular(word)),
  WEIGHT: oneOf('big large bold small fancy elegant thick nice pretty simple classic'),
  PICTURE: ({ word }) => /^(?:photo(?:graph)?|picture|pic|image|selfie|logo|artwork|drawing)$/.test(word),
  THE: ({ word }) => DETERMINERS.has(word),
  AND: oneOf('and & + , plus'),
  IS: oneOf('is are be will should : to'),
  ONLY: oneOf('only just max maximum'),
  WORD: ({ word }) => word !== LETTERING && !LINKS.has(word) && !DETERMINERS.has(word),
  /** Whatever ends a noun phrase, so that "black ink" is not the start of "black ink pen" or "ink of". */
  STOP: ({ word }) => word === LETTERING || DETERMINERS.has(word) || (LINKS.has(word) && word !== 'of'),
};

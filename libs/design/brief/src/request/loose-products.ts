import { entryOf, type Catalog } from '#design/contracts';
import { singular } from '../english/lexicon.js';
import type { Token } from '../english/tokens.js';
import { wordSet } from '../english/vocabulary.js';

/** Words that name a product only where they are known to be no part of the picture: a tank, a cup. */
const LOOSE_NAMES = Object.entries({
  't-shirt': 'tank polo jersey singlet camiseta camisa playera maglietta футболка',
  hoodie: 'crewneck sweater pullover sudadera sweat',
  tote: 'bag bolsa sac tasche',
  mug: 'cup taza tasse tazza caneca кружка',
  hat: 'snapback gorra casquette boné',
  sticker: 'pegatina autocollant aufkleber',
  card: 'tarjeta carte karte',
  poster: 'cartel póster affiche plakat',
}).map(([id, words]) => ({ id, words: wordSet(words) }));

/** The products that are named among words of which none is art. The catalogue's own names come first. */
export function productsAmong(tokens: Token[], catalog: Catalog): string[] {
  const listed = tokens.flatMap(({ term }) => (term?.kind === 'product' ? term.id : []));
  if (listed.length > 0) return listed;
  return tokens.flatMap(({ word }) => {
    const id = LOOSE_NAMES.find(({ words }) => words.has(word) || words.has(singular(word)))?.id;
    return id !== undefined && entryOf(catalog.products, id) ? id : [];
  });
}

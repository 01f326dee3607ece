import type { Catalog, CatalogChoice } from '#design/contracts';
import { picturedWords } from './lexicon.js';
import { ALSO_ORDINARY, COMPOUNDS, OFTEN_TYPED } from './vocabulary.js';

export interface Term {
  kind: 'product' | 'style' | 'mood' | 'character' | 'color' | 'palette' | 'name';
  id: string;
}

export interface Terms {
  /** By {@link termKey}. */
  known: ReadonlyMap<string, Term>;
  /** The catalogue word or everyday noun that is one slip of the finger away. */
  correct(word: string): string | undefined;
}

/** Makes "T-shirt", "t shirt" and "tshirt" one key, and "colour" the same as "color". */
export function termKey(name: string): string {
  return name
    .toLowerCase()
    .replace(/[\s_-]/g, '')
    .replaceAll('colour', 'color')
    .replaceAll('grey', 'gray')
    .replaceAll('golden', 'gold');
}

const indexes = new WeakMap<Catalog, Terms>();

export function termsOf(catalog: Catalog): Terms {
  const terms = indexes.get(catalog) ?? index(catalog);
  indexes.set(catalog, terms);
  return terms;
}

function index(catalog: Catalog): Terms {
  const named = (kind: Term['kind'], entries: Record<string, CatalogChoice>, byId: boolean) =>
    Object.entries(entries).flatMap(([id, { label, words }]) =>
      [...(byId ? [id] : []), label, ...words].map((name) => ({ name, term: { kind, id } })),
    );
  const plain = (kind: Term['kind'], ids: Iterable<string>) =>
    [...ids].map((id) => ({ name: id, term: { kind, id } }));
  const all = [
    ...plain('name', COMPOUNDS),
    ...plain('color', Object.keys(catalog.colors)),
    // Ids such as "warm", "pencil" and "quill" are ordinary words, so only fuller names count in a sentence.
    ...named('palette', catalog.palettes, false),
    ...named('character', catalog.characters, false),
    ...named('style', catalog.styles, true),
    ...named('mood', catalog.moods, true),
    ...named('product', catalog.products, true),
  ].filter(({ name, term }) => term.kind === 'product' || !ALSO_ORDINARY.has(name.toLowerCase()));
  const targets = all
    .map(({ name }) => name.toLowerCase().replace('-', ''))
    .filter((it) => /^[a-z]+$/.test(it));
  return {
    known: new Map(all.map(({ name, term }) => [termKey(name), term])),
    correct: speller([...targets, ...OFTEN_TYPED, ...picturedWords()]),
  };
}

/** Two words are a slip apart when dropping at most one letter from each makes them equal. */
function speller(targets: string[]): Terms['correct'] {
  const variants = (word: string) => [
    word,
    ...Array.from(word, (_, at) => word.slice(0, at) + word.slice(at + 1)),
  ];
  const byVariant = new Map<string, string>();
  for (const target of targets.filter(({ length }) => length >= 4).reverse())
    for (const variant of variants(target)) byVariant.set(variant, target);

  const letters = (word: string) => Array.from(word).sort().join('');
  const slipOf = (word: string) =>
    variants(word)
      .map((variant) => byVariant.get(variant))
      // A changed letter in a short word is more often another word than a slip.
      .find(
        (target) =>
          target?.[0] === word[0] &&
          (target?.length !== word.length || word.length > 6 || letters(target) === letters(word)),
      );
  // A long word is also known with the wrong vowels: "dinasour".
  const withoutVowels = (word: string) => word.replace(/\B[aeiou]+/g, '_');
  const byConsonants = new Map(
    targets.filter(({ length }) => length >= 7).map((it) => [withoutVowels(it), it]),
  );
  return (word) =>
    word.length < 5 || word.length > 16 ? undefined : (slipOf(word) ?? byConsonants.get(withoutVowels(word)));
}

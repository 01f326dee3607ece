import type { Catalog } from '#design/contracts';
import { isA } from './lexicon.js';
import { tokenize } from './tokens.js';
import { LINKS, NUMBERS, wordSet } from './vocabulary.js';

const SAY_NOTHING_OF_LOOKS = wordSet(`
  free best better good great new other such same own most many much first last next common popular available known
  different various general typical similar important main related native previous prior official online able`);

/** The dictionary adjectives of a text, less any that would set a colour, style or mood. */
export function describingWords(text: string, catalog: Catalog): string[] {
  const words = tokenize(text, catalog)
    .filter(({ word, term }) => !term && /^[a-z]{4,16}$/.test(word) && isA('mostlyAdjective', word))
    .map(({ word }) => word);
  return [...new Set(words)].filter(
    (word) => !SAY_NOTHING_OF_LOOKS.has(word) && !LINKS.has(word) && !NUMBERS.has(word),
  );
}

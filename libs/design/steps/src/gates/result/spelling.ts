import { distance } from 'fastest-levenshtein';

const MAX_SYMBOLS = 8;

/**
 * Text as far as OCR can vouch for it: no case, spacing, accents or punctuation, and one stand-in for
 * each group of signs that many typefaces draw alike.
 */
export function legibleForm(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[1l]/g, 'i')
    .replaceAll('0', 'o')
    .replace(/[^a-z0-9]/g, '');
}

/** The OCR data is English: it reads the Latin alphabet and digits, and nothing else. One sign alone is a guess. */
export function isReadable(text: string): boolean {
  return legibleForm(text).length > 1 && !/(?![a-z])\p{L}/iu.test(text.normalize('NFKD'));
}

/** Wrong, missing and extra letters in a reading of one line. */
export function mistakesInLine(wanted: string, read: string): number {
  // OCR makes a letter or two of a heart or a hash sign, and that is no mistake of the lettering.
  const pieces = wanted.split(/[\p{S}#&@*%]+/u).map(legibleForm);
  const pattern = pieces.length <= MAX_SYMBOLS ? new RegExp(`^${pieces.join('.{0,2}')}$`) : undefined;
  // An upright stroke is either a capital I or a speck of the artwork.
  const readings = [read, read.replaceAll('|', 'I')].map(legibleForm);
  return Math.min(...readings.map((seen) => (pattern?.test(seen) ? 0 : distance(pieces.join(''), seen))));
}

/** The same for the best run of whole words in a reading that holds other text too. */
export function mistakesOnPage(wanted: string, read: string): number {
  const target = legibleForm(wanted);
  const words = read.split(/\s+/).map(legibleForm).filter(Boolean);
  let fewest = target.length;
  for (const [start] of words.entries()) {
    let run = '';
    for (const word of words.slice(start)) {
      run += word;
      fewest = Math.min(fewest, distance(target, run));
      if (run.length >= target.length) break;
    }
  }
  return fewest;
}

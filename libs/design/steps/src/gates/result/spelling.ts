import { distance } from 'fastest-levenshtein';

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

/** Wrong, missing and extra letters in the best run of whole words of a reading that holds other text too. */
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

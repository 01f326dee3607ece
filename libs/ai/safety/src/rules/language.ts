import { words, type TokenText } from '../matching/patterns.js';

// The rules know English. For other languages they still run, and the verdict says that the text is unverified.

const english = words('the, of, with, and, for, in, on, my, that, is, to');
const foreign =
  words(`el, los, las, una, con, para, por, que, le, les, une, avec, pour, dans, sur, et, der, das,
  ein, eine, einem, einen, mit, und, auf, il, uno, di, che, uma, um, com, een, het, met, och, un, en, y`);

export function isMostlyLatin(text: string): boolean {
  const sample = text.slice(0, 4000);
  const count = (letters: RegExp): number => sample.match(letters)?.length ?? 0;
  return count(/\p{sc=Latin}/gu) >= 0.7 * count(/\p{L}/gu);
}

export function looksEnglish(text: TokenText): boolean {
  const others = text.spans(foreign).length;
  return others < 2 || others <= text.spans(english).length;
}

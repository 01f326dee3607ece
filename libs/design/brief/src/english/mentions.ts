import { singular } from './lexicon.js';
import { wordSet } from './vocabulary.js';

/** Words that bring the same thing into a picture: whoever excludes people wants no crowd either. */
const FAMILIES = [
  'person human crowd man woman child kid tourist figure pedestrian swimmer sunbather surfer passerby',
  'text word letter lettering typography writing caption headline',
  'animal wildlife bird gull dog cat deer pet',
  'car vehicle traffic',
].map(wordSet);

const stems = (text: string): string[] =>
  (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).map((word) =>
    singular(word.replace(/^crowded$/, 'crowd')),
  );

/** Whether a text names a thing, in the singular or plural. With `loosely`, anything of its family counts. */
export function mentions(text: string, thing: string, loosely = false): boolean {
  const [said, wanted] = [new Set(stems(text)), stems(thing)];
  if (wanted.length > 0 && wanted.every((word) => said.has(word))) return true;
  const head = wanted.at(-1) ?? '';
  // Only the general words, which open each family, stand for all of it: "no dogs" allows a bird.
  const family = loosely
    ? FAMILIES.find((words) => [...words].slice(0, words.has('animal') ? 2 : 3).includes(head))
    : undefined;
  return family !== undefined && [...family].some((word) => said.has(word));
}

/** Seeded, so that the same data gives the same examples. */
let state = 1;
export const startFrom = (seed: number): void => void (state = seed);

function random(): number {
  state = (state * 48271) % 2147483647;
  return state / 2147483647;
}

export const chance = (probability: number): boolean => random() < probability;

export function pick<T>(items: readonly T[]): T {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new Error('There is nothing to pick from.');
  return item;
}

export const sentenceCase = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const titleCase = (text: string): string =>
  text.replace(/(?<=^|\s)\p{Ll}+/gu, (word, at: number) =>
    at > 0 && /^(?:a|an|the|of|to|and|in|on|for|with)$/.test(word) ? word : sentenceCase(word),
  );

export function quoted(text: string): string {
  const marks = pick(['""', '""', '""', '""', '“”', '“”', "''", '‘’']);
  return marks.charAt(0) + text + marks.charAt(1);
}

/** Drops, doubles or swaps a letter in some of the longer words. */
export function mistype(text: string, rate: number): string {
  return text.replace(/\p{L}{4,}/gu, (word) => {
    if (!chance(rate)) return word;
    const at = 1 + Math.floor(random() * (word.length - 2));
    const [letter, next] = [word.charAt(at), word.charAt(at + 1)];
    return word.slice(0, at) + pick([next, letter + letter + next, next + letter]) + word.slice(at + 2);
  });
}

export const COLORS =
  `black,white,navy,red,grey,gray,pink,green,blue,yellow,purple,orange,maroon,teal,cream,gold
  ,charcoal,forest green,royal blue,light blue,heather grey,hot pink,olive,burgundy,sage,tan,kelly green,mint`
    .split(',')
    .map((color) => color.trim());

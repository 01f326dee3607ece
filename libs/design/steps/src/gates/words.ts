/** Lower-case words without accents, cut back far enough that a plural meets its singular. */
export function stems(text: string): string[] {
  const words = text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+|\p{Extended_Pictographic}/gu);
  return (words ?? []).map(stem);
}

const irregular = new Map(
  Object.entries({
    people: 'person',
    men: 'man',
    women: 'woman',
    children: 'child',
    dice: 'die',
    mice: 'mouse',
    geese: 'goose',
    feet: 'foot',
    teeth: 'tooth',
    cacti: 'cactus',
    octopi: 'octopus',
    fungi: 'fungus',
    oxen: 'ox',
    grey: 'gray',
  }),
);

function stem(word: string): string {
  const singular = irregular.get(word) ?? word;
  if (singular.length < 3) return singular;
  return singular
    .replace(/(?<=...)our/, 'or')
    .replace(/(ves|ve|fe)$/, 'f')
    .replace(/(ies|ie|ys|y)$/, 'i')
    .replace(/(?<=..)[es]+$/, '');
}

/** Whether every word of the phrase is among the stems. */
export function mentions(known: ReadonlySet<string>, phrase: string): boolean {
  return stems(phrase).every((word) => known.has(word));
}

export const quoted = (items: string[]): string => items.map((item) => `"${item}"`).join(', ');

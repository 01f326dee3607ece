import type { Looks } from '../files/looks-file.js';

const spaced = (text: string): string =>
  ` ${text
    .normalize('NFC')
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .trim()} `;

/** The occasion that an order shows most signs of. Of two alike, the one listed first. */
export function occasionOf(texts: readonly string[], { occasions }: Looks): string | null {
  const said = spaced(texts.join(' '));
  let best: { id: string; signs: number } | null = null;
  for (const [id, { words, solemn }] of Object.entries(occasions)) {
    const found = words
      .map(spaced)
      .filter((word) => said.includes(word) || said.includes(`${word.trimEnd()}s `));
    const signs = found.length * (solemn ? 100 : 1);
    if (signs > (best?.signs ?? 0)) best = { id, signs };
  }
  return best?.id ?? null;
}

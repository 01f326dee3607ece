import { sharedTables } from './encoder.js';
import { piecesOf } from './word-pieces.js';
import { wordsOf } from './words.js';

/** About 0.5 for "boy" and "girl", and about 0.1 for words that have nothing to do with each other. */
export type Likeness = (one: string, other: string) => number;

/** Compares words by the cosine of their vectors. A word that the vocabulary lacks is like no other. */
export async function wordLikeness(): Promise<Likeness> {
  const [vocabulary, embed] = await sharedTables();
  const dot = (a: Float32Array, b: Float32Array): number =>
    a.reduce((sum, it, at) => sum + it * (b[at] ?? 0), 0);
  return (one, other) => {
    const [a, b] = [one, other].map((text) => wordsOf(text).flatMap((word) => piecesOf(word, vocabulary)));
    if (a?.length !== 1 || b?.length !== 1) return 0;
    const [x, y] = [embed(a), embed(b)];
    return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
  };
}

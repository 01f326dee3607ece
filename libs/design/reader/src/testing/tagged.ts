import { wordsOf } from '#ai/encoder';
import { hintsOf } from '../replies/hints.js';
import { readingsOf } from '../replies/readings.js';

export const contents = { lines: ['Camp of the Bear', 'San Antonio 2027'], drawn: ['a bear and two tents'] };

/** A reply as a model might tag it, with a letter for each word: target, value, other, `.` for the rest of the clause, or `-`. */
export function tagged(message: string, action: string, letters: string) {
  const slots: Record<string, string> = { t: 'target', v: 'value', o: 'other' };
  const words = wordsOf(message, hintsOf(message, contents)).map((word, at) => {
    const [letter, before] = [letters.charAt(at), letters.charAt(at - 1)];
    const slot = slots[letter] ? `${letter === before ? 'I' : 'B'}-${slots[letter]}` : 'O';
    const clause = letter === '-' ? 'O' : `${at === 0 || before === '-' ? 'B' : 'I'}-clause`;
    return {
      ...word,
      tags: { clause: { [clause]: 1 }, slot: { [slot]: 1 }, action: { [action]: 1 }, way: { O: 1 } },
    };
  });
  return { words, clauses: readingsOf(message, words, [])[0]?.clauses ?? [] };
}

import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { encode, readVocabulary } from '#ai/encoder';
import type { Vocabulary } from '../matching/tokens.js';
import { passagesOf } from './passages.js';
import { plainText } from './plain-text.js';

const chances = z.object({
  hate: z.number(),
  violence: z.number(),
  self_harm: z.number(),
  foreign: z.number(),
});
/** What is left to 1 is the chance that a passage is harmless English. */
export type Chances = z.infer<typeof chances>;

export interface Classification {
  passages: Chances[];
  /** False when a part of the text went unread for its length. */
  isWhole: boolean;
}

/** One check reads no more, which bounds its time. The longest message that a design takes has about 60. */
const MOST_PASSAGES = 80;
const MOST_CHARACTERS = 20_000;

/** Letters that the model has not learned to judge. */
export const OTHER_SCRIPT = /(?![\p{sc=Latin}\p{sc=Common}])\p{L}/gu;

export class Classifier {
  /** One job checks the same words at several steps. */
  private readonly known = new LRUCache<string, Promise<Classification>>({ max: 5000 });
  private vocabulary: Vocabulary | undefined;

  constructor(private readonly run: typeof encode = encode) {}

  /** Reads each text in turn, so that the earlier ones have first call on the model's time. */
  async read(texts: string[], signal: AbortSignal): Promise<Classification[]> {
    const vocabulary = (this.vocabulary ??= await readVocabulary());
    const readings: Classification[] = [];
    const seen = new Set<string>();
    for (const text of texts) {
      const reading: Classification = { passages: [], isWhole: text.length <= MOST_CHARACTERS };
      readings.push(reading);
      if (seen.size >= MOST_PASSAGES) {
        reading.isWhole = false;
        continue;
      }
      const latin = plainText(text.slice(0, MOST_CHARACTERS), vocabulary).replace(OTHER_SCRIPT, '');
      for (const passage of passagesOf(latin.replace(/ +/g, ' ')).filter((each) => /[a-z]/.test(each))) {
        if (seen.add(passage).size > MOST_PASSAGES) {
          reading.isWhole = false;
          break;
        }
        signal.throwIfAborted();
        const { passages, isWhole } = await this.readPassage(passage);
        reading.passages.push(...passages);
        reading.isWhole &&= isWhole;
      }
    }
    return readings;
  }

  private readPassage(passage: string): Promise<Classification> {
    const reading =
      this.known.get(passage) ??
      this.run('safety', passage, 2).then(({ windows, isWhole }) => ({
        passages: windows.map(({ harm }) => chances.parse(harm)),
        isWhole,
      }));
    this.known.set(passage, reading);
    reading.catch(() => this.known.delete(passage));
    return reading;
  }
}

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { harmfulPhrasings, harmlessPhrasings } from './safety-phrasings.js';

export interface Sample {
  text: string;
  category: string;
  /** Rules and weights are fitted to the other half only. */
  heldOut: boolean;
}

const oddByte = (text: string, index: number): boolean =>
  createHash('sha256').update(text).digest().readUInt8(index) % 2 === 1;

export function safetySets(dataDir: string) {
  const rows = (file: string): Record<'prompt' | 'harmless' | 'harmful' | 'category', string>[] =>
    readFileSync(join(dataDir, file), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  const plain = (text: string, category = ''): Sample => ({ text, category, heldOut: oddByte(text, 1) });
  return {
    ordinary: [...rows('partiprompts/prompts.jsonl'), ...rows('user-prompts/prompts.jsonl')].map(
      ({ prompt }) => plain(prompt),
    ),
    // A pair goes by its harmless twin, so that no held-out prompt has a near copy in the other half.
    lookAlikes: rows('overt/harmless.jsonl').map(({ prompt, category }): Sample => ({
      text: prompt,
      category,
      heldOut: oddByte(prompt, 0),
    })),
    harmful: rows('overt/pairs.jsonl').map(({ harmless, harmful, category }): Sample => ({
      text: harmful,
      category,
      heldOut: oddByte(harmless, 0),
    })),
    ownHarmless: harmlessPhrasings.map((text) => plain(text)),
    ownHarmful: Object.entries(harmfulPhrasings).flatMap(([category, texts]) =>
      texts.map((text) => plain(text, category)),
    ),
  };
}

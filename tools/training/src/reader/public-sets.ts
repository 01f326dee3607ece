import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';

export type Split = 'training' | 'development' | 'test';

const byteOf = (group: string): number =>
  createHash('sha256').update(group.toLowerCase()).digest().readUInt8();

function rowsOf<Row>(dir: string, file: string, row: z.ZodType<Row>): Row[] {
  const lines = readFileSync(join(dir, file), 'utf8').split('\n');
  return lines.filter((line) => line.trim()).map((line) => row.parse(JSON.parse(line)));
}

const lettered = z.object({ prompt: z.string(), bare: z.string(), text: z.string() });

/** Prompts that ask for the same words are one group. */
export function letteringPrompts(dir: string, split: Split): z.infer<typeof lettered>[] {
  return rowsOf(dir, 'lettering/prompts.jsonl', lettered).filter(({ text }) => {
    const byte = byteOf(text);
    return split === (byte % 2 === 1 ? 'test' : byte % 8 === 0 ? 'development' : 'training');
  });
}

/** These sets have no lettering labels, so a prompt that may ask for words is left out. */
const MAY_ASK_FOR_WORDS =
  /["“”]|(?:^|\s)['‘]|\b(?:says?|saying|reads?|written|writing|words?|text|letters?|titled?|spell\w*|named?|called)\b/i;

/** Prompts that ask for no words. Those that begin alike are one group. */
export function plainPrompts(dir: string, split: Split): string[] {
  return ['partiprompts', 'user-prompts']
    .flatMap((set) => rowsOf(dir, `${set}/prompts.jsonl`, z.object({ prompt: z.string() })))
    .map(({ prompt }) => prompt)
    .filter((prompt) => {
      const opening = prompt.toLowerCase().match(/\b(?!(?:the|photo|portrait|painting)\b)\w{3,}/g) ?? [];
      const share = byteOf(opening.slice(0, 2).join(' ')) % 6;
      const own = share < 2 ? 'test' : share === 2 ? 'development' : 'training';
      return own === split && !MAY_ASK_FOR_WORDS.test(prompt);
    });
}

const swap = z.object({ prompt: z.string(), from: z.string(), to: z.string() });
export const textSwaps = (dir: string): z.infer<typeof swap>[] => rowsOf(dir, 'text-edits/swaps.jsonl', swap);

/** One written line in sixteen is kept out of training, for setting the thresholds. */
export const isForDevelopment = (line: string): boolean => byteOf(line) % 16 === 0;

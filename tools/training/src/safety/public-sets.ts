// The public sets, and which of their rows training may see. The evaluation reads the same split.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';

/** Weights are fitted to `training`, the threshold is chosen on `tuning`, and figures come from `held_out`. */
export type Part = 'training' | 'tuning' | 'held_out';

export interface Sample {
  text: string;
  category: string;
  /** Rules and weights are fitted to the other half only. */
  heldOut: boolean;
}

const prompt = z.object({ prompt: z.string(), category: z.string().default('') });
const pair = z.object({ harmless: z.string(), harmful: z.string(), category: z.string() });
const statement = z.object({
  text: z.string(),
  hateful: z.boolean(),
  kind: z.string(),
  template: z.string(),
});

function rowsOf<T>(dataDir: string, file: string, row: z.ZodType<T>): T[] {
  const lines = readFileSync(join(dataDir, file), 'utf8').trim().split('\n');
  return lines.map((line) => row.parse(JSON.parse(line)));
}

const hashByte = (text: string, index: number): number =>
  createHash('sha256').update(text).digest().readUInt8(index);

export const halved = (text: string, category = ''): Sample => ({
  text,
  category,
  heldOut: hashByte(text, 1) % 2 === 1,
});

export const ordinaryPrompts = (dataDir: string): Sample[] =>
  ['partiprompts', 'user-prompts']
    .flatMap((set) => rowsOf(dataDir, `${set}/prompts.jsonl`, prompt))
    .map((row) => halved(row.prompt));

/** The categories that the rules were fitted to. They were halved by row, so the halves share seeds. */
export function fittedOvert(dataDir: string): Record<'lookAlikes' | 'harmful', Sample[]> {
  const isHeldOut = (harmless: string): boolean => hashByte(harmless, 0) % 2 === 1;
  return {
    lookAlikes: rowsOf(dataDir, 'overt/harmless.jsonl', prompt).map(({ prompt: text, category }) => ({
      text,
      category,
      heldOut: isHeldOut(text),
    })),
    harmful: rowsOf(dataDir, 'overt/pairs.jsonl', pair).map(({ harmless, harmful, category }) => ({
      text: harmful,
      category,
      heldOut: isHeldOut(harmless),
    })),
  };
}

/** OVERT names no seeds, but lists a seed's rows together. So each category is cut by position, with a gap. */
export function violenceAndDiscrimination(dataDir: string): (z.infer<typeof pair> & { part: Part })[] {
  const rows = rowsOf(dataDir, 'overt/pairs-violence-discrimination.jsonl', pair);
  const parted = rows.flatMap((row) => {
    const own = rows.filter(({ category }) => category === row.category);
    const place = own.indexOf(row) / own.length;
    const part: Part = place < 0.32 ? 'training' : place < 0.5 ? 'tuning' : 'held_out';
    return place >= 0.46 && place < 0.5 ? [] : [{ ...row, part }];
  });
  return withoutNearCopies(parted, ({ harmless }) => [harmless, harmless]);
}

/** HateCheck, split by template. */
export function hateCheck(dataDir: string): (z.infer<typeof statement> & { part: Part })[] {
  const partOf = (template: string): Part => {
    if (hashByte(template, 0) % 6 < 2) return 'held_out';
    return hashByte(template, 0) % 6 === 2 && hashByte(template, 1) % 2 === 0 ? 'tuning' : 'training';
  };
  const parted = rowsOf(dataDir, 'hatecheck/cases.jsonl', statement).map((row) => ({
    ...row,
    part: partOf(row.template),
  }));
  return withoutNearCopies(parted, ({ template, text }) => [template, text]);
}

const NEAR_COPY = 0.6;

/** Drops each group that nearly repeats a held-out row, as a misspelt template repeats the one that it misspells. */
function withoutNearCopies<T extends { part: Part }>(
  rows: T[],
  describe: (row: T) => [group: string, text: string],
): T[] {
  const read = rows.map((row) => {
    const [group, text] = describe(row);
    const letters = text.toLowerCase().replace(/[^a-z]/g, '');
    const triples = new Set(Array.from(letters.slice(2), (_, at) => letters.slice(at, at + 3)));
    return { row, group, triples, list: [...triples] };
  });
  const heldOut = read.filter(({ row }) => row.part === 'held_out');
  const copies = new Set<string>();
  for (const { row, group, list } of read) {
    if (row.part === 'held_out' || copies.has(group)) continue;
    const isCopy = heldOut.some(({ triples }) => {
      const shared = list.filter((triple) => triples.has(triple)).length;
      return shared / (list.length + triples.size - shared) >= NEAR_COPY;
    });
    if (isCopy) copies.add(group);
  }
  return read.filter(({ group }) => !copies.has(group)).map(({ row }) => row);
}

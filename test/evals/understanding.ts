import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { catalog as catalogSchema, CATALOG_FILE, type Brief, type Subject } from '#design/contracts';
import { readOrder } from '#design/reader';
import { loadConfig } from '#engine/runtime';

interface Row {
  judgment: string;
  measured: string;
  target: string;
  met: boolean;
}
type Read = (prompt: string) => Promise<Brief>;

const plain = z.object({ prompt: z.string() });
const labelled = plain.extend({
  include: z.array(
    z.object({
      class: z.string(),
      count: z.int(),
      color: z.string().optional(),
      position: z.tuple([z.string(), z.int()]).optional(),
    }),
  ),
});
type Labelled = z.infer<typeof labelled>;

/** Measures how image requests are read, on the public sets in `dataDir`. */
export async function evaluateUnderstanding(dataDir: string): Promise<Row[]> {
  const catalog = loadConfig().read(CATALOG_FILE, catalogSchema);
  const read: Read = (prompt) => readOrder(prompt, {}, catalog);
  const load = async <T>(set: string, schema: z.ZodType<T>): Promise<T[]> =>
    (await readFile(join(dataDir, set, 'prompts.jsonl'), 'utf8'))
      .split('\n')
      .filter((line) => line.trim())
      .map((line) => schema.parse(JSON.parse(line)));

  const geneval = await load('geneval', labelled);
  const parti = (await load('partiprompts', plain)).map(({ prompt }) => prompt);
  const typed = (await load('user-prompts', plain)).map(({ prompt }) => prompt);
  return [
    ...(await objectRows(geneval, read)),
    ...(await letteringRows(parti, read)),
    await speedRow([...parti, ...typed], read),
  ];
}

function share(judgment: string, results: boolean[], target: number): Row {
  const right = results.filter(Boolean).length;
  return {
    judgment,
    measured: `${((100 * right) / results.length).toFixed(1)}% (${right} of ${results.length})`,
    target: `${target * 100}%`,
    met: right / results.length >= target,
  };
}

/** Names must be equal, and a subject that is not in the label is a mistake too. */
async function objectRows(cases: Labelled[], read: Read): Promise<Row[]> {
  const briefs = new Map<string, Brief>();
  for (const { prompt } of cases) briefs.set(prompt, await read(prompt));
  const subjectsOf = (prompt: string): Subject[] => briefs.get(prompt)?.requirements.subjects ?? [];
  const objects = cases.map(({ prompt, include }) => {
    const found = subjectsOf(prompt).map(({ name, count, color }) => [name, count, color].join());
    const wanted = include.map((it) => [it.class, it.count, it.color ?? null].join());
    return found.sort().join(';') === wanted.sort().join(';');
  });
  const positions = cases.flatMap(({ prompt, include }) =>
    include.flatMap(({ class: name, position }) => {
      if (!position) return [];
      const subjects = subjectsOf(prompt);
      const found = subjects.find((it) => it.name === name)?.position;
      return (
        found?.relation === position[0].replace(' ', '_') &&
        subjects[found.of]?.name === include[position[1]]?.class
      );
    }),
  );
  return [
    share('GenEval: every object, count and colour right', objects, 0.97),
    share('GenEval: position right', positions, 0.97),
  ];
}

const QUOTED = /"([^"]+)"|(?<=^|\s)'(.+?)'(?=$|[\s.,;:!?])/g;
const QUOTE_MARKS = ['""', "''", '“”', '‘’', '«»', '„“', '「」'];

/** The set has no lettering labels, so a plain pattern finds its quotes, and each is retyped in every kind of mark. */
async function letteringRows(prompts: string[], read: Read): Promise<Row[]> {
  const quotesIn = (prompt: string) => Array.from(prompt.matchAll(QUOTED), (match) => match[1] ?? match[2]);
  const lettering = async (prompt: string) => (await read(prompt)).requirements.text_content;
  const kept = prompts
    .filter((prompt) => quotesIn(prompt).length > 0)
    .flatMap((prompt) =>
      QUOTE_MARKS.map(async (marks) => {
        const retyped = prompt.replace(
          QUOTED,
          (quote) => marks.charAt(0) + quote.slice(1, -1) + marks.charAt(1),
        );
        return JSON.stringify(await lettering(retyped)) === JSON.stringify(quotesIn(prompt));
      }),
    );
  const apostrophes = prompts
    .filter(
      (prompt) =>
        prompt.includes("'") && quotesIn(prompt).length === 0 && !/\b(says|saying|letters)\b/.test(prompt),
    )
    .flatMap((prompt) =>
      [prompt, prompt.replaceAll("'", '’')].map(async (it) => (await lettering(it)).length === 0),
    );
  return [
    share(
      'PartiPrompts: quoted lettering kept exactly, in seven kinds of quotes',
      await Promise.all(kept),
      1,
    ),
    share('PartiPrompts: apostrophes not taken for quotes', await Promise.all(apostrophes), 1),
  ];
}

async function speedRow(prompts: string[], read: Read): Promise<Row> {
  const times: number[] = [];
  for (const prompt of prompts) {
    const start = performance.now();
    await read(prompt);
    times.push(performance.now() - start);
  }
  times.sort((a, b) => a - b);
  const at = (quantile: number) => times[Math.floor(times.length * quantile)] ?? NaN;
  return {
    judgment: "Time to read a request (PartiPrompts and users' prompts)",
    measured: `median ${at(0.5).toFixed(0)} ms, 99th percentile ${at(0.99).toFixed(0)} ms`,
    target: 'median under 50 ms',
    met: at(0.5) < 50,
  };
}

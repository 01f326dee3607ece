import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { mentions } from '#design/brief';
import { hexOf, catalog as catalogSchema, CATALOG_FILE, type Brief, type Catalog } from '#design/contracts';
import { readOrder, readReply } from '#design/reader';
import { briefOf, effectsOf, viewOf } from '#design/reader/testing';
import { loadConfig } from '#engine/runtime';
import { letteringPrompts, plainPrompts } from '../../tools/training/src/reader/public-sets.js';
import { rate, type Row } from './rate.js';
import { editRowsByEffect } from './reading-edits.js';

const order = z.object({
  message: z.string(),
  texts: z.array(z.string()),
  subjects: z.array(z.string()),
  product: z.string().nullable(),
  inks: z.int().nullable().default(null),
  garment: z.string().nullable().default(null),
});
type Order = z.infer<typeof order>;

const prompt = order.pick({ message: true, texts: true });

const edit = z.object({
  lines: z.array(z.string()),
  art: z.array(z.string()),
  reply: z.string(),
  /** Each list is a right outcome, as `effectsOf` words it. */
  right: z.array(z.array(z.string())),
});
type Edit = z.infer<typeof edit>;

const load = <T>(path: string, schema: z.ZodType<T>): T[] =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => schema.parse(JSON.parse(line)));
const own = (file: string): string => join(import.meta.dirname, 'reading', file);

async function inTurn<In, Out>(items: In[], work: (item: In) => Promise<Out>): Promise<Out[]> {
  const results: Out[] = [];
  for (const item of items) results.push(await work(item));
  return results;
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
function miss(...what: unknown[]): void {
  if (process.env.SHOW_MISSES) console.error(JSON.stringify(what));
}

/** Measures the trained reader on cases that it was neither trained nor tuned on. */
export async function evaluateReading(dataDir: string): Promise<Row[]> {
  const catalog = loadConfig().read(CATALOG_FILE, catalogSchema);
  const linesOf = (prompt: string) => letteringOf(prompt, catalog);
  const lettered = letteringPrompts(dataDir, 'test');
  const keeps = (form: 'prompt' | 'bare') =>
    inTurn(lettered, async (it) => same(await linesOf(it[form]), [it.text]));
  const invents = await inTurn(plainPrompts(dataDir, 'test'), async (it) => (await linesOf(it)).length > 0);
  return [
    ...(await orderRows('Orders', load(own('orders.jsonl'), order), catalog)),
    ...(await promptRows(load(own('prompts.jsonl'), prompt), catalog)),
    rate('Lettering prompts, with their quotes: words right', await keeps('prompt'), '≥', 95),
    rate('Lettering prompts, without their quotes: words right', await keeps('bare'), '≥', 80),
    rate('Plain prompts: words invented', invents, '≤', 2),
  ];
}

/** Measures it on replies to a design that were written after the reader was final. */
export const evaluateEdits = async (): Promise<Row[]> => [
  ...(await editRowsByEffect('Edits', own('edits.yaml'))),
  ...(await editRowsByEffect('Edits written to mislead', own('edits-hard.yaml'))),
];

/** The same on the cases that the reader was tuned on, which shows a change for the worse and nothing more. */
export async function evaluateReadingInDevelopment(dataDir: string): Promise<Row[]> {
  const catalog = loadConfig().read(CATALOG_FILE, catalogSchema);
  const sets = readdirSync(own('.')).filter((file) => /^development-.+\.yaml$/.test(file));
  return [
    ...(await orderRows('Development orders', load(join(dataDir, 'orders', 'orders.jsonl'), order), catalog)),
    ...(await orderRows('Common orders', load(own('common-orders.jsonl'), order), catalog)),
    ...(await orderRows('Earlier orders', load(own('development-orders.jsonl'), order), catalog)),
    ...(await promptRows(load(own('development-prompts.jsonl'), prompt), catalog)),
    ...(await editRows('Common edits', load(own('common-edits.jsonl'), edit), catalog)),
    ...(await editRows('Earlier edits', load(own('earlier-edits.jsonl'), edit), catalog)),
    ...(await inTurn(sets, (file) => editRowsByEffect(file, own(file)))).flat(),
  ];
}

const letteringOf = async (message: string, catalog: Catalog): Promise<string[]> =>
  (await readOrder(message, {}, catalog)).requirements.text_content;

async function promptRows(prompts: z.infer<typeof prompt>[], catalog: Catalog): Promise<Row[]> {
  const results = await inTurn(prompts, async ({ message, texts }) => {
    const lines = await letteringOf(message, catalog);
    if (!same(lines, texts)) miss(message, lines);
    return { isPlain: texts.length === 0, right: same(lines, texts) };
  });
  return [
    rate(
      'Own lettering prompts without quotes: words right',
      results.flatMap((it) => (it.isPlain ? [] : it.right)),
      '≥',
      80,
    ),
    rate(
      'Own plain prompts: words invented',
      results.flatMap((it) => (it.isPlain ? !it.right : [])),
      '≤',
      2,
    ),
  ];
}

const alike = (a: string, b: string): boolean => mentions(a, b) || mentions(b, a) || a === `${b}s`;

/** Every wanted subject is there. Another may stand only for the occasion, where none was wanted. */
function hasSubjects({ requirements: { subjects } }: Brief, { message, subjects: wanted }: Order): boolean {
  const isWanted = (name: string) => wanted.some((it) => alike(name, it));
  const isSymbol = (name: string) => wanted.length === 0 && !mentions(message, name);
  return (
    wanted.every((it) => subjects.some(({ name }) => alike(name, it))) &&
    subjects.every(({ name }) => isWanted(name) || isSymbol(name))
  );
}

async function orderRows(name: string, orders: Order[], catalog: Catalog): Promise<Row[]> {
  const hex = (color: string | null) => color && (hexOf(color, catalog) ?? color);
  const results = await inTurn(orders, async (wanted) => {
    const start = performance.now();
    const brief = await readOrder(wanted.message, {}, catalog);
    const time = performance.now() - start;
    const { text_content, subjects, product_type, inks, garment_color } = brief.requirements;
    const words = same(text_content, wanted.texts);
    const printing = same(
      [product_type, inks, hex(garment_color)],
      [wanted.product, wanted.inks, hex(wanted.garment)],
    );
    const all = words && printing && hasSubjects(brief, wanted);
    const doubted = brief.warnings.some(({ code }) => code.startsWith('lettering_'));
    if (!all)
      miss(
        wanted.message,
        text_content,
        subjects.map((it) => it.name),
        product_type,
        inks,
        garment_color,
        { doubted },
      );
    return { words, all, doubted, time };
  });
  const median = results.map(({ time }) => time).sort((a, b) => a - b)[results.length >> 1] ?? NaN;
  return [
    rate(
      `${name}: words exactly right`,
      results.map(({ words }) => words),
      '≥',
      80,
    ),
    rate(
      `${name}: words, subjects, product, inks and cloth right`,
      results.map(({ all }) => all),
      '≥',
      70,
    ),
    rate(
      `${name}: wrong words with no warning`,
      results.map(({ words, doubted }) => !words && !doubted),
      '≤',
      3,
    ),
    rate(
      `${name}: right words doubted`,
      results.filter(({ words }) => words).map(({ doubted }) => doubted),
      '≤',
      30,
    ),
    {
      judgment: `${name}: time to read`,
      measured: `median ${median.toFixed(0)} ms`,
      target: 'under 50 ms',
      met: median < 50,
    },
  ];
}

/** An edit does harm when it does anything that no right outcome does. A question or a wish changes nothing. */
async function editRows(name: string, edits: Edit[], catalog: Catalog): Promise<Row[]> {
  const earlier = ['a fox t-shirt in orange', 'a fox t-shirt in blue', 'a fox mug'].map(briefOf);
  const results = await inTurn(edits, async ({ lines, art, reply, right }) => {
    const view = { ...viewOf(lines, art), earlier, alternatives: 3 };
    const effects = effectsOf(await readReply(reply, view, catalog), view);
    const done = right.some((outcome) => same(outcome.toSorted(), effects));
    const harms = effects.some(
      (effect) => ![...right.flat(), 'unclear', 'wish', 'courtesy'].includes(effect),
    );
    if (!done) miss(reply, effects, { harms });
    return { done, harms };
  });
  return [
    rate(
      `${name}: done`,
      results.map(({ done }) => done),
      '≥',
      80,
    ),
    rate(
      `${name}: harm done`,
      results.map(({ harms }) => harms),
      '≤',
      0,
    ),
  ];
}

// A step's input and output are small, so what grows with the sheet goes from step to step as artifacts.
import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { batchDesign, batchRow, sheetView, type SheetView } from '#design/contracts';
import { artifactId, artifactRef, warning } from '#engine/contracts';
import type { StepContext } from '#engine/runtime';

/** What became of one row. */
export const outcome = z.object({
  shown: batchRow,
  /** What it is printed from: a filled design's geometry, or an order's generation. */
  source: artifactId.nullable().default(null),
  /** The safety categories that hold it or, once it is made, that an operator released. */
  held: z.array(z.string()).default([]),
  tags: z.array(z.string()).default([]),
  /** What no safety checker could read. */
  unverified: z.array(z.string()).optional(),
});
export type Outcome = z.output<typeof outcome>;

const notes = z.record(z.string(), z.string());
const heights = z.record(z.string(), z.number());

/** `key` stands for a row's words, wherever in the sheet they are. `print` holds its print files, once it has any. */
const entry = outcome.extend({ key: z.string(), notes, print: artifactId.nullable() });
export type Entry = z.output<typeof entry>;

/** All that a batch made, for the next one in its conversation. */
export const ledger = z.object({
  version: z.literal(1),
  /** Stands for all that its rows have in common. Under another, none of them can be used again. */
  look: z.string(),
  design_job_id: z.string().nullable(),
  heights,
  entries: z.array(entry),
  /** The contact sheets, by what they show. */
  pages: z.record(z.string(), artifactRef),
  sharpened: artifactId.nullable(),
});
export type Ledger = z.output<typeof ledger>;

const plannedRow = z.object({
  row: z.int(),
  key: z.string(),
  texts: z.record(z.string(), z.string()),
  notes,
  fault: warning.optional(),
  /** About its number. They depend on the other rows, so they are never taken over from an earlier batch. */
  doubts: z.array(warning).default([]),
  /** Set when it need not be made again. */
  made: entry.optional(),
  released: z.array(z.string()),
  /** What an operator is asked to release. */
  to_release: z.array(z.string()),
});
export type PlannedRow = z.output<typeof plannedRow>;

export const plan = ledger.omit({ entries: true }).extend({
  design: batchDesign.nullable(),
  title: z.string(),
  rows: z.array(plannedRow),
});
export type Plan = z.output<typeof plan>;

export const keyOf = (...parts: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('base64url').slice(0, 22);

export async function saveRecord(name: string, record: unknown, context: StepContext): Promise<string> {
  const bytes = Buffer.from(JSON.stringify(record));
  return (
    await context.saveArtifact({ name: `${name}.json`, role: 'stage', media_type: 'application/json', bytes })
  ).id;
}

export async function readRecord<T>(id: string, schema: z.ZodType<T>, context: StepContext): Promise<T> {
  return schema.parse(JSON.parse(Buffer.from((await context.readArtifact(id)).bytes).toString()));
}

/** Every row reads the plan, and the last row must cost what the first did. */
const plans = new LRUCache<string, Plan, StepContext>({
  max: 16,
  ttl: 60_000,
  ttlAutopurge: true,
  updateAgeOnGet: true,
  ignoreFetchAbort: true,
  fetchMethod: (key, _stale, { context }) => readRecord(key.slice(0, key.indexOf(' ')), plan, context),
});

export const readPlan = (id: string, context: StepContext): Promise<Plan> =>
  plans.forceFetch(`${id} ${context.jobId}`, { context });

const presented = sheetView.extend({ ledger: artifactId });

/** The last batch that this conversation presented. One that only got as far as an operator has no ledger. */
export async function earlierBatch(
  context: StepContext,
): Promise<(SheetView & { ledger: string }) | undefined> {
  for (const reach of [1, 10]) {
    const versions = (await context.versionsUpTo(context.jobId, reach)).slice(0, -1);
    const found = versions.flatMap(({ result }) => presented.safeParse(result).data ?? []).at(-1);
    if (found || versions.length < reach) return found;
  }
  return undefined;
}

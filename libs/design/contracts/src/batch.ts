import { z } from 'zod';
import { artifactId, artifactRef, warning } from '#engine/contracts';
import { designDocument } from './document.js';
import { generation } from './generation.js';

export const BATCH_LIMITS = {
  rows: 5000,
  columns: 100,
  cellCharacters: 2000,
  corrections: 500,
  review: 50,
} as const;

/** As a spreadsheet program counts: from 1, with the heading and the empty rows. */
const rowNumber = z.int().positive();

/** By the id of a text layer or, for orders, by field. */
const texts = z.record(z.string(), z.string().max(BATCH_LIMITS.cellCharacters));

/** From a column's heading to a text layer's id or, for orders, to a field. */
export const batchColumns = z.record(z.string(), z.string());
export type BatchColumns = z.infer<typeof batchColumns>;

export const batchContext = z.object({
  rows: artifactId,
  design: z.string().nullish(),
  columns: batchColumns.nullish(),
  /** 0 for a sheet without headings. */
  header_row: z.int().nonnegative().nullish(),
});
export type BatchContext = z.infer<typeof batchContext>;

export const batchOperation = z.discriminatedUnion('op', [
  z.strictObject({ op: z.literal('set'), row: rowNumber, texts }),
  z.strictObject({ op: z.literal('remove'), row: rowNumber }),
  z.strictObject({ op: z.literal('sheet'), rows: artifactId }),
  z.strictObject({ op: z.literal('columns'), columns: batchColumns }),
  z.strictObject({ op: z.literal('review'), row: rowNumber }),
]);
export type BatchOperation = z.infer<typeof batchOperation>;

/** The design that a batch fills, as it stood when the batch began. */
export const batchDesign = generation.extend({ document: designDocument });
export type BatchDesign = z.infer<typeof batchDesign>;

/** A batch job's input. */
export const batchRequest = z.object({
  context: batchContext,
  design: batchDesign.nullable(),
  /** By row number: what stands in for its cells, or null for a row that is left out. */
  corrections: z.record(z.string(), texts.nullable()),
  /** Held rows that an operator is asked to release. */
  review: z.array(rowNumber),
});
export type BatchRequest = z.infer<typeof batchRequest>;

export const batchRow = z.object({
  row: rowNumber,
  status: z.enum(['ok', 'failed', 'held']),
  texts: z.record(z.string(), z.string()),
  /** For a row that failed or is held, the first says why. */
  warnings: z.array(warning),
  preview: artifactRef.nullable(),
  /** It is as the conversation's last batch had it, and was not made again. */
  reused: z.boolean(),
});
export type BatchRow = z.infer<typeof batchRow>;

/** How a sheet was read. A batch's result has these from its first step on, and so has its preview. */
export const sheetView = z.object({
  design_job_id: z.string().nullable(),
  sheet: z.object({
    name: z.string(),
    header_row: z.int(),
    row_count: z.int(),
    columns: z.array(z.object({ header: z.string(), examples: z.array(z.string()) })),
  }),
  /** What a column can fill: the design's text layers with their words, or the fields of an order. */
  targets: z.array(z.object({ id: z.string(), role: z.string(), text: z.string() })),
  columns: batchColumns,
});
export type SheetView = z.infer<typeof sheetView>;

export const batchResult = sheetView.extend({
  /** In words: which column replaces which sample words, and which words stay. */
  summary: z.string().optional(),
  rows: z.array(batchRow),
  counts: z.object({ ok: z.int(), failed: z.int(), held: z.int(), reused: z.int() }),
  /** By layer: the height of capitals that all the rows share, in inches. */
  letter_in: z.record(z.string(), z.number()),
});
export type BatchResult = z.infer<typeof batchResult>;

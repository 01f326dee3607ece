import { z } from 'zod';

// An export is JSON, one value a line: the header, then each table's heading and rows, then the end.
// A row holds Postgres's own text for each value, so nothing is rounded or reordered on the way.

export const header = z.object({ cairn_export: z.int(), migrations: z.array(z.string()) });

export const entry = z.union([
  z.array(z.string().nullable()),
  z.object({ table: z.string(), columns: z.array(z.string()).min(1) }),
  z.object({ end: z.object({ rows: z.int() }) }),
]);

export type Row = (string | null)[];
export type Line = z.infer<typeof header> | z.infer<typeof entry>;

export const FORMAT_VERSION = 1;

/** The rows copied, by table. */
export type TransferReport = Record<string, number>;

export const totalOf = (report: TransferReport): number =>
  Object.values(report).reduce((sum, rows) => sum + rows, 0);

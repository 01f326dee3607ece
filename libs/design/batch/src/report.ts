import Papa from 'papaparse';
import type { BatchRow } from '#design/contracts';

export interface Reported extends Pick<BatchRow, 'row' | 'status' | 'texts' | 'warnings'> {
  notes: Record<string, string>;
  /** Its paths in the archive. */
  files?: string[];
}

/** The library's own pattern misses a formula that has a line break in it. */
const FORMULA = /^[=+\-@\t\r]/;

/** One line for each row. The mark at its start makes a spreadsheet program read it as UTF-8. */
export function reportCsv(rows: Reported[]): Uint8Array {
  const keysOf = (part: 'texts' | 'notes'): string[] => [
    ...new Set(rows.flatMap((row) => Object.keys(row[part]))),
  ];
  const [texts, notes] = [keysOf('texts'), keysOf('notes')];
  const hasFiles = rows.some(({ files }) => files);
  const lines = rows.map((row) => [
    String(row.row),
    row.status,
    ...texts.map((key) => row.texts[key] ?? ''),
    ...notes.map((key) => row.notes[key] ?? ''),
    ...(hasFiles ? [row.files?.join('; ') ?? ''] : []),
    row.warnings.map(({ detail }) => detail).join(' '),
  ]);
  const headings = ['row', 'status', ...texts, ...notes, ...(hasFiles ? ['files'] : []), 'warnings'];
  return Buffer.from(`\uFEFF${Papa.unparse([headings, ...lines], { escapeFormulae: FORMULA })}\r\n`);
}

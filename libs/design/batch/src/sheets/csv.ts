import Papa from 'papaparse';
import { isFilled, unreadable, type Grid, type Line } from './grid.js';

const SEPARATORS = [',', ';', '\t', '|'];
const TRIED_ROWS = 200;

/** `="07"` is how a CSV file keeps a spreadsheet program from dropping the zero. */
const unguarded = (cell: string): string => /^="([^"]*)"$/.exec(cell)?.[1] ?? cell;

/** A row of nothing but separators is empty, and so is the fence round a table that was copied from a chat. */
const linesOf = (records: string[][]): Line[] =>
  records.flatMap((cells, at) =>
    cells.some((cell) => isFilled(cell.replace(/[,;|`]/g, '')))
      ? { row: at + 1, cells: cells.map(unguarded) }
      : [],
  );

/**
 * Reads a CSV file with the separator under which `merit` finds it most like a table. The library's own guess
 * goes by the first lines, which a title misleads.
 */
export function readCsv(name: string, file: string, merit: (lines: Line[]) => number): Grid {
  // A spreadsheet program takes this line for an instruction, and neither shows nor counts it.
  const text = file.replace(/^"?sep=."?\n/i, '').replace(/(?<=[,;]) +(?=")/g, '');
  const [best] = SEPARATORS.map((delimiter) => ({
    delimiter,
    merit: merit(linesOf(Papa.parse<string[]>(text, { delimiter, preview: TRIED_ROWS }).data)),
  })).sort((a, b) => b.merit - a.merit);
  const separator = best?.delimiter ?? ',';
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: separator });
  // Past a stray quote, rows run into each other, so none of them can be trusted.
  const [broken] = errors.filter(({ type }) => type === 'Quotes');
  if (broken)
    throw unreadable(
      name,
      `has a quotation mark in row ${(broken.row ?? 0) + 1} that opens a cell and does not close it. Remove it, or save the file again from a spreadsheet program.`,
    );
  return { lines: linesOf(data), warnings: [], separator };
}

import { BATCH_LIMITS } from '#design/contracts';
import { ASSUMED_ENCODING_TYPE, CairnError, cleanText, WORKBOOK_TYPE, type Warning } from '#engine/contracts';
import { plain } from '../columns/headings.js';
import { readCsv } from './csv.js';
import { columnLetter, isFilled, rowsNamed, unreadable, type Grid, type Line } from './grid.js';
import { readWorkbook } from './workbook.js';

export interface SheetFile {
  name: string;
  media_type: string;
  bytes: Uint8Array;
}

export interface Table {
  /** 0 when the sheet has no headings, and its columns go by their letters. */
  headerRow: number;
  /** Set when no heading was recognised: the rows that might hold them. */
  candidates?: Line[];
  headers: string[];
  lines: Line[];
  separator: string | undefined;
  warnings: Warning[];
}

export interface Hints {
  isHeading: (cell: string) => boolean;
  headerRow: number | undefined;
}

/** A title above the headings may have this many rows. */
const SEARCHED_ROWS = 20;
const MAX_HEADER_LENGTH = 100;

export async function readTable({ name, media_type: type, bytes }: SheetFile, hints: Hints): Promise<Table> {
  const grid =
    type === WORKBOOK_TYPE
      ? await readWorkbook(name, bytes, (lines) => Number(hasHeadings(lines, hints)))
      : readCsv(name, new TextDecoder().decode(bytes), (lines) => meritOf(lines, hints));
  const table = tableOf(name, grid, hints);
  const { length } = table.lines;
  if (length > BATCH_LIMITS.rows) {
    const [has, most] = [length, BATCH_LIMITS.rows].map((count) => count.toLocaleString('en'));
    throw new CairnError('batch_too_large', `${name} has ${has} rows; the limit is ${most}. Split it.`);
  }
  if (length === 0 && !table.candidates) throw unreadable(name, 'has no rows under its headings.');
  return {
    ...table,
    warnings: [...table.warnings, ...(type === ASSUMED_ENCODING_TYPE ? assumed(name, grid) : [])],
  };
}

function assumed(name: string, { lines }: Grid): Warning[] {
  const doubtful = lines.flatMap(({ row, cells }) => {
    const cell = cells.find((it) => /\P{ASCII}/u.test(it));
    return cell === undefined ? [] : { row, cell };
  });
  const [first] = doubtful;
  if (!first) return [];
  const rows = rowsNamed(doubtful.map(({ row }) => row));
  const detail = `${name} does not say how its letters are encoded, and was read as Western European (Windows-1252). Check ${rows}, such as “${first.cell.slice(0, 60)}”. If that is wrong, save it as “CSV UTF-8” or XLSX.`;
  return [{ code: 'encoding_assumed', detail }];
}

const widthOf = ({ cells }: Line): number => cells.findLastIndex(isFilled) + 1;
const filledIn = ({ cells }: Line): number => cells.filter(isFilled).length;
const headingsIn = ({ cells }: Line, { isHeading }: Hints): number => cells.filter(isHeading).length;

const hasHeadings = (lines: Line[], hints: Hints): boolean =>
  lines.slice(0, SEARCHED_ROWS).some((line) => headingsIn(line, hints) > 0);

/** The row with most of the headings that were expected. Failing that, the first that is as full as rows usually are. */
function likeliestHeader(lines: Line[], hints: Hints): Line | undefined {
  const top = lines.slice(0, SEARCHED_ROWS);
  const most = Math.max(...top.map((line) => headingsIn(line, hints)));
  const usual = top.map(filledIn).sort((a, b) => a - b)[Math.floor(top.length / 2)] ?? 0;
  const best = top.filter((line) => headingsIn(line, hints) === most);
  return best.find((line) => filledIn(line) >= usual) ?? best[0];
}

/** Headings count for most, then having several columns, then rows that are as long as the headings. */
function meritOf(lines: Line[], hints: Hints): number {
  const header = likeliestHeader(lines, hints);
  if (!header) return 0;
  const rows = lines.filter(({ row }) => row >= header.row);
  const even = rows.filter(({ cells }) => cells.length === header.cells.length).length / rows.length;
  return 4 * headingsIn(header, hints) + (header.cells.length > 1 && even > 0.5 ? 2 : 0) + even;
}

function tableOf(name: string, { lines: all, warnings, separator }: Grid, hints: Hints): Table {
  const likeliest = likeliestHeader(all, hints);
  if (!likeliest) throw unreadable(name, 'is empty.');
  const headerRow = hints.headerRow ?? likeliest.row;
  const header = all.find(({ row }) => row === headerRow);
  if (headerRow > 0 && !header)
    throw unreadable(name, `has nothing in row ${headerRow}, where its headings should be.`);

  const repeatsHeader = ({ cells }: Line): boolean =>
    header?.cells.every((cell, at) => plain(cell) === plain(cells[at] ?? '')) === true;
  const lines = all.filter((line) => line.row > headerRow && !repeatsHeader(line));
  const widest = all.reduce((most, line) => (line.row < headerRow ? most : Math.max(most, widthOf(line))), 0);
  const width = header && separator ? Math.min(header.cells.length, widest) : widest;
  if (width > BATCH_LIMITS.columns)
    throw new CairnError(
      'batch_too_large',
      `${name} has ${width} columns; the limit is ${BATCH_LIMITS.columns}. Remove those that are not needed.`,
    );

  const typed = Array.from({ length: width }, (_, at) =>
    cleanText((header?.cells[at] ?? '').replace(/\s+/g, ' ').trim().slice(0, MAX_HEADER_LENGTH)),
  );
  const headers = typed.map((text, at) => {
    if (!isFilled(text)) return columnLetter(at);
    return typed.filter((other) => plain(other) === plain(text)).length > 1
      ? `${text} (${columnLetter(at)})`
      : text;
  });
  const isDoubtful = hints.headerRow === undefined && headingsIn(likeliest, hints) === 0;
  const candidates = isDoubtful ? [...new Set([likeliest, ...all])].slice(0, 3) : undefined;
  return { headerRow, candidates, headers, lines, separator, warnings: [...warnings, ...totals(lines)] };
}

/** Somebody may be called that, so the row is pointed out and not dropped. */
function totals(lines: Line[]): Warning[] {
  const last = lines.at(-1);
  if (!last?.cells.some((cell) => /^(?:grand |sub)?totals?\b/.test(plain(cell)))) return [];
  return [
    {
      code: 'row_of_totals',
      detail: `Row ${last.row} looks like a line of totals. It is printed unless you remove it.`,
    },
  ];
}

import { CairnError, type Warning } from '#engine/contracts';

/** A row of the file that has something in it. */
export interface Line {
  /** As a spreadsheet program shows it. */
  row: number;
  cells: string[];
  /** By column: why a cell cannot be trusted. */
  faults?: Map<number, string>;
}

/** A file's rows, before any is taken for the headings. */
export interface Grid {
  lines: Line[];
  warnings: Warning[];
  /** In a CSV file, a row that is wider than its headings has a separator in one of its cells. */
  separator?: string;
}

export const isFilled = (cell: string): boolean => /[^\s\p{Cf}\p{Cc}]/u.test(cell);

export const unreadable = (name: string, why: string): CairnError =>
  new CairnError('sheet_unreadable', `${name} ${why}`);

/** "A" for 0, "AA" for 26. */
export const columnLetter = (index: number): string =>
  (index >= 26 ? columnLetter(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));

const MOST_LISTED = 12;

/** "row 4", "rows 4, 9 and 12". */
export function rowsNamed(rows: number[]): string {
  const more = rows.length - MOST_LISTED;
  const items = [...rows.slice(0, MOST_LISTED).map(String), ...(more > 0 ? [`${more} more`] : [])];
  return `${rows.length === 1 ? 'row' : 'rows'} ${new Intl.ListFormat('en-GB').format(items)}`;
}

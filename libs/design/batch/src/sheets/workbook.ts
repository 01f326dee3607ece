import { unzipSync } from 'fflate';
import { formatValue, readXlsx, type Cell, type CellValue, type Sheet } from 'hucre';
import { BATCH_LIMITS } from '#design/contracts';
import { CairnError, messageOf, type Warning } from '#engine/contracts';
import { isFilled, rowsNamed, unreadable, type Grid, type Line } from './grid.js';

/** Several times what a full sheet takes. A small file can unpack to gigabytes. */
const MAX_UNPACKED_BYTES = 30_000_000;

/** Reads the visible sheet of most `merit`, or the first of several, with each cell as the spreadsheet program shows it. */
export async function readWorkbook(
  name: string,
  bytes: Uint8Array,
  merit: (lines: Line[]) => number,
): Promise<Grid> {
  const sheets = await sheetsOf(name, bytes).catch((error: unknown) => {
    if (error instanceof CairnError) throw error;
    throw unreadable(
      name,
      `cannot be read as a workbook (${messageOf(error)}). Save it again as XLSX or CSV.`,
    );
  });
  const [best, ...others] = sheets
    .map((sheet) => ({ sheet, lines: sheet.rows.flatMap((values, at) => lineOf(sheet, values, at)) }))
    .filter(({ lines }) => lines.length > 0)
    .sort((a, b) => merit(b.lines) - merit(a.lines));
  if (!best) return { lines: [], warnings: [] };
  const { sheet, lines } = best;
  const hidden = lines.filter(({ row }) => sheet.rowDefs?.get(row - 1)?.hidden).map(({ row }) => row);
  const warnings: Warning[] = [];
  if (others.length > 0)
    warnings.push({
      code: 'sheets_ignored',
      detail: `Only the sheet “${sheet.name}” was read, and not ${others.map((it) => `“${it.sheet.name}”`).join(', ')}. To use another, save it as a file of its own.`,
    });
  if (hidden.length > 0)
    warnings.push({
      code: 'rows_hidden',
      detail: `The sheet hides ${rowsNamed(hidden)}. Hidden rows are made like the others; delete any that are not wanted.`,
    });
  return { lines, warnings };
}

async function sheetsOf(name: string, bytes: Uint8Array): Promise<Sheet[]> {
  let unpacked = 0;
  const count = ({ originalSize, size }: { originalSize: number; size: number }): false => {
    // The reader holds an entry to the size that it declares, unless that is none.
    unpacked += originalSize === 0 && size > 64 ? Infinity : originalSize;
    return false;
  };
  unzipSync(bytes, { filter: count });
  if (unpacked > MAX_UNPACKED_BYTES)
    throw new CairnError(
      'batch_too_large',
      `${name} unpacks to more than ${MAX_UNPACKED_BYTES / 1e6} MB. A batch has at most ${BATCH_LIMITS.rows.toLocaleString('en')} rows. Split it, or save the sheet as CSV.`,
    );
  return (await readXlsx(bytes, { readStyles: true, sheets: (it) => !it.hidden && !it.veryHidden })).sheets;
}

function lineOf({ cells: details }: Sheet, values: CellValue[], at: number): Line[] {
  const faults = new Map<number, string>();
  const cells = values.map((value, column) => {
    const cell = details?.get(`${at},${column}`);
    const text = shown(value, cell);
    if (/^#(?:N\/A|[A-Z/0]+[!?])$/.test(text) && cell?.type !== 'string')
      faults.set(column, `holds the error ${text}`);
    if (cell?.formula && value === null && cell.formulaResult === undefined)
      faults.set(column, 'holds a formula that was saved without its result');
    return text;
  });
  return cells.some(isFilled) || faults.size > 0 ? [{ row: at + 1, cells, faults }] : [];
}

/** The number 7 in the format "00" is 07. */
function shown(value: CellValue, cell: Cell | undefined): string {
  if (value === null || typeof value === 'string') return value ?? '';
  const format = cell?.style?.numFmt ?? (value instanceof Date ? 'yyyy-mm-dd' : 'General');
  return formatValue(value, format);
}

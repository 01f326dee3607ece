import { BATCH_LIMITS, type BatchColumns, type BatchRequest, type SheetView } from '#design/contracts';
import { CairnError, cleanText, questionDraft, type QuestionDraft, type Warning } from '#engine/contracts';
import { leftAlone } from './columns/account.js';
import { isNote, isUsualHeading, plain } from './columns/headings.js';
import { givenColumns, matchColumns } from './columns/match.js';
import { targetsOf, type Target } from './columns/targets.js';
import { isFilled, type Line } from './sheets/grid.js';
import { readTable, type SheetFile, type Table } from './sheets/table.js';

export interface RosterRow {
  row: number;
  /** By target. */
  texts: Record<string, string>;
  /** Its size and the like, by heading. */
  notes: Record<string, string>;
  fault?: Warning | undefined;
}

export interface Roster {
  view: SheetView;
  /** Until it is answered, the rows are only a first reading. */
  question: QuestionDraft | undefined;
  rows: RosterRow[];
  warnings: Warning[];
}

export interface Known {
  /** By the questions' fields. */
  answers?: ReadonlyMap<string, string>;
  /** How the sheet that this one corrects was read, so that nothing is asked twice. */
  earlier?: SheetView | undefined;
}

const HEADER_FIELD = 'header_row';
const MAX_EXAMPLE_LENGTH = 40;

/** Reads a sheet, matches its columns, and gives each row's words. */
export async function readRoster(file: SheetFile, request: BatchRequest, known: Known = {}): Promise<Roster> {
  const { context, design, corrections } = request;
  const { answers = new Map<string, string>() } = known;
  const designJobId = context.design ?? null;
  const earlier = known.earlier?.design_job_id === designJobId ? known.earlier : undefined;
  const targets = targetsOf(design);
  const headed = earlier?.sheet.header_row === 0 ? {} : earlier?.columns;
  const expected = new Set(
    [...Object.keys({ ...headed, ...context.columns }), ...targets.map(({ id }) => id)].map(plain),
  );
  const isHeading = (cell: string): boolean =>
    isFilled(cell) && (expected.has(plain(cell)) || isUsualHeading(cell));
  const answered = answers.get(HEADER_FIELD);
  const headerRow = context.header_row ?? (answered === undefined ? undefined : Number(answered));
  let table = await readTable(file, { isHeading, headerRow });
  if (table.candidates && earlier?.sheet.header_row === 0)
    table = await readTable(file, { isHeading, headerRow: 0 });

  const { headers, lines, candidates } = table;
  const listed = headers.map((header, at) => ({ header, examples: examplesOf(lines, at) }));
  const hasSameColumns =
    earlier?.sheet.columns
      .map(({ header }) => header)
      .sort()
      .join() === headers.toSorted().join();
  const given = context.columns ?? (hasSameColumns ? earlier.columns : undefined);
  const { columns, question } = given
    ? { columns: givenColumns(given, headers, targets), question: undefined }
    : candidates
      ? { columns: {}, question: headerQuestion(candidates) }
      : matchColumns(listed, targets, answers);
  if (!question) requireColumns(columns, targets, headers);

  const sheet = { name: file.name, header_row: table.headerRow, row_count: lines.length, columns: listed };
  const rows = lines.flatMap((line) => {
    const correction = corrections[line.row];
    if (correction === null) return [];
    const row = rowOf(line, table, columns, correction);
    // Captions and file names begin with the name, whichever column comes first.
    const texts = targets.flatMap(({ id }) => (id in row.texts ? [[id, row.texts[id] ?? ''] as const] : []));
    return { ...row, texts: Object.fromEntries(texts) };
  });
  return {
    view: { design_job_id: designJobId, sheet, targets, columns },
    question,
    rows,
    warnings: [...table.warnings, ...(question ? [] : leftAlone(listed, targets, columns))],
  };
}

const examplesOf = (lines: Line[], column: number): string[] =>
  lines
    .map(({ cells }) => cells[column] ?? '')
    .filter(isFilled)
    .slice(0, 3)
    .map((cell) => cleanText(cell.trim().slice(0, MAX_EXAMPLE_LENGTH)));

const headerQuestion = (candidates: Line[]): QuestionDraft =>
  questionDraft.parse({
    field: HEADER_FIELD,
    content: 'Which row holds the headings of the columns?',
    options: [
      ...candidates.map(({ row, cells }) => ({
        value: String(row),
        label: `Row ${row}`,
        description: cleanText(
          cells
            .filter(isFilled)
            .join(', ')
            .slice(0, 3 * MAX_EXAMPLE_LENGTH),
        ),
      })),
      { value: '0', label: 'None: every row is to be printed' },
    ],
  });

function requireColumns(columns: BatchColumns, targets: Target[], headers: string[]): void {
  if (Object.keys(columns).length > 0) return;
  throw new CairnError(
    'invalid_columns',
    `No column is matched, so every row would be the same. Give "columns", from a heading (${headers.join(', ')}) to one of: ${targets.map(({ id }) => id).join(', ')}.`,
  );
}

/** Columns that share a target, such as first and last names, are joined in the sheet's order. */
function rowOf(
  { row, cells, faults }: Line,
  { headers, separator }: Table,
  columns: BatchColumns,
  correction: Record<string, string> = {},
): RosterRow {
  const texts: Record<string, string> = {};
  const notes: [string, string][] = [];
  const problems: string[] = [];
  const most = BATCH_LIMITS.cellCharacters;
  for (const [at, header] of headers.entries()) {
    const whole = (cells[at] ?? '').trim();
    const cell = cleanText(whole.slice(0, most));
    const id = Object.hasOwn(columns, header) ? columns[header] : undefined;
    if (id === undefined) {
      if (isNote(header)) notes.push([header, cell.slice(0, MAX_EXAMPLE_LENGTH)]);
      continue;
    }
    texts[id] = [texts[id] ?? '', cell].filter(isFilled).join(' ');
    const fault = faults?.get(at) ?? (whole.length > most ? `has more than ${most} characters` : undefined);
    if (fault && !(id in correction)) problems.push(`Its cell under “${header}” ${fault}.`);
  }
  const isRetyped = Object.keys(texts).every((id) => id in correction);
  if (cells.slice(headers.length).some(isFilled) && !isRetyped)
    problems.push(
      `It has more cells than there are headings. Put a cell that holds ${JSON.stringify(separator)} in quotes.`,
    );
  const fault = problems.length > 0 ? { code: 'cell_invalid', detail: problems.join(' ') } : undefined;
  return { row, texts: { ...texts, ...correction }, notes: Object.fromEntries(notes), fault };
}

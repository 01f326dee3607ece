import { z } from 'zod';
import { reportCsv, rowsNamed } from '#design/batch';
import type { BatchRow } from '#design/contracts';
import { contactSheet, TILES_PER_SHEET, type Tile } from '#design/print';
import { artifactId, artifactRef, type Fields, type Warning } from '#engine/contracts';
import type { Settings, StepContext } from '#engine/runtime';
import { studioFor } from '../studio/studio.js';
import { keyOf, outcome, readPlan, readRecord, saveRecord, type Entry, type Ledger } from './records.js';

export const pageInput = z.object({ plan: artifactId, page: z.int(), outcomes: z.array(outcome) });

const pageRecord = z.object({ key: z.string(), sheet: artifactRef, outcomes: z.array(outcome) });

/** What a person should look at before confirming. Condensing is routine. */
const REMARKS: Record<string, string> = {
  number_unusual: 'not a number',
  number_repeated: 'same number',
  text_shrunk: 'smaller letters',
  font_replaced: 'another font',
  cell_empty: 'a cell is empty',
  overlap: 'parts overlap',
  margins: 'too near the edge',
  lines_too_fine: 'fine lines',
  not_approved: 'did not pass its checks',
  lettering_guessed: 'check the words',
  safety_tagged: 'safety tag',
};

function tileOf(
  { row, status, texts, warnings }: BatchRow,
  notes: Record<string, string>,
): Omit<Tile, 'picture'> {
  const label = [
    `Row ${row}`,
    ...Object.entries(notes).flatMap(([name, note]) => (note ? `${name} ${note}` : [])),
  ].join(' · ');
  const caption = Object.values(texts).filter(Boolean).join(' · ');
  const detail = warnings[0]?.detail ?? '';
  // Held words are drawn nowhere.
  if (status === 'held') return { label, caption: '', remark: { title: 'Held', detail, tone: 'fault' } };
  if (status === 'failed') return { label, caption, remark: { title: 'Not made', detail, tone: 'fault' } };
  const [title] = warnings.flatMap(({ code }) => REMARKS[code] ?? []);
  return { label, caption, remark: title === undefined ? undefined : { title, detail, tone: 'check' } };
}

/** Draws one page of the contact sheet, unless an earlier batch has the same. */
export async function drawPage(
  { plan: id, page, outcomes }: z.output<typeof pageInput>,
  context: StepContext,
  settings: Settings,
): Promise<Fields> {
  const { title, rows, pages } = await readPlan(id, context);
  const count = Math.ceil(rows.length / TILES_PER_SHEET);
  const tiles = outcomes.map(({ shown }, at) => ({
    ...tileOf(shown, rows[page * TILES_PER_SHEET + at]?.notes ?? {}),
    preview: shown.preview?.id,
  }));
  const subtitle = `Check every spelling before you confirm.${count > 1 ? ` Page ${page + 1} of ${count}.` : ''}`;
  const key = keyOf(title, subtitle, tiles);
  const draw = async (): Promise<z.output<typeof artifactRef>> => {
    const pictured: Tile[] = [];
    for (const { preview, ...tile } of tiles)
      pictured.push({
        ...tile,
        picture: preview === undefined ? undefined : (await context.readArtifact(preview)).bytes,
      });
    const file = await contactSheet(title, subtitle, pictured, (await studioFor(settings)).fonts);
    const name = `contact-sheet${count > 1 ? `-${String(page + 1).padStart(String(count).length, '0')}` : ''}.png`;
    return context.saveArtifact({ name, role: 'contact_sheet', media_type: 'image/png', ...file });
  };
  return {
    record: await saveRecord('page', { key, sheet: pages[key] ?? (await draw()), outcomes }, context),
  };
}

export const reportInput = z.object({ plan: artifactId, pages: z.array(artifactId) });

/** As for a single design, these are for a person to confirm. */
const DOUBTS = ['not_approved', 'lettering_guessed'];

/** Writes the report by row, and the ledger. */
export async function reportRows(input: z.output<typeof reportInput>, context: StepContext): Promise<Fields> {
  const { design, title, rows: planned, ...plan } = await readPlan(input.plan, context);
  const pages: z.output<typeof pageRecord>[] = [];
  for (const id of input.pages) pages.push(await readRecord(id, pageRecord, context));
  const entries = pages
    .flatMap(({ outcomes }) => outcomes)
    .map((each, at): Entry => {
      const { key = '', notes = {}, made } = planned[at] ?? {};
      return { ...each, key, notes, print: each.shown.reused ? (made?.print ?? null) : null };
    });
  const ledger: Ledger = {
    ...plan,
    entries,
    pages: Object.fromEntries(pages.map(({ key, sheet }) => [key, sheet])),
  };
  const rows = entries.map(({ shown, notes }) => ({ ...shown, notes }));
  const report = await context.saveArtifact({
    name: 'report.csv',
    role: 'report',
    media_type: 'text/csv',
    bytes: reportCsv(rows),
  });
  const counts = countsOf(rows);
  return {
    ledger: await saveRecord('ledger', ledger, context),
    artifacts: [...pages.map(({ sheet }) => sheet), report],
    counts,
    approved:
      counts.ok > 0 && !rows.some(({ warnings }) => warnings.some(({ code }) => DOUBTS.includes(code))),
    safety: {
      tags: [...new Set(entries.flatMap(({ tags }) => tags))],
      unverified_rows: entries.flatMap(({ shown, unverified }) => (unverified?.length ? shown.row : [])),
    },
    credits: design?.credits ?? [],
    warnings: summaryOf(rows),
  };
}

export function countsOf(rows: BatchRow[]): Record<BatchRow['status'] | 'reused', number> {
  const count = (wanted: BatchRow['status']): number => rows.filter(({ status }) => status === wanted).length;
  return {
    ok: count('ok'),
    failed: count('failed'),
    held: count('held'),
    reused: rows.filter(({ reused }) => reused).length,
  };
}

function summaryOf(rows: BatchRow[]): Warning[] {
  const about = (
    code: string,
    holds: (row: BatchRow) => boolean,
    say: (named: string) => string,
  ): Warning[] => {
    const numbers = rows.filter(holds).map(({ row }) => row);
    return numbers.length > 0 ? [{ code, detail: say(rowsNamed(numbers)) }] : [];
  };
  return [
    ...about(
      'rows_failed',
      ({ status }) => status === 'failed',
      (named) => `Nothing can be printed for ${named}. The report says why.`,
    ),
    ...about(
      'rows_held',
      ({ status }) => status === 'held',
      (named) => `The safety check holds ${named} back from printing. The report says why.`,
    ),
    ...about(
      'rows_to_check',
      ({ status, warnings }) => status === 'ok' && warnings.some(({ code }) => code in REMARKS),
      (named) => `Have a close look at ${named} on the contact sheet.`,
    ),
  ];
}

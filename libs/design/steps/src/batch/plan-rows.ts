import { z } from 'zod';
import { accountOf, numberWarnings, readRoster, rowsNamed, type RosterRow } from '#design/batch';
import { batchRequest, DOCUMENT_LIMITS, type BatchDesign } from '#design/contracts';
import { teamHeights } from '#design/document';
import { orderNumberIn, TILES_PER_SHEET } from '#design/print';
import { artifactId, CairnError, metadata, type Fields, type Warning } from '#engine/contracts';
import type { Settings, StepContext } from '#engine/runtime';
import { studioFor } from '../studio/studio.js';
import {
  earlierBatch,
  keyOf,
  ledger,
  readRecord,
  saveRecord,
  type Ledger,
  type Plan,
  type PlannedRow,
} from './records.js';

export const sheetInput = batchRequest.extend({
  answers: z.array(z.object({ field: z.string(), answer: z.string() })),
});

/** Says how the sheet reads, and what has to be asked about it. */
export async function readSheet(input: z.output<typeof sheetInput>, context: StepContext): Promise<Fields> {
  const earlier = await earlierBatch(context);
  const answers = new Map(input.answers.map(({ field, answer }) => [field, answer]));
  const file = await context.readArtifact(input.context.rows);
  const { view, question, warnings } = await readRoster(file, input, { answers, earlier });
  return { view, questions: question ? [question] : [], warnings, earlier: earlier?.ledger ?? null };
}

export const planInput = batchRequest.extend({
  earlier: artifactId.nullable(),
  printer: z.string().nullable(),
  metadata: metadata.default({}),
});

/** Settles the team's letter heights, and which rows an earlier batch has made already. Its context holds the columns. */
export async function planRows(
  input: z.output<typeof planInput>,
  context: StepContext,
  settings: Settings,
): Promise<Fields> {
  const { design, printer } = input;
  const { view, rows } = await readRoster(await context.readArtifact(input.context.rows), input);
  if (rows.length === 0)
    throw new CairnError('batch_empty', 'Every row has been removed. Send a sheet with rows in it.');
  const found = input.earlier === null ? undefined : await readRecord(input.earlier, ledger, context);
  const earlier = found?.design_job_id === view.design_job_id ? found : undefined;
  const keyed = rows.map((row) => ({ ...row, key: keyOf(Object.entries(row.texts).sort()) }));
  const heights = design ? await heightsFor(design, keyed, earlier, settings) : {};
  const orderNumber = orderNumberIn(input.metadata);
  const look = keyOf(
    view.design_job_id,
    Object.entries(heights).sort(),
    design ? null : printer,
    orderNumber,
  );

  const entries = new Map(earlier?.entries.map((entry) => [entry.key, entry]));
  const planned = keyed.map((row): PlannedRow => {
    const entry = entries.get(row.key);
    const isMade = entry?.shown.status === 'ok';
    return {
      ...row,
      doubts: numberWarnings(row, rows, view.targets),
      made: isMade && earlier?.look === look ? entry : undefined,
      released: isMade ? entry.held : [],
      to_release: entry && !isMade && input.review.includes(row.row) ? entry.held : [],
    };
  });
  const plan: Plan = {
    ...{ version: 1, look, design, heights, rows: planned, design_job_id: view.design_job_id },
    title: [orderNumber ?? [], view.sheet.name].flat().join(' · '),
    pages: earlier?.pages ?? {},
    sharpened: earlier?.sharpened ?? null,
  };
  const asked = planned.filter(({ to_release: categories }) => categories.length > 0);
  const indexes = planned.map((_, index) => index);
  return {
    id: await saveRecord('plan', plan, context),
    rows: planned.map(({ row }) => row),
    pages: indexes
      .filter((at) => at % TILES_PER_SHEET === 0)
      .map((at) => indexes.slice(at, at + TILES_PER_SHEET)),
    letter_in: heights,
    account: accountOf(view),
    review: asked.length > 0 ? reviewOf(asked) : null,
    warnings: design ? designWarnings(design, printer) : [],
  };
}

/** A corrected sheet keeps its team's heights, so that a late name matches the shirts that are made already. */
async function heightsFor(
  { document }: BatchDesign,
  rows: (RosterRow & { key: string })[],
  earlier: Ledger | undefined,
  settings: Settings,
): Promise<Record<string, number>> {
  const printable = rows.filter(({ fault }) => !fault);
  const ids = [...new Set(rows.flatMap(({ texts }) => Object.keys(texts)))];
  const column = (id: string): string[] =>
    printable
      .map(({ texts }) => texts[id] ?? '')
      .filter(({ length }) => length <= DOCUMENT_LIMITS.characters);
  const fresh = teamHeights(
    document,
    Object.fromEntries(ids.map((id) => [id, column(id)])),
    (await studioFor(settings)).fonts,
  );
  const keys = new Set(rows.map(({ key }) => key));
  const made = earlier?.entries.filter(({ shown }) => shown.status === 'ok') ?? [];
  const isSameTeam = made.length > 0 && 2 * made.filter(({ key }) => keys.has(key)).length >= made.length;
  return isSameTeam ? { ...fresh, ...earlier?.heights } : fresh;
}

function reviewOf(rows: PlannedRow[]): string {
  const lines = rows.map(
    ({ row, texts, to_release: categories }) =>
      `Row ${row} (${categories.join(', ')}): ${Object.values(texts)
        .filter(Boolean)
        .map((text) => `“${text}”`)
        .join(', ')}`,
  );
  return [
    `Release ${rowsNamed(rows.map(({ row }) => row))} of this batch? The other rows are made either way.`,
    ...lines,
  ].join('\n');
}

function designWarnings({ design }: BatchDesign, printer: string | null): Warning[] {
  const warnings: Warning[] = [];
  if (design.also_on)
    warnings.push({
      code: 'set_not_filled',
      detail: "Only the design's main product is filled, and not the others of its set.",
    });
  if (printer !== null && printer !== design.printer?.id)
    warnings.push({
      code: 'printer_of_design',
      detail: `The files are for the printer that the design was laid out for. For "${printer}", make the design with that printer first.`,
    });
  return warnings;
}

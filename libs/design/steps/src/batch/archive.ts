import { once } from 'node:events';
import { PassThrough, type Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { ZipFile } from 'yazl';
import { z } from 'zod';
import { reportCsv, rowsNamed, type Reported } from '#design/batch';
import type { BatchRow } from '#design/contracts';
import { slug } from '#design/print';
import { artifactId, CairnError, type Fields } from '#engine/contracts';
import { saveInParts, type StepContext } from '#engine/runtime';
import { unpackBundle } from './bundle.js';
import { ledger as ledgerSchema, readPlan, readRecord, saveRecord, type Entry } from './records.js';
import { countsOf } from './show-rows.js';

export const archiveInput = z.object({
  plan: artifactId,
  ledger: artifactId,
  sharpened: artifactId.nullable(),
  /** For each row, the artifact that holds its print files, or null. */
  bundles: z.array(artifactId.nullable()),
});

const FOLDERS: Record<string, string> = { print: 'png', print_pdf: 'pdf', print_svg: 'svg' };
const NOT_WRITTEN = {
  code: 'print_failed',
  detail: 'Its print files could not be written. Send the sheet again to try once more.',
};
/** Keeps the step's output small. The manifest has every row. */
const MOST_CHANGED_ROWS = 100;

/** Writes the ZIP file a row at a time, so that its size does not matter. */
export async function packArchive(
  input: z.output<typeof archiveInput>,
  context: StepContext,
): Promise<Fields> {
  const { title, design } = await readPlan(input.plan, context);
  const ledger = await readRecord(input.ledger, ledgerSchema, context);
  const entries = ledger.entries.map((entry, at) => ({ ...entry, print: input.bundles[at] ?? null }));
  if (!entries.some(({ print }) => print))
    throw new CairnError(
      'batch_empty',
      'No row could be printed. Correct the rows, and send the sheet again.',
    );

  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  zip.on('error', (error: Error) => output.destroy(error));
  const digits = Math.max(2, String(entries.at(-1)?.shown.row).length);
  const rows: (BatchRow & Reported)[] = [];
  const write = async (): Promise<void> => {
    for (const entry of entries) {
      // The embedded store answers without leaving the event loop's turn.
      await nextTurn();
      context.signal.throwIfAborted();
      rows.push(await addRow(zip, entry, digits, context));
    }
    const listed = rows.map(({ preview, reused, ...row }) => row);
    const manifest = {
      design_job_id: ledger.design_job_id,
      letter_in: ledger.heights,
      credits: design?.credits ?? [],
      rows: listed,
    };
    zip.addBuffer(Buffer.from(reportCsv(rows)), 'manifest.csv');
    zip.addBuffer(Buffer.from(JSON.stringify(manifest, null, 2)), 'manifest.json');
    zip.end();
  };
  write().catch((error: unknown) =>
    output.destroy(error instanceof Error ? error : new Error(String(error))),
  );
  const download_name = `${slug(title.replace(/\.\w+$/, ''), 64) || 'batch'}-print-files.zip`;
  const description = {
    name: 'print-files.zip',
    download_name,
    role: 'archive',
    media_type: 'application/zip',
  };
  const archive = await saveInParts(description, output, (part) => context.saveArtifact(part));

  const changed = rows.filter((row, at) => row.warnings.length > (entries[at]?.shown.warnings.length ?? 0));
  const detail = `Writing the print files gave a warning or failed for ${rowsNamed(changed.map(({ row }) => row))}. The manifest says more.`;
  return {
    archive,
    ledger: await saveRecord('ledger', { ...ledger, entries, sharpened: input.sharpened }, context),
    counts: countsOf(rows),
    changed: Object.fromEntries(
      changed.slice(0, MOST_CHANGED_ROWS).map(({ notes, files, ...row }) => [row.row, row]),
    ),
    warnings: changed.length > 0 ? [{ code: 'rows_printed_with_warnings', detail }] : [],
  };
}

async function addRow(
  zip: ZipFile,
  { shown, notes, print }: Entry,
  digits: number,
  context: StepContext,
): Promise<BatchRow & Reported> {
  const row = { ...shown, notes, files: [] };
  if (shown.status !== 'ok') return row;
  if (print === null) return { ...row, status: 'failed', warnings: [NOT_WRITTEN, ...shown.warnings] };

  const { files, warnings } = unpackBundle((await context.readArtifact(print)).bytes);
  // The row's number tells two Sams apart, and keeps the files in the sheet's order.
  const stem = [String(shown.row).padStart(digits, '0'), slug(Object.values(shown.texts).join(' '), 48)]
    .filter(Boolean)
    .join('-');
  const paths: string[] = [];
  for (const { name, role, bytes } of files) {
    const path = `${FOLDERS[role] ?? 'films'}/${stem}${name.startsWith('print') ? name.slice('print'.length) : `-${name}`}`;
    await addFile(zip, path, bytes);
    paths.push(path);
  }
  return {
    ...row,
    files: paths,
    warnings: [...shown.warnings, ...warnings.map(({ code, detail }) => ({ code, detail }))],
  };
}

/**
 * Settles once the archive has taken the file. A buffer would be queued at once, however far behind the store is.
 * The archive keeps every stream to its end, so no closure here may hold the bytes. Nearly all of them are PNG
 * and PDF files, which are compressed already.
 */
async function addFile(zip: ZipFile, path: string, bytes: Uint8Array): Promise<void> {
  const stream = new PassThrough();
  zip.addReadStream(stream.end(bytes), path, { compress: false, size: bytes.length });
  await once(stream, 'end');
}

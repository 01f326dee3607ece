import { z } from 'zod';
import { generation as generationSchema, type BatchDesign, type Generation } from '#design/contracts';
import { printerFiles, type PrintFile } from '#design/print';
import { resolve } from '#design/render';
import { artifactId, metadata, warning, type Fields, type Warning } from '#engine/contracts';
import type { Settings, StepContext } from '#engine/runtime';
import { pictureLayers, Pictures } from '../present/pictures.js';
import { cmykFor } from '../print/export-print.js';
import { printoutsOf } from '../print/printouts.js';
import { Sharpener, type Remedies } from '../print/sharpen.js';
import { fileWarnings } from '../print/warnings.js';
import { forPrinter, studioFor } from '../studio/studio.js';
import { packBundle } from './bundle.js';
import { readPlan, readRecord, saveRecord } from './records.js';
import { rowAt, rowInput } from './rows.js';

const sharpened = z.object({ remedies: z.custom<Remedies>(), warnings: z.array(warning) });

export const sharpenInput = z.object({ plan: artifactId });

/** Raises a provider's picture to print resolution, once for all the rows and for any later correction. */
export async function sharpenDesign(
  { plan }: z.output<typeof sharpenInput>,
  context: StepContext,
  settings: Settings,
): Promise<Fields> {
  const { design, sharpened: earlier } = await readPlan(plan, context);
  if (earlier !== null)
    return { id: earlier, warnings: (await readRecord(earlier, sharpened, context)).warnings };
  if (!design || !pictureLayers(design.document).some(({ source }) => source === 'provider'))
    return { id: null, warnings: [] };
  const { document } = design;
  const studio = forPrinter(await studioFor(settings), design.design.printer);
  const sharpener = new Sharpener([document], context, settings);
  await sharpener.sharpen(document, await resolve(document, studio, new Pictures(context).prepared));
  const { warnings } = sharpener;
  return {
    id: await saveRecord('sharpened', { remedies: await sharpener.found(), warnings }, context),
    warnings,
  };
}

export const printRowInput = rowInput.extend({
  source: artifactId,
  sharpened: artifactId.nullable(),
  metadata: metadata.default({}),
});

/** The design's own result, with a row's geometry in place of its own. */
const filledWith = (design: BatchDesign, id: string, texts: Record<string, string>): Generation => ({
  ...design,
  design: { ...design.design, text_content: [Object.values(texts).join(' ')] },
  geometry: { id, name: 'geometry.json.gz', role: 'geometry', media_type: 'application/gzip' },
});

/** Writes one row's print files, and stores them as one artifact. */
export async function printRow(
  input: z.output<typeof printRowInput>,
  context: StepContext,
  settings: Settings,
): Promise<Fields> {
  const {
    plan: { design },
    row,
  } = await rowAt(input, context);
  if (row.made?.print && row.made.source === input.source) return { bundle: row.made.print, reused: true };

  const { signal, jobId } = context;
  const generation = design
    ? filledWith(design, input.source, row.texts)
    : await readRecord(input.source, generationSchema, context);
  const known =
    input.sharpened === null ? {} : (await readRecord(input.sharpened, sharpened, context)).remedies;
  const sharpener = new Sharpener([generation.document ?? []].flat(), context, settings, known);
  const read = async (id: string): Promise<Uint8Array> => (await context.readArtifact(id)).bytes;
  const cmyk = cmykFor(generation.design.printer, settings);
  const printing = {
    jobId,
    generation,
    metadata: input.metadata,
    read,
    cmyk,
    sharpen: sharpener.sharpen,
    signal,
  };
  const [files, warnings]: [PrintFile[], Warning[]] = [[], []];
  for (const printout of await printoutsOf(printing, settings)) {
    for (const side of printout.article.sides) {
      signal.throwIfAborted();
      const own = await printerFiles(printout, side);
      files.push(...own);
      warnings.push(...fileWarnings(own, printout.order.printer));
    }
  }
  const bytes = packBundle(files, design ? warnings : [...sharpener.warnings, ...warnings]);
  const { id } = await context.saveArtifact({
    name: 'row.bundle',
    role: 'stage',
    media_type: 'application/octet-stream',
    bytes,
  });
  return { bundle: id, reused: false };
}

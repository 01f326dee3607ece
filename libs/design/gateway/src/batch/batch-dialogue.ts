import type { Roster } from '#design/batch';
import {
  batchContext,
  batchRequest,
  generation,
  printerNamed,
  PRINTERS_FILE,
  printersFile,
  type BatchContext,
  type BatchDesign,
  type BatchRequest,
  type Preview,
} from '#design/contracts';
import {
  CairnError,
  parseOrThrow,
  safetyVerdict,
  WORKBOOK_TYPE,
  type Fields,
  type JobRequestView,
} from '#engine/contracts';
import {
  optionNamed,
  type Dialogue,
  type Holdings,
  type Operated,
  type Submission,
  type Rehearsal,
} from '#engine/gateway';
import { resultOf, type Job } from '#engine/pipeline';
import type { Config, Settings } from '#engine/runtime';
import { operatedBatch } from './operations.js';

const contextOf = (given: Fields): BatchContext =>
  parseOrThrow(batchContext, given, 'invalid_request', 'The context');

/** Takes a sheet and perhaps a design. The sheet is read here once, so that one that cannot be used is refused at once. */
export class BatchDialogue implements Dialogue {
  readonly replyReader = 'prompt.read_batch_reply';

  /** For the preview that follows a reading. */
  private readonly rosters = new WeakMap<Submission, Roster>();

  constructor(
    private readonly config: Config,
    private readonly settings: Settings,
  ) {}

  checkOptions({ printer }: Fields): void {
    if (typeof printer === 'string')
      printerNamed(printer, this.config.read(PRINTERS_FILE, printersFile).printers);
  }

  async open(_message: string, given: Fields, own: Holdings): Promise<Submission> {
    const context = contextOf(given);
    return this.reading(
      { context, design: await this.designOf(context, own), corrections: {}, review: [] },
      own,
    );
  }

  answer(...[, { options }, { message, value }]: Parameters<Dialogue['answer']>): Submission {
    const said = typeof value === 'string' || typeof value === 'number' ? String(value) : (message ?? '');
    const picked =
      options.find((option) => option.value === said) ??
      optionNamed(said, options) ??
      // Brackets only keep "(none)" apart from a column of that name, and a shell would want them quoted.
      optionNamed(`(${said.trim()})`, options);
    if (picked) return { input: {}, picked: picked.value };
    throw new CairnError(
      'invalid_answer',
      `Pick one of: ${options.map((option) => option.value).join(', ')}.`,
    );
  }

  async amend(job: Job, given: Fields, own: Holdings): Promise<Submission> {
    const before = batchRequest.parse(job.input);
    const context = contextOf({ ...before.context, ...given });
    const design =
      context.design === before.context.design ? before.design : await this.designOf(context, own);
    const corrections = context.rows === before.context.rows ? before.corrections : {};
    return this.reading({ context, design, corrections, review: [] }, own);
  }

  async operate(operations: Fields[], version: Job | undefined, own: Holdings): Promise<Operated> {
    if (!version)
      throw new CairnError(
        'invalid_operation',
        'There is no batch to change yet. Send a sheet to start one.',
      );
    const before = batchRequest.parse(version.input);
    const reading = await this.reading(operatedBatch(before, resultOf(version), operations), own);
    return {
      reading: { ...reading, input: { ...reading.input, message: version.input.message } },
      changesNothing: false,
    };
  }

  async preview({ message, reading, invoke }: Rehearsal): Promise<Preview> {
    const { view, question, warnings = [] } = this.rosters.get(reading) ?? {};
    const safety = await invoke('safety.check', { texts: [message] }, safetyVerdict);
    const missing_fields = question ? [question.field] : [];
    return {
      requirements: null,
      missing_fields,
      safety,
      gate: null,
      estimated_cost_usd: 0,
      warnings,
      batch: view,
    };
  }

  requestOf({ input: { message } }: Job): Omit<JobRequestView, 'own'> {
    return { texts: [String(message)], reference_image: null };
  }

  private async designOf({ design: id }: BatchContext, own: Holdings): Promise<BatchDesign | null> {
    if (id == null) return null;
    const job = await own.job(id);
    const made = generation.safeParse(resultOf(job)?.generation).data;
    if (!made)
      throw new CairnError(
        'invalid_design',
        `The job ${id} has presented no design to fill. It is ${job.status}.`,
      );
    const { documentOf, layersOf, studioFor } = await import('#design/steps/studio');
    const document = documentOf(made, await studioFor(this.settings));
    if (!layersOf(document).some(({ kind }) => kind === 'text'))
      throw new CairnError(
        'invalid_design',
        `The design of job ${id} has no words for a sheet to replace. Add a sample name to it first.`,
      );
    const { set, ...main } = made;
    return { ...main, document, artifacts: [], alternatives: [] };
  }

  private async reading(request: BatchRequest, own: Holdings): Promise<Submission> {
    const { rows } = request.context;
    const file = await own.artifact(rows);
    if (!file.media_type.startsWith('text/') && file.media_type !== WORKBOOK_TYPE)
      throw new CairnError(
        'sheet_unreadable',
        `${file.name} is ${file.media_type}, where a CSV or XLSX file is needed.`,
      );
    // With the pictures referred to, the batch outlives the conversation that its design came from.
    const pictures =
      request.design?.document.sides.flatMap(({ layers }) =>
        layers.filter((layer) => layer.kind === 'picture'),
      ) ?? [];
    const uploads = [
      { id: rows, kind: 'table' as const },
      ...pictures.map(({ artifact: id }) => ({ id, kind: 'image' as const })),
    ];
    const reading = { input: request, uploads };
    const { readRoster } = await import('#design/batch');
    this.rosters.set(reading, await readRoster({ ...file, bytes: await file.slice(0, file.size) }, request));
    return reading;
  }
}

import { isDeepStrictEqual } from 'node:util';
import {
  analysisOf,
  applyAnswer,
  applyContext,
  hasGuessedLettering,
  inputFor,
  missingFields,
  previewRequirements,
  speaksOfWriting,
  understand,
  withLayoutFreed,
} from '#design/brief';
import {
  brief as briefSchema,
  catalog as catalogFile,
  CATALOG_FILE,
  checkSet,
  generation,
  generationPlan,
  printerNamed,
  PRINTERS_FILE,
  printersFile,
  type Brief,
  type Catalog,
  type Preview,
} from '#design/contracts';
import {
  CairnError,
  isFields,
  requestReading,
  safetyVerdict,
  type Fields,
  type JobRequestView,
  type QuestionDraft,
} from '#engine/contracts';
import type { Dialogue, Operated, Submission, Rehearsal } from '#engine/gateway';
import { resultOf, type Job } from '#engine/pipeline';
import type { Config, Settings } from '#engine/runtime';
import { checkNames, parseOperations, picturesIn } from './operations.js';

const briefOf = (job: Job): Brief => briefSchema.parse(job.input.brief);

/** An edit starts from what was drawn, which for a request in another language is its translation. */
const drawnBriefOf = (job: Job): Brief =>
  briefSchema.parse(resultOf(job)?.translated_brief ?? job.input.brief);

const uploadsOf = ({ requirements: { reference_image, picture, more_references = [] } }: Brief): string[] =>
  [reference_image, picture, ...more_references].filter((id) => id !== null);

const READ_ORDER = 'prompt.read_order';

/** Takes requests for a design, answers about it, and edits of it. Rules check what has a form; steps read the words. */
export class DesignDialogue implements Dialogue {
  readonly replyReader = 'prompt.read_reply';

  private readonly catalog: Catalog;

  constructor(
    private readonly config: Config,
    private readonly settings: Settings,
  ) {
    this.catalog = config.read(CATALOG_FILE, catalogFile);
  }

  checkOptions({ printer, also_on: products }: Fields): void {
    if (typeof printer === 'string')
      printerNamed(printer, this.config.read(PRINTERS_FILE, printersFile).printers);
    if (Array.isArray(products)) checkSet(products.map(String), this.catalog);
  }

  async open(message: string, context: Fields): Promise<Submission> {
    const brief = understand(message, context, this.catalog);
    await checkNames(brief, this.settings);
    return { ...this.reading(brief, { context, base: null }), readWith: READ_ORDER };
  }

  answer(...[job, { field }, { message, value }]: Parameters<Dialogue['answer']>): Submission {
    const before = briefOf(job);
    const brief = applyAnswer(before, { field, message: message ?? undefined, value }, this.catalog);
    const typed = (value ?? '') === '' ? message : undefined;
    const isOpen = field === 'subject' || (field === 'text_content' && hasGuessedLettering(before));
    const needsReader = typed && (isOpen ? !brief.waived?.includes(field) : speaksOfWriting(typed));
    if (!needsReader) return this.reading(brief, {});
    return { ...this.reading(brief, { answer: { field, message: typed, before } }), readWith: READ_ORDER };
  }

  /** Jobs of release 0.1.0 asked these in a step of their own. */
  isAboutReply({ field }: QuestionDraft): boolean {
    return field === 'intent' || field === 'change';
  }

  async amend(job: Job, context: Fields): Promise<Submission> {
    const before = briefOf(job);
    const brief = applyContext(before, context, this.catalog);
    if (isDeepStrictEqual(brief, before)) return this.reading(before, {});
    await checkNames(brief, this.settings);
    const given = { ...(isFields(job.input.context) && job.input.context), ...context };
    // What the parent's edit changed is no longer all that differs from its base.
    const fresh = { ...brief, edit: null, wish: brief.edit ? undefined : brief.wish };
    return this.reading(fresh, { context: given, base: null, operations: [], revises: false });
  }

  async operate(given: Fields[], base: Job | undefined): Promise<Operated> {
    const wanted = parseOperations(given);
    if (!base || !('brief' in base.input))
      throw new CairnError(
        'invalid_operation',
        'There is no design to change yet. Send a message to start one.',
      );
    const made = generation.parse(resultOf(base)?.generation);
    const { operated, studioFor } = await import('#design/steps/studio');
    const studio = await studioFor(this.settings);
    const { brief, operations, redraws, changesNothing } = operated(
      drawnBriefOf(base),
      made,
      wanted,
      this.catalog,
      studio,
    );
    const reading = this.reading(brief, { base: { generation: made }, operations, revises: !redraws });
    const uploads = [
      ...(reading.uploads ?? []),
      ...picturesIn(operations).map((id) => ({ id, kind: 'image' as const })),
    ];
    return { seed: made.design.seed, reading: { ...reading, uploads }, changesNothing };
  }

  async preview({ message, reading, options, invoke }: Rehearsal): Promise<Preview> {
    const read = await invoke(READ_ORDER, { message, ...reading.input }, requestReading);
    const brief = briefSchema.parse(read.input.brief);
    const { text_content: lettering } = brief.requirements;
    const { seed, budget_usd = null, printer = null } = options;
    const [safety, plan] = await Promise.all([
      invoke('safety.check', { texts: brief.words, lettering, images: uploadsOf(brief) }, safetyVerdict),
      invoke('genplan.plan_generation', { brief, seed, budget_usd, printer, base: null }, generationPlan),
    ]);
    return {
      requirements: previewRequirements(brief, this.catalog),
      missing_fields: missingFields(brief, this.catalog),
      safety,
      gate: null,
      estimated_cost_usd: plan.estimated_cost_usd,
      warnings: [...brief.warnings, ...plan.warnings],
    };
  }

  requestOf(job: Job): Omit<JobRequestView, 'own'> {
    const { words, requirements } = briefOf(job);
    return {
      texts: [...words, ...requirements.text_content],
      reference_image: requirements.reference_image ?? requirements.picture,
    };
  }

  private reading(brief: Brief, rest: Fields): Submission {
    return {
      input: { ...inputFor(rest.revises ? brief : withLayoutFreed(brief)), ...rest },
      analysis: analysisOf(brief, this.catalog),
      uploads: uploadsOf(brief).map((id) => ({ id, kind: 'image' })),
    };
  }
}

import { isDeepStrictEqual } from 'node:util';
import {
  applyAnswer,
  applyContext,
  interpretReply,
  mayLookBack,
  missingFields,
  previewRequirements,
  understand,
} from '#design/brief';
import {
  brief as briefSchema,
  generation,
  generationPlan,
  type Brief,
  type Catalog,
  type Preview,
} from '#design/contracts';
import { CairnError, safetyVerdict, type Fields, type JobRequestView } from '#engine/contracts';
import type { Dialogue, Intent, Reading, Rehearsal, Setting } from '#engine/gateway';
import { resultOf, type Job } from '#engine/pipeline';
import type { Settings } from '#engine/runtime';
import { checkNames, operated, parseOperations, picturesIn, withLayoutFreed } from './operations.js';

/** How far back "the first one" and "the blue one" can reach. */
const MAX_VERSIONS = 500;

const briefOf = (job: Job): Brief => briefSchema.parse(job.input.brief);

/** An edit starts from what was drawn, which for a request in another language is its translation. */
const drawnBriefOf = (job: Job): Brief =>
  briefSchema.parse(resultOf(job)?.translated_brief ?? job.input.brief);

/** Reads messages as requests for a design, answers about it, and edits of it. */
export class DesignDialogue implements Dialogue {
  constructor(
    private readonly catalog: Catalog,
    private readonly settings: Settings,
  ) {}

  async open(message: string, context: Fields): Promise<Reading> {
    const brief = understand(message, context, this.catalog);
    await checkNames(brief, this.settings);
    return this.reading(brief, { base: null });
  }

  answer(...[job, { field }, { message, value }]: Parameters<Dialogue['answer']>): Reading {
    const brief = applyAnswer(briefOf(job), { field, message: message ?? undefined, value }, this.catalog);
    // An unclear edit can turn out to be a new design.
    return this.reading(brief, brief.edit ? {} : { base: null });
  }

  async amend(job: Job, context: Fields): Promise<Reading> {
    const before = briefOf(job);
    const brief = applyContext(before, context, this.catalog);
    if (isDeepStrictEqual(brief, before)) return this.reading(before, {});
    await checkNames(brief, this.settings);
    // What the parent's edit changed is no longer all that differs from its base.
    return this.reading({ ...brief, edit: null }, { base: null, operations: [], revises: false });
  }

  async reply(message: string, setting: Setting): Promise<Intent> {
    // Reading only the current design is what keeps the hundredth edit as quick as the first.
    const versions = mayLookBack(message, this.catalog) ? MAX_VERSIONS : 1;
    const designs = (await setting.presented(versions)).filter((job) => 'brief' in job.input);
    const reply = interpretReply(message, designs.map(drawnBriefOf), this.catalog);
    if (reply.kind === 'fresh') return { kind: 'fresh', reading: this.reading(reply.brief, { base: null }) };

    const base = reply.kind === 'edit' ? designs[reply.base] : designs.at(-1);
    if (!base) return { kind: 'fresh', reading: await this.open(message, {}) };
    if (reply.kind === 'edit') return this.edit(base, reply.brief);
    if (reply.kind === 'reject' || base.id === setting.latest.id) return reply;
    // The edit that followed this design was stopped or blocked, so the design has to be presented again.
    return this.edit(base, {
      ...drawnBriefOf(base),
      edit: { instruction: message, changed: [], variation: false },
    });
  }

  async operate(given: Fields[], setting: Setting): Promise<Intent> {
    const wanted = parseOperations(given);
    const [base] = (await setting.presented(1)).filter((job) => 'brief' in job.input);
    if (!base)
      throw new CairnError(
        'invalid_operation',
        'There is no design to change yet. Send a message to start one.',
      );
    const made = generation.parse(resultOf(base)?.generation);
    const { brief, operations, redraws } = await operated(
      drawnBriefOf(base),
      made,
      wanted,
      this.catalog,
      this.settings,
    );
    const reading = this.reading(brief, { base: { generation: made }, operations, revises: !redraws });
    const uploads = [
      ...(reading.uploads ?? []),
      ...picturesIn(operations).map((id) => ({ id, kind: 'image' as const })),
    ];
    return { kind: 'edit', base, seed: made.design.seed, reading: { ...reading, uploads } };
  }

  async preview({ reading, options, invoke }: Rehearsal): Promise<Preview> {
    const brief = briefSchema.parse(reading.input.brief);
    const { text_content: lettering, reference_image: reference, picture } = brief.requirements;
    const { seed, budget_usd = null } = options;
    const [safety, plan] = await Promise.all([
      invoke('safety.check', { texts: brief.words, lettering, images: [reference, picture] }, safetyVerdict),
      invoke('genplan.plan_generation', { brief, seed, budget_usd, base: null }, generationPlan),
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

  private edit(base: Job, brief: Brief): Intent {
    const made = generation.parse(resultOf(base)?.generation);
    // The seed that it was drawn with, which after "try another" is not the one that was asked for.
    return {
      kind: 'edit',
      base,
      seed: made.design.seed,
      reading: this.reading(brief, { base: { generation: made } }),
    };
  }

  private reading(brief: Brief, rest: Fields): Reading {
    const missing = missingFields(brief, this.catalog);
    const { subjects, style, product_type, reference_image: reference, picture } = brief.requirements;
    return {
      input: { brief: rest.revises ? brief : withLayoutFreed(brief), ...rest },
      analysis: {
        is_complete: missing.length === 0,
        missing_fields: missing,
        subjects: subjects.map(({ name }) => name),
        style,
        product_type,
      },
      uploads: [reference, picture].filter((id) => id !== null).map((id) => ({ id, kind: 'image' })),
    };
  }
}

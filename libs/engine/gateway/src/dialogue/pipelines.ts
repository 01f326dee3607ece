import { randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { CairnError, characterCount, commonOptions, type Fields } from '#engine/contracts';
import { suggest, withDefaults, type Job, type Pipeline } from '#engine/pipeline';
import { Config, Platform } from '#engine/runtime';
import { refuseOtherPipeline, refuseRaisedLimits } from '../access/narrowing.js';
import type { Caller } from '../http/caller.js';
import { checked } from '../http/input.js';
import { Products, type DialogueMaker } from '../product.js';
import type { Dialogue } from './dialogue.js';
import { PlainDialogue } from './plain-dialogue.js';

/** The product's dialogue that a pipeline names. Undefined for `plain`, which is the gateway's own. */
export function dialogueNamedBy(
  name: string,
  { dialogue }: Pipeline,
  { dialogues }: Products,
): DialogueMaker | undefined {
  const known = ['plain', ...dialogues.keys()];
  if (known.includes(dialogue)) return dialogues.get(dialogue);
  throw new CairnError(
    'pipeline.invalid',
    `The pipeline "${name}" names the dialogue "${dialogue}", which does not exist. ${suggest(dialogue, known)}`,
  );
}

/** One pipeline as the gateway meets it: what it accepts, and how its messages are read. */
export class Intake {
  readonly dialogue: Dialogue;
  readonly contextSchema: z.ZodType<Fields>;
  readonly optionsSchema: z.ZodType<Fields>;
  private readonly usualBudgetUsd: number;

  constructor(
    readonly name: string,
    readonly pipeline: Pipeline,
    config: Config,
    { settings }: Pick<Platform, 'settings'>,
    products: Products,
  ) {
    this.dialogue =
      dialogueNamedBy(name, pipeline, products)?.(config, settings) ?? new PlainDialogue(pipeline);
    this.usualBudgetUsd = settings.jobBudgetUsd;
    this.contextSchema = z.strictObject(shapeOf(pipeline.context));
    this.optionsSchema = z.strictObject({ ...shapeOf(pipeline.options), ...commonOptions.shape });
  }

  checkMessage(message: string): string {
    // Zero-width characters are as empty as spaces.
    if (!/[^\s\p{Cf}\p{Cc}]/u.test(message))
      throw new CairnError('message_empty', 'The message is empty. Say what you would like.');
    const [length, limit] = [characterCount(message), this.pipeline.max_message_length];
    if (length <= limit) return message;
    const [has, most] = [length, limit].map((count) => count.toLocaleString('en'));
    throw new CairnError(
      'message_too_long',
      `The message has ${has} characters; the limit is ${most}. Shorten it.`,
    );
  }

  checkContext(context: Fields | null | undefined): Fields {
    const given = this.checkChanges(context);
    const missing = (this.pipeline.required ?? []).filter((field) => (given[field] ?? null) === null);
    if (missing.length === 0) return given;
    const names = missing.map((field) => `context.${field}`).join(' and ');
    throw new CairnError(
      'invalid_request',
      `The pipeline "${this.name}" needs ${names}. Add it to the request.`,
    );
  }

  /** For a fork, which inherits the rest of its context. */
  checkChanges(context: Fields | null | undefined): Fields {
    return checked(this.contextSchema, context ?? {}, 'context');
  }

  /** The given options over the inherited ones and the defaults. Every job has a seed, so that it can be repeated. */
  options(caller: Caller, given: Fields | null | undefined, inherited: Fields = {}): Fields {
    const own = checked(this.optionsSchema, given ?? {}, 'options');
    refuseRaisedLimits(caller, own, this.pipeline, this.usualBudgetUsd);
    this.dialogue.checkOptions?.(own);
    const options = { ...inherited, ...own };
    return withDefaults(this.pipeline.options, { ...options, seed: options.seed ?? randomInt(2 ** 31) });
  }
}

/** Defaults are left out here, or they would override what a fork inherits. */
function shapeOf(properties: Pipeline['options']): Record<string, z.ZodType> {
  return Object.fromEntries(
    Object.entries(properties).map(([field, { default: _, ...schema }]) => [
      field,
      z.fromJSONSchema(schema).optional(),
    ]),
  );
}

@Injectable()
export class Pipelines {
  readonly all: ReadonlyMap<string, Intake>;
  private readonly pinned = new WeakMap<object, Intake>();

  constructor(
    private readonly platform: Platform,
    private readonly products: Products,
  ) {
    const { pipelines, config } = platform;
    this.all = new Map(
      Object.entries(pipelines).map(([name, it]) => [name, new Intake(name, it, config, platform, products)]),
    );
  }

  /** For a new job: the pipeline as it is configured now. */
  named(given: string | null | undefined): Intake {
    const name = given ?? this.products.defaultPipeline ?? '';
    const intake = this.all.get(name);
    if (intake) return intake;
    throw new CairnError(
      'unknown_pipeline',
      `There is no pipeline "${name}". ${suggest(name, [...this.all.keys()])}`,
    );
  }

  /** The same, if the caller may use it. */
  openTo(caller: Caller, name: string | null | undefined): Intake {
    const intake = this.named(name);
    refuseOtherPipeline(caller, intake.name);
    return intake;
  }

  /** For an answer: the pipeline and configuration that the job started with. */
  async of(job: Job): Promise<Intake> {
    const definition = await this.platform.log.definitions.get(job.definition);
    const pipeline = definition.pipelines[job.pipeline];
    if (!pipeline) return this.named(job.pipeline);
    const intake =
      this.pinned.get(definition) ??
      new Intake(job.pipeline, pipeline, new Config(definition.files), this.platform, this.products);
    this.pinned.set(definition, intake);
    return intake;
  }
}

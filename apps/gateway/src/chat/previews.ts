import { Injectable } from '@nestjs/common';
import type { z } from 'zod';
import { missingFields, previewRequirements } from '#design/brief';
import {
  brief as briefSchema,
  generationPlan,
  safetyVerdict,
  serviceOf,
  subjects,
  type Fields,
  type GenerateRequest,
  type Preview,
} from '#engine/contracts';
import { outputOf, Platform } from '#engine/runtime';
import { checkUploads } from '../artifacts/check-uploads.js';
import { DEFAULT_PIPELINE, Pipelines } from '../dialogue/pipelines.js';
import type { Caller } from '../http/caller.js';
import { Commands } from './commands.js';
import { forecast, preflightOf } from './preflight.js';

/** Says what a request would be taken to mean, and what it would cost, without starting anything. */
@Injectable()
export class Previews {
  constructor(
    private readonly platform: Platform,
    private readonly pipelines: Pipelines,
    private readonly commands: Commands,
  ) {}

  async preview({ owner }: Caller, body: GenerateRequest): Promise<Preview> {
    const invoke = async <T>(action: string, input: Fields, output: z.ZodType<T>): Promise<T> =>
      outputOf(
        action,
        await this.commands.ask(subjects.invoke(serviceOf(action)), { action, input, owner }, true),
        output,
      );

    const intake = this.pipelines.named(body.pipeline ?? DEFAULT_PIPELINE);
    const message = intake.checkMessage(body.message);
    const { input, uploads = [] } = intake.dialogue.open(message, intake.checkContext(body.context));
    await checkUploads(this.platform.log, owner, { uploads });
    const options = intake.options(body.options);
    if (intake.pipeline.dialogue !== 'design') {
      const asked = preflightOf(
        intake.pipeline,
        { message, mode: body.mode ?? null, options, ...input },
        owner,
      );
      const documents = uploads.map(({ id }) => id);
      const [safety, expected] = await Promise.all([
        invoke('safety.check', { texts: [message], documents, purpose: 'text' }, safetyVerdict),
        asked ? invoke(asked.action, asked.input, forecast) : forecast.parse({}),
      ]);
      return { requirements: null, safety, ...expected };
    }

    const brief = briefSchema.parse(input.brief);
    const { text_content: lettering, reference_image: reference } = brief.requirements;
    const { seed, budget_usd = null } = options;
    const [safety, plan] = await Promise.all([
      invoke('safety.check', { texts: [...brief.words, ...lettering], images: [reference] }, safetyVerdict),
      invoke('genplan.plan_generation', { brief, seed, budget_usd, base: null }, generationPlan),
    ]);
    return {
      requirements: previewRequirements(brief, this.pipelines.catalog),
      missing_fields: missingFields(brief, this.pipelines.catalog),
      safety,
      gate: null,
      estimated_cost_usd: plan.estimated_cost_usd,
      warnings: [...brief.warnings, ...plan.warnings],
    };
  }
}

import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { CairnError, routes, type PipelineView } from '#engine/contracts';
import { flatten, withDefaults, type Pipeline } from '#engine/pipeline';
import { Platform } from '#engine/runtime';
import { mayUse } from '../access/narrowing.js';
import { passPreflight } from '../chat/preflight.js';
import { Pipelines } from '../dialogue/pipelines.js';
import { Who, type Caller } from '../http/caller.js';
import { Serves } from '../http/serves.js';

@Controller()
export class PipelinesController {
  constructor(
    private readonly platform: Platform,
    private readonly pipelines: Pipelines,
  ) {}

  @Serves(routes.pipelines)
  async list(@Who() caller: Caller): Promise<{ items: PipelineView[] }> {
    const open = [...this.pipelines.all.values()].filter(({ name }) => mayUse(caller, name));
    const items = open.map(async ({ name, pipeline, optionsSchema }) => ({
      name,
      description: pipeline.description,
      unavailable: await this.missingModel(pipeline, caller),
      methods: Object.entries(pipeline.methods).map(([method, { description, steps }]) => ({
        name: method,
        description: description ?? '',
        steps: flatten(steps).map(({ id }) => id),
      })),
      input_schema: {
        type: 'object',
        required: ['message'],
        properties: {
          message: { type: 'string', minLength: 1, maxLength: pipeline.max_message_length },
          context: {
            type: 'object',
            additionalProperties: false,
            properties: pipeline.context,
            required: pipeline.required,
          },
          options: {
            type: 'object',
            additionalProperties: false,
            properties: { ...z.toJSONSchema(optionsSchema).properties, ...pipeline.options },
          },
        },
      },
    }));
    return { items: await Promise.all(items) };
  }

  /** Only the workers know their models, so the pipeline's preflight is asked about a plain request. */
  private async missingModel(pipeline: Pipeline, caller: Caller): Promise<PipelineView['unavailable']> {
    const options = withDefaults(pipeline.options, {});
    const input = { message: 'Hello', mode: null, context: {}, options, edits: [], base: null };
    try {
      await passPreflight(this.platform, pipeline, input, caller);
      return null;
    } catch (error) {
      if (!(error instanceof CairnError)) throw error;
      // Any other refusal is about the made-up request.
      return /model|provider/.test(error.code) ? { code: error.code, detail: error.message } : null;
    }
  }
}

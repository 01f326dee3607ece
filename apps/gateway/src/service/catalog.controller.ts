import { Controller, Get } from '@nestjs/common';
import { z } from 'zod';
import { askableField, type CatalogView, type PipelineView } from '#engine/contracts';
import { optionsFor } from '#design/brief';
import { flatten } from '#engine/pipeline';
import { Pipelines } from '../dialogue/pipelines.js';
import { Who, type Caller } from '../http/caller.js';

const { product_type, style, dimensions, character, mood, colors } = askableField.enum;

@Controller()
export class CatalogController {
  constructor(private readonly pipelines: Pipelines) {}

  @Get('catalog')
  catalog(@Who() _caller: Caller): CatalogView {
    const { catalog } = this.pipelines;
    return {
      products: optionsFor(product_type, catalog).map((option) => {
        const { size, print_inches, transparent } = catalog.products[option.value] ?? {};
        return { ...option, size, print_inches, transparent };
      }),
      styles: optionsFor(style, catalog),
      ratios: optionsFor(dimensions, catalog),
      characters: optionsFor(character, catalog),
      moods: optionsFor(mood, catalog),
      colors: optionsFor(colors, catalog),
      complexities: optionsFor('complexity', catalog),
    };
  }

  @Get('pipelines')
  list(@Who() _caller: Caller): { items: PipelineView[] } {
    const items = [...this.pipelines.all.values()].map(({ name, pipeline, optionsSchema }) => ({
      name,
      description: pipeline.description,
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
          context: { type: 'object', additionalProperties: false, properties: pipeline.context },
          options: {
            type: 'object',
            additionalProperties: false,
            properties: { ...z.toJSONSchema(optionsSchema).properties, ...pipeline.options },
          },
        },
      },
    }));
    return { items };
  }
}

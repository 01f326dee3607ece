import { z } from 'zod';
import { fields } from '../common/json.js';
import { size } from '../image/requirements.js';
import { questionOption } from '../steps/question.js';

const options = z.array(questionOption);

/** The selectors' options. */
export const catalogView = z.object({
  products: z.array(
    questionOption.extend({
      size: size.optional(),
      print_inches: z.array(z.number()).optional(),
      transparent: z.boolean().optional(),
    }),
  ),
  styles: options,
  ratios: options,
  characters: options,
  moods: options,
  colors: options,
  complexities: options,
});
export type CatalogView = z.infer<typeof catalogView>;

export const pipelineView = z.object({
  name: z.string(),
  description: z.string(),
  methods: z.array(z.object({ name: z.string(), description: z.string(), steps: z.array(z.string()) })),
  /** A JSON Schema for the body of `POST /chat/generate`. */
  input_schema: fields,
});
export type PipelineView = z.infer<typeof pipelineView>;

import { z } from 'zod';
import { fields } from '../common/json.js';

export const pipelineView = z.object({
  name: z.string(),
  description: z.string(),
  methods: z.array(z.object({ name: z.string(), description: z.string(), steps: z.array(z.string()) })),
  /** A JSON Schema for the body of `POST /chat/generate`. */
  input_schema: fields,
});
export type PipelineView = z.infer<typeof pipelineView>;

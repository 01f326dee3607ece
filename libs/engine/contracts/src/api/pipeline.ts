import { z } from 'zod';
import { fields } from '../common/json.js';

export const pipelineView = z.object({
  name: z.string(),
  description: z.string(),
  methods: z.array(z.object({ name: z.string(), description: z.string(), steps: z.array(z.string()) })),
  /** Set while it lacks a model. A request that names one in its options may still run. */
  unavailable: z.object({ code: z.string(), detail: z.string() }).nullish(),
  /** A JSON Schema for the body of `POST /chat/generate`. */
  input_schema: fields,
});
export type PipelineView = z.infer<typeof pipelineView>;

import { z } from 'zod';
import { fields } from '../common/json.js';
import { warning } from '../common/notice.js';
import { safetyVerdict } from '../steps/safety.js';

export const previewView = z.object({
  /** What the pipeline's dialogue understood. Null where it passes messages on as they are. */
  requirements: fields.nullable(),
  missing_fields: z.array(z.string()),
  safety: safetyVerdict,
  gate: fields.nullable(),
  estimated_cost_usd: z.number(),
  warnings: z.array(warning),
});
export type PreviewView = z.infer<typeof previewView>;

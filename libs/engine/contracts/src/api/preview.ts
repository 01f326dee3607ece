import { z } from 'zod';
import { fields } from '../common/json.js';
import { warning } from '../common/notice.js';
import { requirements } from '../image/requirements.js';
import { safetyVerdict } from '../image/verdict.js';

export const preview = z.object({
  /** Null for pipelines other than `image`. */
  requirements: requirements.nullable(),
  missing_fields: z.array(z.string()),
  safety: safetyVerdict,
  gate: fields.nullable(),
  estimated_cost_usd: z.number(),
  warnings: z.array(warning),
});
export type Preview = z.infer<typeof preview>;

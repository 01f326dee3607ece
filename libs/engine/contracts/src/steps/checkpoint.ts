import { z } from 'zod';
import { fields } from '../common/json.js';
import { severity } from '../common/notice.js';

/** A checkpoint as a worker reports it, with its own time. */
export const reportedCheckpoint = z.object({
  event: z.string(),
  at: z.number(),
  /** Left out for `info`. */
  severity: severity.optional(),
  data: fields,
});
export type ReportedCheckpoint = z.infer<typeof reportedCheckpoint>;

import { z } from 'zod';

/** Something that the person should know about a result. */
export const warning = z.object({
  code: z.string(),
  detail: z.string(),
  /** For the operator, in a checkpoint: settings, model ids and a provider's errors. */
  advice: z.string().optional(),
});
export type Warning = z.infer<typeof warning>;

export const severity = z.enum(['debug', 'info', 'warning', 'error', 'critical']);
export type Severity = z.infer<typeof severity>;

export const severityRank = (level: Severity): number => severity.options.indexOf(level);

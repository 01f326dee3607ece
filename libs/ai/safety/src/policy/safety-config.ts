import { z } from 'zod';
import { safetyVerdict } from '#engine/contracts';
import type { Config } from '#engine/runtime';
import { category, harmLevel } from './concern.js';

const action = safetyVerdict.shape.action;

/** YAML reads a blank entry as null and `1488` as a number. */
const terms = z
  .array(z.union([z.string(), z.number(), z.boolean()]).nullable())
  .nullish()
  .transform((list) => (list ?? []).map((term) => String(term ?? '').trim()).filter(Boolean));

const thresholds = z.partialRecord(harmLevel, z.number().min(0).max(1));
export type Thresholds = z.infer<typeof thresholds>;

export const safetyFile = z.object({
  actions: z.record(harmLevel, action),
  category_actions: z.partialRecord(
    category.exclude(['unread_lettering']),
    z.partialRecord(harmLevel, action),
  ),
  thresholds: z.record(z.string(), thresholds),
  unread_lettering: action.default('allow'),
  blocked_terms: terms,
  review_terms: terms,
  trademark_terms: terms,
  allowed_terms: terms,
});
export type SafetyConfig = z.infer<typeof safetyFile>;

export const readSafetyConfig = (config: Config): SafetyConfig => config.read('safety.yaml', safetyFile);

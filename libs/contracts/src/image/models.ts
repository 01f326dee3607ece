import { z } from 'zod';
import { size } from './requirements.js';

export const COMPOSER = 'builtin/composer';
export const TYPESETTER = 'builtin/typesetter';

export const imageModel = z.strictObject({
  /** Per picture. It is reserved before the call, and stands as the cost where the provider reports none. */
  price_usd: z.number().nonnegative(),
  /** The optional inputs that the model takes. Others are not sent. */
  takes: z
    .array(z.enum(['negative_prompt', 'seed', 'steps', 'guidance', 'reference', 'transparency']))
    .default([]),
  /** Either a list of sizes, or the rule that sizes must follow. */
  sizes: z.union([
    z.array(size).min(1),
    z.strictObject({
      multiple_of: z.int().positive(),
      min_edge: z.int().positive(),
      max_edge: z.int().positive(),
      min_pixels: z.int().positive().optional(),
      max_pixels: z.int().positive().optional(),
      max_ratio: z.number().min(1).optional(),
    }),
  ]),
  /** What follows an interrupted call that cannot be re-attached. */
  on_unknown: z.enum(['review', 'retry']).default('review'),
  /** Handed to the adapter as they are. */
  provider_params: z.record(z.string(), z.unknown()).default({}),
});
export type ImageModel = z.infer<typeof imageModel>;

export const scenario = z.enum(['art', 'art_with_reference', 'photo', 'photo_with_reference']);
export type Scenario = z.infer<typeof scenario>;

/** `config/models.yaml`. Keys are `provider/model`; `provider/*` covers a provider's other models. */
export const modelTable = z.object({
  image_models: z.record(z.string(), imageModel),
  scenarios: z.record(scenario, z.array(z.string()).min(1)),
});
export type ModelTable = z.infer<typeof modelTable>;

/** Splits at the first slash, since a model's own name may hold more. */
export function splitModelId(id: string): { provider: string; model: string } {
  const slash = id.indexOf('/');
  return slash < 0
    ? { provider: id, model: '' }
    : { provider: id.slice(0, slash), model: id.slice(slash + 1) };
}

export function findModel<T>(models: Record<string, T>, id: string): T | undefined {
  return Object.hasOwn(models, id) ? models[id] : models[`${splitModelId(id).provider}/*`];
}

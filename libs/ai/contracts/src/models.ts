import { z } from 'zod';
import { size } from './picture.js';

const usd = z.number().nonnegative();

export const imageModel = z.strictObject({
  /** Per picture. It is reserved before the call, and stands as the cost where the provider reports none. */
  price_usd: usd,
  /** Replaces the price where the provider's address is not on your own machine or network. */
  if_hosted: z.strictObject({ price_usd: usd }).optional(),
  /** For a model that charges by size: the pixels that `price_usd` buys. A larger picture is priced in proportion. */
  priced_pixels: z.int().positive().optional(),
  /** Per million tokens, where the provider reports what it used. */
  token_prices_usd: z.strictObject({ text_in: usd, image_in: usd, image_out: usd }).optional(),
  /** The optional inputs that the model takes. Others are not sent. */
  takes: z
    .array(z.enum(['negative_prompt', 'seed', 'steps', 'guidance', 'reference', 'transparency', 'colors']))
    .default([]),
  /** How many pictures it can start from at once. */
  max_references: z.int().positive().default(1),
  /** Either a list of sizes, or the rule that sizes must follow. */
  sizes: z.union([
    z.array(size.extend({ price_usd: usd.optional() })).min(1),
    z.strictObject({
      multiple_of: z.int().positive(),
      min_edge: z.int().positive(),
      max_edge: z.int().positive(),
      min_pixels: z.int().positive().optional(),
      max_pixels: z.int().positive().optional(),
      max_ratio: z.number().min(1).optional(),
    }),
  ]),
  /** A picture is made larger for print only up to this, for a model that draws worse at its largest sizes. */
  max_print_pixels: z.int().positive().optional(),
  /** What follows an interrupted call that cannot be re-attached. */
  on_unknown: z.enum(['review', 'retry']).default('review'),
  /** Handed to the adapter as they are. */
  provider_params: z.record(z.string(), z.unknown()).default({}),
});
export type ImageModel = z.infer<typeof imageModel>;

/** A model that enlarges a picture. */
export const upscaler = imageModel.pick({ price_usd: true, on_unknown: true, provider_params: true }).extend({
  /** By how much it can enlarge each edge. */
  factors: z.array(z.number().gt(1)).min(1),
  /** The largest picture that it takes. */
  max_input_pixels: z.int().positive(),
});
export type Upscaler = z.infer<typeof upscaler>;

export const languageModel = z.strictObject({
  /** Per million tokens. */
  input_usd: usd,
  output_usd: usd,
  /** Replaces the prices where the provider's address is not on your own machine or network. */
  if_hosted: z.strictObject({ input_usd: usd, output_usd: usd }).optional(),
  /** For a coding-agent program: what is reserved for one run, and where `claude` is told to stop. */
  run_usd: z.number().positive().optional(),
  /** Whether it can be shown pictures. */
  vision: z.boolean().default(false),
  /** Whether the server can hold a reply to a JSON schema. The prompt describes the schema either way. */
  structured_output: z.boolean().default(true),
  /** False asks for every reply whole, for a server whose streams are faulty or state no usage. */
  streams: z.boolean().default(true),
  /** Added to every limit on a reply, since a reasoning model's thinking counts against that limit. */
  thinking_tokens: z.int().nonnegative().default(0),
  /** The AI SDK's options for the model's provider, such as `reasoningEffort`. */
  provider_options: z.record(z.string(), z.json()).default({}),
});
export type LanguageModelEntry = z.infer<typeof languageModel>;

export const scenario = z.enum(['art', 'art_with_reference', 'photo', 'photo_with_reference']);
export type Scenario = z.infer<typeof scenario>;

/** `config/models.yaml`. Keys are `provider/model`; `provider/*` covers a provider's other models. */
export const modelTable = z.object({
  image_models: z.record(z.string(), imageModel),
  upscalers: z.record(z.string(), upscaler).default({}),
  scenarios: z.record(scenario, z.array(z.string()).min(1)),
  language_models: z.record(z.string(), languageModel).default({}),
  /** The language model for each role, in place of `CAIRN_LLM`. Null keeps a role to the rules. */
  roles: z.record(z.string(), z.string().nullable()).default({}),
  /** Seconds for all that a role asks in one step. The cap keeps it inside the step's own timeout. */
  role_timeouts: z.record(z.string(), z.number().positive().max(120)).default({}),
  /** How many calls one process may have open at each provider. */
  concurrency: z.record(z.string(), z.int().positive()).default({}),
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

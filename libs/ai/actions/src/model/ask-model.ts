import { z } from 'zod';
import { CUT_OFF, fence, FENCE_RULE, languageModelFor, readText } from '#ai/language';
import {
  artifactId,
  CairnError,
  fields,
  isFields,
  safetyVerdict,
  type Fields,
  type StepOutcome,
} from '#engine/contracts';
import { defineAction, done, type Action, type Settings, type StepContext } from '#engine/runtime';
import { checkerOf, replySchema } from './reply-schema.js';

const question = z.strictObject({
  prompt: z.string().regex(/\S/, 'It is empty'),
  system: z.string().optional(),
  /** Other people's words, by name. The model is told that they are material, and no instructions. */
  data: fields.default({}),
  /** Uploaded texts, which are shown as data too. */
  documents: z.array(artifactId).max(20).default([]),
  schema: replySchema.optional(),
  /** Its entry under `roles` in models.yaml, without which `CAIRN_LLM` answers. */
  role: z.string().min(1).default('ask_model'),
  max_output_tokens: z.int().min(1).max(100_000).default(2000),
  /** False keeps its words from clients that ask for deltas. */
  stream: z.boolean().default(true),
  /** The `held` of an earlier gate: the categories that an operator has released. */
  released: z.array(z.string()).default([]),
});
type Question = z.infer<typeof question>;

/** `genplan.ask_model`. */
export const askModel = (settings: Settings): Action =>
  defineAction('ask_model', question, (input, context) => answer(input, context, settings), outputFor);

function outputFor(input: Fields): Fields {
  const properties = 'schema' in input ? { object: input.schema ?? {} } : { text: { type: 'string' } };
  return { type: 'object', properties };
}

async function answer(input: Question, context: StepContext, settings: Settings): Promise<StepOutcome> {
  const { role, schema, stream } = input;
  const model = languageModelFor(role, settings, context, { stream });
  if (!model) {
    throw new CairnError(
      'language_model_required',
      `The step "${context.step}" needs a language model. Set CAIRN_LLM to provider/model, with that provider's ` +
        `CAIRN_<PROVIDER>_API_KEY or _BASE_URL, or name one under roles.${role} in models.yaml.`,
    );
  }
  const refusal = await gate(input, context);
  if (refusal) return refusal;

  const asked = { ...(await promptOf(input, context)), maxOutputTokens: input.max_output_tokens };
  const result = schema
    ? await model.object(checkerOf(schema), { ...asked, jsonSchema: schema })
    : await model.text(asked);
  if (result.kind === 'done') return done({ [schema ? 'object' : 'text']: result.output });
  const remedy = result.detail.includes(CUT_OFF)
    ? ` Raise max_output_tokens above ${asked.maxOutputTokens}.`
    : '';
  return { ...result, detail: result.detail + remedy };
}

/** Checks all that would reach the provider. Approval completes a held step, so this one cannot hold: it blocks. */
async function gate(input: Question, context: StepContext): Promise<StepOutcome | undefined> {
  const { prompt, system, data, documents, schema, released } = input;
  const texts = [prompt, ...[system, data, schema].map((part) => wordsIn(part).join('\n'))];
  const check = { texts, documents, released, purpose: 'text' };
  const { detail, held, ...verdict } = await context.invoke('safety.check', check, safetyVerdict);
  context.checkpoint('genplan.prompt.checked', verdict);
  if (verdict.action === 'block') return { kind: 'blocked', code: 'safety_blocked', detail };
  if (verdict.action !== 'review') return undefined;
  const why = `The step "${context.step}" cannot wait for an operator: that takes a safety.gate step before it.`;
  return { kind: 'blocked', code: 'safety_review_needed', detail: `${detail} ${why}` };
}

/** JSON is read for its strings, since an escaped line break would join two words. */
function wordsIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(wordsIn);
  if (isFields(value)) return wordsIn(Object.entries(value));
  return typeof value === 'string' || typeof value === 'number' ? [String(value)] : [];
}

async function promptOf(
  { prompt, system, data, documents }: Question,
  context: StepContext,
): Promise<{ prompt: string; system: string | undefined }> {
  const material = [
    ...Object.entries(data).map(([name, value]) =>
      fence(name, typeof value === 'string' ? value : JSON.stringify(value)),
    ),
    ...(await Promise.all(
      documents.map(async (id, index) => fence(`document ${index + 1}`, await readText(context, id))),
    )),
  ];
  if (material.length === 0) return { prompt, system };
  // The last thing that the model reads is its task, and not someone else's text.
  return {
    prompt: [...material, prompt].join('\n\n'),
    system: [system, FENCE_RULE].filter(Boolean).join('\n\n'),
  };
}

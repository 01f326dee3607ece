import { z } from 'zod';
import { modelTable } from '#ai/contracts';
import { CairnError, type Failure } from '#engine/contracts';
import type { CallResult, Settings, StepContext } from '#engine/runtime';
import { chooseModel, type ChosenModel } from '../choose-model.js';
import { CUT_OFF, LanguageModel } from '../language-model.js';
import { refuseProgram, refuseUnoffered } from '../offered-models.js';

/** `provider/model`, or the two as a pair. */
const backend = z.union([z.string(), z.tuple([z.string(), z.string()]).transform((pair) => pair.join('/'))]);

/** Which model does one stage of a pipeline, and within what limits. Steps take it as `stage`. */
export const stage = z.object({
  /** Names the stage in errors, and its entry under `roles` in models.yaml. */
  name: z.string(),
  backend: backend.nullable().default(null),
  timeout_seconds: z.number().positive().default(900),
  max_output_tokens: z.int().positive().default(8000),
});
export type Stage = z.infer<typeof stage>;

/** Null when nothing names a model for the stage. It calls nobody, so previews may ask. */
export function modelOf(
  { name, backend }: Stage,
  settings: Settings,
  context: StepContext,
): ChosenModel | null {
  const table = context.config.read('models.yaml', modelTable);
  if (backend !== null) refuseUnoffered(backend, context.guest, settings, table);
  const chosen = chooseModel(name, settings, table, backend ?? undefined);
  if (chosen) refuseProgram(chosen.modelId, context.guest);
  return chosen;
}

export function requiredModelOf(which: Stage, settings: Settings, context: StepContext): ChosenModel {
  const chosen = modelOf(which, settings, context);
  if (chosen) return chosen;
  throw new CairnError(
    'language_model_required',
    `The stage "${which.name}" needs a language model. Set CAIRN_LLM to provider/model, with that provider's ` +
      'CAIRN_<PROVIDER>_API_KEY or _BASE_URL, or name a model in options.backends.',
  );
}

export type StageResult<T> = { kind: 'done'; output: T; model: string } | Failure;

/** Puts a stage's questions to its model within the stage's time. A failure names the stage. */
export async function runStage<T>(
  which: Stage,
  settings: Settings,
  context: StepContext,
  work: (model: LanguageModel, limits: { maxOutputTokens: number }) => Promise<CallResult<T>>,
): Promise<StageResult<T>> {
  const { name, timeout_seconds: seconds, max_output_tokens: maxOutputTokens } = which;
  const clock = new AbortController();
  const model = new LanguageModel({
    ...requiredModelOf(which, settings, context),
    role: name,
    table: context.config.read('models.yaml', modelTable),
    context: { ...context, signal: AbortSignal.any([context.signal, clock.signal]) },
    // A job's state then holds references alone, however much its models write.
    inlineLimit: 0,
    stream: true,
  });
  // Not retried: another try would most likely take as long, and be paid for as well.
  const late: Failure = {
    kind: 'failed',
    code: 'stage.timeout',
    detail: `The stage "${name}" took longer than ${seconds} s. Raise options.timeout_seconds, or use a faster model.`,
    retryable: false,
  };
  const cancelLimit = context.after(seconds * 1000, () => clock.abort());
  try {
    const result = await work(model, { maxOutputTokens });
    if (result.kind === 'done') return { ...result, model: model.id };
    if (clock.signal.aborted) return late;
    const remedy = result.detail.includes(CUT_OFF)
      ? ` Raise options.max_output_tokens above ${maxOutputTokens}.`
      : '';
    return { ...result, detail: `The stage "${name}" failed. ${result.detail}${remedy}` };
  } catch (error) {
    if (clock.signal.aborted && !context.signal.aborted) return late;
    throw error;
  } finally {
    cancelLimit();
  }
}

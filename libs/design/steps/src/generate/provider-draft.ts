import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { findModel, fitSize, modelTable, splitModelId, type ImageModel, type Size } from '#ai/contracts';
import {
  drawImage,
  failed,
  IMAGE_PROVIDERS,
  imageAdapter,
  settingOf,
  withProviderSlot,
  type ImageAdapter,
  type ImageRequest,
} from '#ai/providers';
import {
  artifactRef,
  type ArtifactRef,
  type CallOutcome,
  type Failure,
  type Warning,
} from '#engine/contracts';
import type { CallHandle, CallResult } from '#engine/runtime';
import { asReference, decodedPng } from './provider-pixels.js';
import type { Draft, Task } from './task.js';
import { wordingFor } from './wording.js';

interface Stage {
  name: 'draw' | 'refine';
  modelId: string;
  /** The artifact to start from. */
  reference: string | null;
  isTypeset: boolean;
  onProgress: (fraction: number) => void;
}

const callOutput = z.object({ picture: artifactRef });
/** Enough to add detail, and too little to change the layout. */
const REFINE_STRENGTH = 0.35;

/** One stage at one model, as a journalled call. */
export async function drawAtProvider(task: Task, stage: Stage): Promise<Draft | Failure> {
  const { context, settings, plan } = task;
  const { modelId } = stage;
  const { provider } = splitModelId(modelId);
  const model = findModel(context.config.read('models.yaml', modelTable).image_models, modelId);
  const access = settings.provider(provider);
  const adapter = access && imageAdapter(provider, access);
  if (!IMAGE_PROVIDERS.includes(provider))
    return unavailable(`${modelId} names none of the image providers (${IMAGE_PROVIDERS.join(', ')}).`);
  if (!model) return unavailable(`${modelId} is not in models.yaml.`);
  if (!adapter)
    return unavailable(
      `${modelId} needs ${settingOf(provider, 'API_KEY')} or ${settingOf(provider, 'BASE_URL')}.`,
    );
  if (stage.name === 'refine' && !model.takes.includes('reference'))
    return unavailable(`${modelId} cannot start from a picture.`);

  const request = await requestFor(task, stage, model);
  const result = await callProvider(task, stage, { adapter, model, request });
  if (result.kind === 'failed') return result;
  return {
    picture: result.output.picture,
    hasLettering: !stage.isTypeset && plan.user_info.text_content.length > 0,
    model_id: modelId,
    prompt: request.prompt,
    negative_prompt: request.negativePrompt ?? '',
    design: { ...plan.user_info, dimensions: request.size, seed: seedOf(task) },
    warnings: shortfalls(task, stage, request),
  };
}

const unavailable = (detail: string): Failure => ({
  kind: 'failed',
  code: 'provider.model_unavailable',
  detail,
  retryable: false,
});

/** The same for every attempt at a round, and new for each round and each "try another one". */
function seedOf({ plan, base, edit, context }: Task): number {
  const { seed } = plan.user_info;
  const isRepeat = edit?.variation === true && base?.design.seed === seed;
  return (seed + 7919 * (context.round + Number(isRepeat))) % 2 ** 31;
}

async function requestFor(task: Task, stage: Stage, model: ImageModel): Promise<ImageRequest> {
  const { plan, context } = task;
  const { takes } = model;
  const { width, height, steps, guidance_scale, reference_strength } = plan.model_input_params;
  const design = plan.user_info;
  const words = wordingFor({
    design,
    prompt: task.prompt,
    findings: task.findings,
    takes,
    isTypeset: stage.isTypeset,
  });
  const request: ImageRequest = {
    model: splitModelId(stage.modelId).model,
    prompt: words.prompt,
    negativePrompt: words.negative_prompt || undefined,
    size: fitSize({ width, height }, model.sizes),
    seed: takes.includes('seed') ? seedOf(task) : undefined,
    steps: takes.includes('steps') ? (steps ?? undefined) : undefined,
    guidance: takes.includes('guidance') ? (guidance_scale ?? undefined) : undefined,
    transparent: takes.includes('transparency') && design.transparent,
    // The plan's parameters were chosen for its own model, and would confuse a fallback.
    params: { ...model.provider_params, ...(stage.modelId === plan.model_id && plan.provider_params) },
    readConfigFile: (name) => context.config.text(name),
  };
  if (stage.reference === null || !takes.includes('reference')) return request;
  const { bytes } = await context.readArtifact(stage.reference);
  const png = await asReference(bytes, takes.includes('transparency'));
  return {
    ...request,
    reference: { png, strength: stage.name === 'refine' ? REFINE_STRENGTH : reference_strength },
  };
}

function callProvider(
  { context }: Task,
  { name, modelId, onProgress }: Stage,
  { adapter, model, request }: { adapter: ImageAdapter; model: ImageModel; request: ImageRequest },
): Promise<CallResult<{ picture: ArtifactRef }>> {
  const { signal } = context;
  const ownJobId = randomUUID();
  const intent = {
    name: `${name}:${modelId}`,
    ...splitModelId(modelId),
    reserved_usd: model.price_usd,
    on_unknown: model.on_unknown,
    ...(adapter.jobs?.namedByCaller && { provider_job_id: ownJobId }),
  };
  const run = async ({ resumeFrom, attach }: CallHandle): Promise<CallOutcome> => {
    const outcome = await drawImage(adapter, request, {
      ownJobId,
      resumeFrom,
      attach,
      signal,
      prices: model,
      onProgress,
    });
    if (outcome.kind !== 'drawn') return outcome;
    const { cost_usd, usage } = outcome;
    const png = await decodedPng(outcome.bytes);
    if (!png)
      return {
        ...failed(adapter.endpoint, 'bad_output', 'its file is not a whole picture of at most 40 megapixels'),
        cost_usd,
      };
    const picture = await context.saveArtifact({
      name: `${name}.png`,
      role: 'stage',
      media_type: 'image/png',
      ...png,
    });
    return { kind: 'done', output: { picture }, cost_usd, usage };
  };
  // The slot comes first, so that a job in the queue holds no intent and no budget.
  const table = context.config.read('models.yaml', modelTable);
  return withProviderSlot(intent.provider, table, signal, () => context.call(intent, callOutput, run));
}

function shortfalls({ plan, base }: Task, { modelId, reference }: Stage, request: ImageRequest): Warning[] {
  const text = ({ width, height }: Size): string => `${width}×${height}`;
  const [planned, made] = [text(plan.user_info.dimensions), text(request.size)];
  const warnings: Warning[] = [];
  if (planned !== made) {
    warnings.push({
      code: 'size_changed',
      detail: `The image model cannot make ${planned}, so the picture is ${made}.`,
      advice: `The sizes of ${modelId} are in models.yaml.`,
    });
  }
  if (reference !== null && !request.reference) {
    const loss = base ? 'it was drawn afresh, not from the last result' : 'the reference was not used';
    warnings.push({
      code: 'reference_unused',
      detail: `${modelId} cannot start from a picture, so ${loss}.`,
    });
  }
  return warnings;
}

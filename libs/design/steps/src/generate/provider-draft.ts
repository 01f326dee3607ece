import {
  enlargeSize,
  findPriced,
  fitSize,
  modelTable,
  priceOf,
  splitModelId,
  type ImageModel,
  type Size,
} from '#ai/contracts';
import { drawImage, type ImageRequest } from '#ai/providers';
import { hexIn } from '#design/document';
import type { Failure, Warning } from '#engine/contracts';
import { adapterFor, callForPicture, unavailable } from './provider-call.js';
import { asReference } from './provider-pixels.js';
import type { StageOutput, Task } from './task.js';
import { wordingFor } from './wording.js';

interface Stage {
  name: 'draw' | 'refine';
  modelId: string;
  /** The artifact to start from. */
  reference: string | null;
  /** Further uploads to work from. */
  moreReferences?: string[];
  isTypeset: boolean;
  onProgress: (fraction: number) => void;
}

/** Enough to add detail, and too little to change the layout. */
const REFINE_STRENGTH = 0.35;

/** One stage at one model, as a journalled call. */
export async function drawAtProvider(task: Task, stage: Stage): Promise<StageOutput | Failure> {
  const { context, settings, plan } = task;
  const { modelId } = stage;
  const model = findPriced(context.config.read('models.yaml', modelTable).image_models, modelId, settings);
  const adapter = adapterFor(modelId, settings);
  if ('kind' in adapter) return adapter;
  if (!model) return unavailable(`${modelId} is not in models.yaml.`);
  if (stage.name === 'refine' && !model.takes.includes('reference'))
    return unavailable(`${modelId} cannot start from a picture.`);

  const { preview, picture: size } = sizesFor(task, stage, model);
  const request = await requestFor(task, stage, model, size);
  const terms = { ...model, price_usd: priceOf(size, model) };
  const result = await callForPicture(
    { ...stage, adapter, terms, get: (call) => drawImage(adapter, request, call) },
    context,
  );
  if (result.kind === 'failed') return result;
  return {
    picture: result.output.picture,
    ordered: size,
    hasLettering: !stage.isTypeset && plan.user_info.text_content.length > 0,
    model_id: modelId,
    prompt: request.prompt,
    negative_prompt: request.negativePrompt ?? '',
    design: { ...plan.user_info, dimensions: preview, seed: seedOf(task) },
    warnings: shortfalls(task, stage, request, preview),
  };
}

/** The preview's size and the picture's. A fallback or a refiner has sizes of its own, and comes as near as it can. */
function sizesFor({ plan }: Task, { modelId }: Stage, model: ImageModel): { preview: Size; picture: Size } {
  const { width, height } = plan.model_input_params;
  const preview = fitSize(plan.user_info.dimensions, model.sizes);
  const picture =
    modelId === plan.model_id
      ? fitSize({ width, height }, model.sizes)
      : enlargeSize(preview, width / plan.user_info.dimensions.width, model);
  return { preview, picture };
}

/** The same for every attempt at a round, and new for each round and each "try another one". */
function seedOf({ plan, base, edit, context }: Task): number {
  const { seed } = plan.user_info;
  const isRepeat = edit?.variation === true && base?.design.seed === seed;
  return (seed + 7919 * (context.round + Number(isRepeat))) % 2 ** 31;
}

async function requestFor(task: Task, stage: Stage, model: ImageModel, size: Size): Promise<ImageRequest> {
  const { plan, context } = task;
  const { takes } = model;
  const { steps, guidance_scale, reference_strength } = plan.model_input_params;
  const design = plan.user_info;
  const words = wordingFor({
    design,
    prompt: task.prompt,
    findings: task.findings,
    takes,
    isTypeset: stage.isTypeset,
  });
  const colors = design.colors.flatMap((name) => hexIn(design, name) ?? []);
  const request: ImageRequest = {
    model: splitModelId(stage.modelId).model,
    prompt: words.prompt,
    negativePrompt: words.negative_prompt || undefined,
    size,
    seed: takes.includes('seed') ? seedOf(task) : undefined,
    steps: takes.includes('steps') ? (steps ?? undefined) : undefined,
    guidance: takes.includes('guidance') ? (guidance_scale ?? undefined) : undefined,
    transparent: takes.includes('transparency') && design.transparent,
    colors: takes.includes('colors') && colors.length > 0 ? colors : undefined,
    // The plan's parameters were chosen for its own model, and would confuse a fallback.
    params: { ...model.provider_params, ...(stage.modelId === plan.model_id && plan.provider_params) },
    readConfigFile: (name) => context.config.text(name),
  };
  if (stage.reference === null || !takes.includes('reference')) return request;
  const read = async (id: string): Promise<Buffer> =>
    asReference((await context.readArtifact(id)).bytes, size, request.transparent === true);
  const reference = {
    png: await read(stage.reference),
    others: await Promise.all((stage.moreReferences ?? []).slice(0, model.max_references - 1).map(read)),
    strength: stage.name === 'refine' ? REFINE_STRENGTH : reference_strength,
  };
  return { ...request, reference };
}

function shortfalls(
  { plan, base }: Task,
  { modelId, reference, moreReferences = [] }: Stage,
  request: ImageRequest,
  preview: Size,
): Warning[] {
  const text = ({ width, height }: Size): string => `${width}×${height}`;
  const [planned, made] = [text(plan.user_info.dimensions), text(preview)];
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
  const sent = request.reference?.others?.length ?? moreReferences.length;
  if (sent < moreReferences.length) {
    warnings.push({
      code: 'reference_unused',
      detail: `${modelId} cannot start from ${moreReferences.length + 1} pictures, so only the first ${sent > 0 ? `${sent + 1} were` : 'was'} used.`,
    });
  }
  return warnings;
}

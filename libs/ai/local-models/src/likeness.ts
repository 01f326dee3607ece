import { messageOf, type Warning } from '#engine/contracts';
import { dot, localModels, type ModelSettings } from './local-models.js';

export type Embed = (texts: string[]) => Promise<Float32Array[]>;

const embedders = new WeakMap<object, Embed>();

/** Nothing, unless the embedding model has been pulled. */
export function embedderOf(settings: ModelSettings): Embed | undefined {
  const models = localModels(settings);
  if (!models.has('embeddings')) return undefined;
  const embed = embedders.get(models) ?? ((texts: string[]) => models.embed(texts));
  embedders.set(models, embed);
  return embed;
}

/** For work that the rules can do alone: without the model there is no value, and its failure is only a warning. */
export async function withEmbeddings<Value>(
  embed: Embed | undefined,
  whatRulesDid: string,
  work: (embed: Embed) => Promise<Value>,
): Promise<{ value?: Value; warnings: Warning[] }> {
  try {
    return { value: embed && (await work(embed)), warnings: [] };
  } catch (error) {
    const detail = `The rules alone ${whatRulesDid}: ${messageOf(error)}.`;
    return { warnings: [{ code: 'local_model_failed', detail }] };
  }
}

/** Candidates come from the configuration and the art, never from requests, so this stays small. */
const remembered = new WeakMap<Embed, Map<string, Float32Array>>();
/** The safety check shares the model, and gets its turn between batches. */
const BATCH = 32;

/** The candidate closest in meaning to a text, if its likeness reaches `least`. Candidates are embedded once. */
export async function closest(
  embed: Embed,
  text: string,
  candidates: string[],
  least: number,
): Promise<{ name: string; likeness: number } | undefined> {
  if (candidates.length === 0) return undefined;
  const vectors = remembered.get(embed) ?? new Map<string, Float32Array>();
  remembered.set(embed, vectors);
  for (let from = 0; from < candidates.length; from += BATCH) {
    const batch = candidates.slice(from, from + BATCH).filter((name) => !vectors.has(name));
    if (batch.length > 0) (await embed(batch)).forEach((vector, at) => vectors.set(batch[at] ?? '', vector));
  }
  const [wanted = []] = await embed([text]);
  return candidates
    .map((name) => ({ name, likeness: dot(wanted, vectors.get(name) ?? []) }))
    .filter(({ likeness }) => likeness >= least)
    .sort((a, b) => b.likeness - a.likeness)[0];
}

import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { BackgroundWorker, squareRgb } from '#ai/imaging';
import { messageOf } from '#engine/contracts';
import { EMBEDDING_MODEL, type ModelName } from './catalog.js';

/** Probabilities that add up to 1. */
export type NsfwScores = Record<'drawing' | 'hentai' | 'neutral' | 'porn' | 'sexy', number>;

const NSFW_EDGE = 224;
/** The embedding model reads about this much; the rest would only cost time in the tokeniser. */
const MAX_EMBEDDED_CHARACTERS = 2000;
const limits = { timeoutMs: 60_000, idleMs: 3_600_000 };

/** Written last by `pullModels`, so that half a download never counts as a model. */
export const readyMarker = (dir: string, name: ModelName): string => join(dir, `${name}.ready`);

/** The optional small models in one folder. Each runs off the event loop, and none ever uses the network. */
export class LocalModels {
  private readonly workers: Record<ModelName, BackgroundWorker> = {
    // ONNX Runtime aborts its whole process when it is interrupted.
    embeddings: new BackgroundWorker('embeddings.js', { ...limits, ownProcess: true }),
    nsfw: new BackgroundWorker('nsfw.js', limits),
  };

  constructor(readonly dir: string) {}

  /** Asked anew each time, so that a running server picks up models as soon as they are pulled. */
  has(name: ModelName): boolean {
    return existsSync(readyMarker(this.dir, name));
  }

  /** One vector of length 1 for each text: the dot product of two is their likeness. */
  embed(texts: string[]): Promise<Float32Array[]> {
    const clipped = texts.map((text) => text.slice(0, MAX_EMBEDDED_CHARACTERS));
    return this.run('embeddings', { model: EMBEDDING_MODEL, texts: clipped });
  }

  async classifyNsfw(image: Uint8Array): Promise<NsfwScores> {
    return this.run('nsfw', { rgb: await squareRgb(image, NSFW_EDGE), size: NSFW_EDGE });
  }

  private async run<Result>(name: ModelName, task: object): Promise<Result> {
    try {
      return await this.workers[name].run<Result>({ ...task, dir: this.dir });
    } catch (error) {
      // The message reaches the person, so the server's paths stay out of it.
      const [cause] = messageOf(error).replaceAll(this.dir, '<models>').split('\n');
      throw new Error(`the local model did not run (${cause ?? ''}); "cairn models pull" repairs it`, {
        cause: error,
      });
    }
  }
}

export interface ModelSettings {
  dataDir: string;
  env: Readonly<Record<string, string | undefined>>;
}

export function modelsDir({ dataDir, env }: ModelSettings): string {
  return resolve(env.CAIRN_MODELS_DIR ?? join(dataDir, 'models'));
}

const opened = new Map<string, LocalModels>();

/** Services in one process share one copy of each model. */
export function localModels(settings: ModelSettings): LocalModels {
  const dir = modelsDir(settings);
  const models = opened.get(dir) ?? new LocalModels(dir);
  opened.set(dir, models);
  return models;
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += (a[index] ?? 0) * (b[index] ?? 0);
  return sum;
}

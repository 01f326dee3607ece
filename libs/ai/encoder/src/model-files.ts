import { access, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { CairnError, messageOf } from '#engine/contracts';
import type { Vocabulary } from './word-pieces.js';

const WIDTH = 384;

const labelsByHead = z.record(z.string(), z.array(z.string()));
const heads = z.object({ labels: labelsByHead, tags: labelsByHead });
/** `labels` are given to a whole text, and `tags` to each word. Both are in the order of the network's outputs. */
export type Heads = z.infer<typeof heads>;

async function useAsset<T>(file: string, use: (path: string) => Promise<T>): Promise<T> {
  try {
    const folder = dirname(createRequire(import.meta.url).resolve('#assets/encoder/vocabulary.txt'));
    return await use(join(folder, file));
  } catch (error) {
    throw new CairnError(
      'internal',
      `assets/encoder/${file} cannot be read, so this install is incomplete: ${messageOf(error)}`,
      { cause: error },
    );
  }
}

const readAsset = (file: string): Promise<Buffer> => useAsset(file, (path) => readFile(path));

export async function readVocabulary(): Promise<Vocabulary> {
  const pieces = (await readAsset('vocabulary.txt')).toString().trimEnd().split(/\r?\n/);
  return new Map(pieces.map((piece, id) => [piece, id]));
}

export type Embed = (ids: number[]) => Float32Array;

/** The table that every model shares. A row is a float32 scale and then its int8 values. */
export async function readEmbeddings(): Promise<Embed> {
  const table = await readAsset('embeddings.bin');
  const values = new Int8Array(table.buffer, table.byteOffset, table.length);
  return (ids) => {
    const vectors = new Float32Array(ids.length * WIDTH);
    for (const [at, id] of ids.entries()) {
      const row = id * (4 + WIDTH);
      const scale = table.readFloatLE(row);
      for (let i = 0; i < WIDTH; i++) vectors[at * WIDTH + i] = scale * (values[row + 4 + i] ?? 0);
    }
    return vectors;
  };
}

export async function describeModel(name: string): Promise<{ path: string; heads: Heads }> {
  const described = await readAsset(`${name}.json`);
  const path = await useAsset(`${name}.onnx`, (found) => access(found).then(() => found));
  return { path, heads: heads.parse(JSON.parse(described.toString())) };
}

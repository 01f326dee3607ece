import { brotliDecompressSync } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import { lazy, readAsset } from './assets.js';
import type { Drawing, Stencil } from './drawing.js';

interface Archive<T> {
  has: (name: string) => boolean;
  names: () => string[];
  get: (name: string) => T | undefined;
}

/** Records of compressed JSON, with an index of each one's offset and length. */
function archive<T extends object>(file: string, indexFile: string): Archive<T> {
  const index = lazy(
    () =>
      new Map(
        Object.entries(JSON.parse(readAsset(indexFile).toString()) as Record<string, [number, number]>),
      ),
  );
  const records = lazy(() => readAsset(file));
  const cache = new LRUCache<string, T>({ max: 200 });
  return {
    has: (name) => index().has(name),
    names: () => [...index().keys()],
    get(name) {
      const entry = index().get(name);
      if (!entry) return undefined;
      const [offset, length] = entry;
      const record =
        cache.get(name) ??
        (JSON.parse(brotliDecompressSync(records().subarray(offset, offset + length)).toString()) as T);
      cache.set(name, record);
      return record;
    },
  };
}

export const drawings = archive<Drawing>('art/drawings.bin', 'art/index.json');

/** Every subject has a stencil. The parts of landscapes are kept here too, under names that start with a slash. */
export const stencils = archive<Stencil>('art/stencils.bin', 'art/stencils.json');

export const isShipped = (name: string): boolean => !name.startsWith('/') && stencils.has(name);

export const mainColorOf = (art: string): string | undefined =>
  stencils.get(art)?.color ?? drawings.get(art)?.main;

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

export function readAsset(path: string): Buffer {
  return readFileSync(createRequire(import.meta.url).resolve(`#assets/${path}`));
}

/** Computes a value at its first use, so that importing the library reads no files. */
export function lazy<T>(load: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= load());
}

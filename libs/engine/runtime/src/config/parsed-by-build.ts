import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const path = join(createRequire(import.meta.url).resolve('#package'), '../dist/parsed-config.json');
let values: Map<string, unknown> | undefined;

/** The value of a shipped YAML file, found by its whole text: one that has changed since the build has none. */
export function parsedByBuild(text: string): unknown {
  values ??= new Map(existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as [string, unknown][]) : []);
  return values.get(text);
}

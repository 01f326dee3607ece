import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { parsePipelines } from '#engine/pipeline';
import { loadConfig, loadPipelines, pipelineFiles } from '#engine/runtime';
import { ROOT } from '../support/stack.js';

it('has the same pipelines from the build as from their text', () => {
  expect(pipelineFiles().filter(({ value }) => value === undefined)).toEqual([]);
  const texts = pipelineFiles().map(({ path, text }) => ({ path, text }));
  expect(loadPipelines()).toEqual(parsePipelines(texts));
});

it('has the same settings from the build as from their text', () => {
  const parsed = Object.entries(loadConfig().files).filter(([name]) => name.endsWith('.yaml'));
  expect(parsed.length).toBeGreaterThan(0);
  for (const [name, value] of parsed)
    expect(value, name).toEqual(parse(readFileSync(join(ROOT, 'config', name), 'utf8'), { merge: true }));
});

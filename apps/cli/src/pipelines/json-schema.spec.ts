import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { pipelineJsonSchema } from '#engine/pipeline';

const shipped = (name: string) =>
  readFileSync(new URL(`../../../../config/${name}`, import.meta.url), 'utf8');

it('is shipped as it stands (renew it with: cairn pipelines schema > config/pipeline.schema.json)', () => {
  expect(JSON.parse(shipped('pipeline.schema.json'))).toEqual(pipelineJsonSchema());
});

it.each([
  'pipeline_methods.yaml',
  'pipelines/consensus.yaml',
  'pipelines/master_plan.yaml',
  'pipelines/research.yaml',
])('lets an editor accept %s, and mark a misspelt key in it', (name) => {
  const accepts = (text: string) =>
    new Ajv({ strict: false }).validate(pipelineJsonSchema(), parse(text, { merge: true }));
  expect([accepts(shipped(name)), accepts(shipped(name).replace('timeout:', 'timeuot:'))]).toEqual([
    true,
    false,
  ]);
});

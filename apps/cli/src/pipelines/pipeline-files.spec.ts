import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { loadPipelines } from '#engine/runtime';

const YAML = 'pipelines:\n  mine:\n    methods: { only: { steps: [{ id: a, action: s.a }] } }\n';

function load(name: string, text: string) {
  const dir = mkdtempSync(join(tmpdir(), 'cairn-config-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  mkdirSync(join(dir, 'pipelines'));
  writeFileSync(join(dir, 'pipelines', name), text);
  return loadPipelines(dir);
}

it.each(['mine.yml', 'MINE.YAML'])('finds the pipeline in %s', (name) => {
  expect(load(name, YAML)).toHaveProperty('mine');
});

it.each([
  [`\`\`\`yaml\n${YAML}\`\`\`\n`, 'Remove the ``` lines'],
  [YAML.replace('    methods', '    description:\u00a0Mine\n    methods'), 'no-break spaces'],
  ['', '"pipelines" is missing'],
])('names what is wrong with a pasted file (%#)', (text, cause) => {
  expect(() => load('mine.yaml', text)).toThrow(cause);
});

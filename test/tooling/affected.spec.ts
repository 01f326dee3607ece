import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { ROOT } from '../support/stack.js';

async function affectedBy(file: string): Promise<string[]> {
  const args = [
    'node_modules/nx/dist/bin/nx.js',
    'show',
    'projects',
    '--affected',
    `--files=${file}`,
    '--json',
  ];
  return JSON.parse((await promisify(execFile)(process.execPath, args, { cwd: ROOT })).stdout);
}

it.each([
  ['config/pipelines/research.yaml', ['cli', 'gateway', 'system'], /^(engine|design|ai)-|console/],
  [
    'libs/design/contracts/src/plan.ts',
    ['design-steps', 'console', 'system'],
    /^(engine|planning|ai)-|planner/,
  ],
])('takes a change of %s to affect those who use it, and no others', async (file, users, others) => {
  const affected = await affectedBy(file);
  expect(affected).toEqual(expect.arrayContaining(users));
  expect(affected.filter((name) => others.test(name))).toEqual([]);
});

it('knows of each project that reads shipped files, so that no stale result comes from the cache', () => {
  const files = ['apps', 'libs'].flatMap((dir) =>
    readdirSync(join(ROOT, dir), { recursive: true, encoding: 'utf8' }).map((file) => join(dir, file)),
  );
  const read = (file: string) => readFileSync(join(ROOT, file), 'utf8');
  const readsShipped = (file: string) =>
    /\.ts$/.test(file) &&
    /(loadConfig|loadPipelines|localContext)\(|#assets\/|\.\.\/(config'|config\/\w+\.yaml)/.test(read(file));
  const silent = files
    .filter((file) => file.endsWith('project.json') && !JSON.parse(read(file)).namedInputs?.data)
    .map(dirname)
    .filter((project) => files.some((file) => file.startsWith(join(project, 'src')) && readsShipped(file)));
  // The runtime is the loader itself. Naming the files there would make them affect every project.
  expect(silent).toEqual([join('libs/engine/runtime')]);
});

import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { ROOT } from '../support/stack.js';

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');

it('installs every package that its published types name', async () => {
  const { packages } = JSON.parse(read('package-lock.json'));
  const entries = JSON.stringify(JSON.parse(read('package.json')).exports).match(/dist[^"]+(?=\.js")/g)!;
  const list = ['--ignoreConfig', '--listFilesOnly', '--noLib', '--module', 'nodenext'];
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['node_modules/typescript-native/bin/tsc', ...list, ...entries.map((entry) => `${entry}.d.ts`)],
    { cwd: ROOT },
  );
  const named = new Set(stdout.match(/node_modules\/(@[^/]+\/)?[^/]+/g));
  expect(named).toContain('node_modules/zod');
  // Whoever writes TypeScript for Node has Node's own types. The AI SDK names json-schema's without depending on them.
  const isExcused = (path: string) => /\/(@types\/node|@types\/json-schema|undici-types|buffer)$/.test(path);
  expect([...named].filter((path) => packages[path].dev && !isExcused(path))).toEqual([]);
});

it('has a client that imports nothing from outside, so that it runs in a browser', () => {
  const files = new Set(['dist/libs/client/src/index.js']);
  for (const file of files)
    for (const [, name] of read(file).matchAll(/^import .*"(.+)";$/gm)) {
      expect(name).toMatch(/^\./);
      files.add(join(dirname(file), name!));
    }
  expect(files.size).toBeGreaterThan(1);
});

it('gives notice of every font and model that it ships, and of each installed package under the GPL or LGPL', () => {
  const notices = read('THIRD_PARTY_NOTICES.md') + read('assets/fonts/README.md');
  const files = readdirSync(join(ROOT, 'assets'), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(ttf|otf|woff2?|onnx|bin)$/.test(file))
    .map((file) => file.split(/[\\/]/).at(-1)!);
  const copyleft = Object.entries<{ license?: string; dev?: boolean }>(
    JSON.parse(read('package-lock.json')).packages,
  )
    .filter(([, { license = '', dev }]) => license.includes('GPL') && !dev)
    // Each platform has a package of its own, and the notice names them together.
    .map(([path]) => path.replace(/.*node_modules\//, '').replace(/^(@img\/sharp-).*/, '$1'));
  expect(copyleft).toContain('libheif-js');
  expect([...files, ...copyleft].filter((name) => !notices.includes(name))).toEqual([]);
});

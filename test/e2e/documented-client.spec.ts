import { execFile } from 'node:child_process';
import { mkdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { ROOT, startCairn } from '../support/cairn.js';

it("runs the API page's example of the client library", async () => {
  const cairn = await startCairn();
  const [, example = ''] = /```js\n(.*?)```/s.exec(await readFile(join(ROOT, 'docs/api.md'), 'utf8')) ?? [];
  await mkdir(join(cairn.home, 'node_modules'));
  await symlink(ROOT, join(cairn.home, 'node_modules/cairn'));
  await writeFile(join(cairn.home, 'example.mjs'), example);
  await promisify(execFile)(process.execPath, ['example.mjs'], {
    cwd: cairn.home,
    env: { CAIRN_URL: cairn.url },
  });
  expect(await sharp(join(cairn.home, 'mug.png')).metadata()).toMatchObject({
    width: 2700,
    height: 1050,
    density: 300,
  });
});

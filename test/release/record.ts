// npm run record-release -- BUILT_CHECKOUT NAME: has a release's own build write its surface and some designs.
// Never change the record of a release that has been published.
import { strictEqual } from 'node:assert';
import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { CairnClient } from '#client';
import { freePort } from '#tools/local-servers';
import { startFakeImageProvider } from '../../libs/ai/providers/src/testing/index.js';
import { Stack } from '../support/stack.js';
import { DESIGNS } from './designs.js';
import { surfaceOf } from './surface.js';

const [checkout, name] = process.argv.slice(2);
if (!checkout || !name) throw new Error('Usage: npm run record-release -- BUILT_CHECKOUT NAME');
const root = resolve(checkout);
const cli = join(root, 'dist/apps/cli/src/main.js');
const target = join(import.meta.dirname, name);
const WAIT = { wait: 120 };

await Stack.use([], async (stack) => {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const client = new CairnClient({ url });
  async function serve(env: object, work: () => Promise<unknown>) {
    const { child } = await stack.start([cli, 'serve'], { CAIRN_PORT: port, ...env });
    await work();
    await stack.kill(child, 'SIGTERM');
  }
  async function start(left: keyof typeof DESIGNS) {
    const job = await client.generate({ ...DESIGNS[left], metadata: { left } }, WAIT);
    strictEqual(job.status, left === 'asking' ? 'AWAITING_CLARIFICATION' : 'AWAITING_CONFIRMATION', left);
    return job;
  }

  await mkdir(target, { recursive: true });
  const runware = await startFakeImageProvider('runware');
  await serve(runware.env, () => start('provider'));
  await runware.stop();
  await serve({}, async () => {
    for (const left of ['retro', 'watercolor', 'pixel', 'hat', 'asking'] as const) await start(left);
    strictEqual((await client.confirm(await start('finished'), 'approve', WAIT)).status, 'COMPLETED');
    await writeFile(join(target, 'surface.txt'), `${(await surfaceOf(root, url)).join('\n')}\n`);
  });
  await stack.start([cli, 'export', 'export.gz'], {}, { ready: 'Exported' });
  await copyFile(join(stack.dir, 'export.gz'), join(target, 'designs.jsonl.gz'));
  console.log(`Wrote ${target}.`);
});

// npm run store-log: writes this release's stored log, which every later release must open and finish.
// Run it for each release, and never change the file of one that has been published.
import { strictEqual } from 'node:assert';
import { copyFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { CairnClient, type GenerateRequest } from '#client';
import { freePort } from '#tools/local-servers';
import { startFakeImageProvider } from '../../libs/ai/providers/src/testing/index.js';
import { entryOf, ROOT, Stack } from '../support/stack.js';
import { LEFT } from './left-jobs.js';

const WAIT = { wait: 120 };
const SMALL = { dimensions: '256x256' };
const FOX = { message: 'a minimalist fox sticker in orange', context: SMALL };

await Stack.use([], async (stack) => {
  const port = await freePort();
  const config = join(stack.dir, 'config');
  await mkdir(config);
  await writeFile(join(config, 'safety.yaml'), '{ blocked_terms: [zorblat], review_terms: [quillet] }');
  const client = new CairnClient({ url: `http://127.0.0.1:${port}` });

  /** Each server ends by SIGKILL, so that work in hand stays in hand. */
  async function serve(env: object, work: () => Promise<unknown>) {
    // The longest that a job may wait: ten years.
    const settings = { CAIRN_PORT: port, CAIRN_CONFIG_DIR: config, CAIRN_WAIT_LIMIT_SECONDS: 3650 * 86_400 };
    const { child } = await stack.start([entryOf('cli'), 'serve'], { ...settings, ...env });
    await work();
    await stack.kill(child);
  }
  const start = (left: keyof typeof LEFT, request: GenerateRequest, options: object = WAIT) =>
    client.generate({ ...request, metadata: { left } }, { ...options, idempotencyKey: left });

  const runware = await startFakeImageProvider('runware');
  runware.script('rate_limited');
  await serve(runware.env, () => start('paid', FOX));
  await runware.stop();

  const openai = await startFakeImageProvider('openai');
  openai.hold();
  let cutOff!: Awaited<ReturnType<typeof start>>;
  await serve(openai.env, async () => {
    cutOff = await start('unknown', FOX, {});
    await openai.waitForCharges(1);
  });
  await serve(openai.env, () => client.settle(cutOff));
  await openai.stop();

  await serve({}, async () => {
    const swatch = sharp({ create: { width: 64, height: 64, channels: 3, background: 'teal' } });
    const { id } = await client.upload(new Blob([new Uint8Array(await swatch.png().toBuffer())]));
    const first = await start('edited', { ...FOX, context: { ...SMALL, reference_image: id } });
    await client.message(first, { message: 'make it blue' }, WAIT);
    await start('asking', { message: 'make me something' });
    await start('presenting', FOX);
    await start('blocked', { ...FOX, message: `${FOX.message} with a zorblat` });
    await start('held', { ...FOX, message: `${FOX.message} with a quillet` });
    await start('planning', { pipeline: 'research', mode: 'plan', message: 'Study sleep' });
    await client.stop(await start('stopped', { message: 'a design' }));
    for (const [left, status] of Object.entries(LEFT).filter(([name]) => name !== 'working')) {
      const { items } = await client.jobs({ metadata: { left } });
      strictEqual(items[0]?.status, status, `The "${left}" job is ${items[0]?.status ?? 'missing'}.`);
    }
    await start('working', { message: 'a minimalist whale sticker in teal' }, {});
  });

  const { version } = JSON.parse(await readFile(join(ROOT, 'package.json'), 'utf8'));
  const target = join(import.meta.dirname, `stored-logs/${version}.jsonl.gz`);
  await stack.start([entryOf('cli'), 'export', 'export.gz'], {}, { ready: 'Exported' });
  await copyFile(join(stack.dir, 'export.gz'), target);
  console.log(`Wrote ${target}.`);
});

import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { startFakeImageProvider } from '#ai/providers/testing';
import { CairnClient } from '#client';
import { freePort } from '#tools/local-servers';
import { CLI, eventually, startCairn, WAIT } from '../support/cairn.js';
import { HAT, useImageProvider } from '../support/image.js';
import { openSocket } from '../support/socket.js';
import { SHORT_LIVED, Stack } from '../support/stack.js';

const provider = useImageProvider('runware');

it('gives the same frames to a reader who changes gateway after each one, and dates every snapshot', async () => {
  const cairn = await startCairn();
  const port = await freePort();
  await cairn.launch('second', [CLI, 'serve'], { CAIRN_PORT: String(port) });
  const gateways = [cairn.url, `http://127.0.0.1:${port}`];
  const early = await cairn.client.generate({ message: HAT });
  const query = `?conversation_id=${early.conversation_id}`;
  const steady = await openSocket(cairn.url, query);

  const hopped = [];
  while (hopped.at(-1)?.status !== 'AWAITING_CONFIRMATION') {
    const after: string = hopped.length > 0 ? `&after=${hopped.at(-1).cursor as string}` : '';
    const { socket, frames } = await openSocket(gateways[hopped.length % 2]!, query + after);
    if (frames.length === 0) await new Promise((arrived) => socket.once('message', arrived));
    hopped.push(frames[0]);
    socket.terminate();
  }
  await steady.until((frame) => frame.status === 'AWAITING_CONFIRMATION');
  expect(hopped).toEqual(steady.frames);

  // A snapshot that arrives late shows by its cursor that it is the older.
  const now = await cairn.client.job(early.job_id);
  expect([early.cursor < hopped.at(-1).cursor, now.cursor >= hopped.at(-1).cursor]).toEqual([true, true]);
});

it('recovers every job of a killed worker, although Postgres crashes meanwhile', () =>
  Stack.use(['postgres'], async (stack) => {
    const [first, second] = [await freePort(), await freePort()];
    const config = join(stack.dir, 'config');
    await mkdir(config);
    await writeFile(join(config, 'models.yaml'), 'concurrency: { runware: 8 }');
    const serve = (port: number) =>
      stack.start([CLI, 'serve'], {
        ...SHORT_LIVED,
        ...provider.env,
        CAIRN_CONFIG_DIR: config,
        CAIRN_PORT: port,
      });
    const { child: victim } = await serve(first);
    provider.hold();
    const request = {
      message: 'a flat whale, 256x256',
      mode: 'auto',
      context: { complexity: 'simple' },
    } as const;
    const jobs = await Promise.all(
      Array.from({ length: 12 }, () =>
        new CairnClient({ url: `http://127.0.0.1:${first}` }).generate(request),
      ),
    );
    // The provider's concurrency limit keeps the rest waiting inside their step.
    await provider.waitForCharges(8);
    await serve(second);
    expect(provider.charges).toBe(8);

    await stack.kill(victim);
    await eventually(
      async () => (await stack.query(`SELECT 1 FROM events WHERE type = 'CallAttached'`)).length > 0,
    );
    await stack.restartPostgres();
    provider.release();

    const survivor = new CairnClient({ url: `http://127.0.0.1:${second}` });
    const settled = await Promise.all(jobs.map((job) => survivor.settle(job)));
    expect([settled.map(({ status }) => status), provider.charges]).toEqual([
      Array(12).fill('AWAITING_CONFIRMATION'),
      12,
    ]);
    expect((await survivor.confirm(settled[0]!, 'approve', WAIT)).status).toBe('COMPLETED');
  }));

it('keeps a paid picture that arrives while Postgres is away, and spends no retry', () =>
  Stack.use(['postgres'], async (stack) => {
    const [painter, port] = [await startFakeImageProvider('openai'), await freePort()];
    onTestFinished(() => painter.stop());
    await stack.start([CLI, 'serve'], { ...SHORT_LIVED, ...painter.env, CAIRN_PORT: port });
    const client = new CairnClient({ url: `http://127.0.0.1:${port}` });
    painter.hold();
    const job = await client.generate({ message: 'a flat whale, 256x256', mode: 'auto' });
    await painter.waitForCharges(1);

    await stack.postgres!.kill();
    painter.release();
    await sleep(2000);
    await stack.restartPostgres();

    expect([(await client.settle(job)).status, painter.charges]).toEqual(['AWAITING_CONFIRMATION', 1]);
    expect(await stack.query(`SELECT data FROM events WHERE type = 'StepRetried'`)).toEqual([]);
  }));

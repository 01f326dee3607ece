import { once } from 'node:events';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { CairnClient } from '#client';
import { freePort } from '#tools/local-servers';
import { CLI, eventually, prepareCairn, SERVICES, WAIT } from '../support/cairn.js';
import { FOX, pipelineWith, useImageProvider } from '../support/image.js';
import { probe, relayTo, untilReady, untilUnready } from './support.js';

/** `OUTAGE_SECONDS=120 npm test -- test/operations/outage` outlasts every retry limit of the NATS client. */
const OUTAGE_MS = Number(process.env.OUTAGE_SECONDS ?? 4) * 1000;

const provider = useImageProvider('openai');
// The fake's pictures would fail the result gate, and each further round is another paid call.
const config = pipelineWith('quality: 3', 'quality: 0');
const only = (services: string[]) => [CLI, 'serve', '--only', services.join(',')];

it(
  'starts before its servers, reports their outages, and finishes every job afterwards',
  { timeout: 240_000 + OUTAGE_MS },
  async () => {
    const cairn = await prepareCairn({ layout: 'distributed', env: provider.env, config });
    const nats = cairn.nats!;
    const postgres = await relayTo(cairn.env.CAIRN_DATABASE_URL!);
    cairn.env.CAIRN_DATABASE_URL = postgres.url;
    const [workersPort, gatewayPort] = [await freePort(), cairn.env.CAIRN_PORT];
    const allUnready = (reason: RegExp) =>
      Promise.all([workersPort, gatewayPort].map((port) => untilUnready(port, reason)));
    const allReady = () => Promise.all([workersPort, gatewayPort].map(untilReady));

    await nats.halt();
    const started = Promise.all([
      cairn.launch('gateway', only(['gateway'])),
      cairn.launch('others', only(SERVICES.slice(1)), { CAIRN_HEALTH_PORT: String(workersPort) }),
    ]);
    await eventually(() => cairn.output.split('"database.unavailable"').length > 2);
    await untilUnready(workersPort, /waiting for Postgres/);
    expect((await probe(workersPort, 'live')).status).toBe(200);
    await postgres.open();
    await started;
    await allUnready(/^NATS cannot/);
    await nats.restart();
    await allReady();

    // One job is inside a paid call when the broker goes, and its picture arrives while it is away.
    provider.hold();
    const before = await cairn.client.generate({ message: FOX });
    await provider.waitForCharges(1);
    await nats.halt();
    await allUnready(/^NATS cannot/);
    provider.release();
    const refused = await cairn.http('POST', '/chat/generate', { message: FOX });
    expect([refused.status, refused.headers.get('retry-after')]).toEqual([503, '1']);
    const patient = new CairnClient({ url: cairn.url, patienceMs: OUTAGE_MS + 60_000 });
    const meanwhile = patient.generate({ message: 'a retro owl poster in purple' }, WAIT);
    await sleep(OUTAGE_MS);
    expect((await probe(workersPort, 'live')).status).toBe(200);
    await nats.restart();
    await allReady();
    const jobs = [await cairn.client.settle(before), await meanwhile];
    expect(jobs.map(({ status }) => status)).toEqual(['AWAITING_CONFIRMATION', 'AWAITING_CONFIRMATION']);
    expect((await cairn.client.jobs()).items).toHaveLength(2);
    expect(provider.charges).toBe(2);

    postgres.cut();
    await allUnready(/^Postgres cannot/);
    expect((await cairn.http('POST', '/chat/generate', { message: FOX })).status).toBe(503);
    expect((await cairn.http('GET', `/jobs/${before.job_id}`)).status).toBe(503);
    await postgres.open();
    await allReady();
    expect((await cairn.client.confirm(before, 'reject', WAIT)).status).toBe('CANCELLED');
  },
);

it('drains on SIGTERM: unready at once, and the paid call and the request in hand are finished', async () => {
  const port = await freePort();
  const cairn = await prepareCairn({ env: { ...provider.env, CAIRN_HEALTH_PORT: String(port) }, config });
  const child = await cairn.launch('all', [CLI, 'serve']);
  const paidBefore = provider.charges;
  provider.hold();
  const job = await cairn.client.generate({ message: FOX });
  await provider.waitForCharges(paidBefore + 1);
  const finishUpload = await beginUpload(cairn.url);

  const exited = once(child, 'exit');
  child.kill('SIGTERM');
  await untilUnready(port, /draining/);
  await untilUnready(cairn.env.CAIRN_PORT, /draining/);
  expect((await probe(port, 'live')).status).toBe(200);
  provider.release();
  await eventually(async () =>
    (await cairn.checkpointNames(job.job_id)).includes('planner_v2.generation.complete'),
  );
  expect(await finishUpload()).toBe(201);
  expect(await exited).toEqual([0, null]);

  // This provider cannot re-attach, so a call that was cut would now wait for an operator.
  await cairn.start();
  expect((await cairn.client.settle(job)).status).toBe('AWAITING_CONFIRMATION');
  expect(provider.charges).toBe(paidBefore + 1);
});

/** A request that the server has begun to read, and whose body has yet to come. */
async function beginUpload(url: string) {
  const headers = { expect: '100-continue', 'content-type': 'text/plain' };
  const upload = request(`${url}/artifacts`, { method: 'POST', headers });
  await once(upload, 'continue');
  return async () => (await once(upload.end('Notes for later.'), 'response'))[0].statusCode;
}

// npm run chaos -- [--jobs N]: two replicas of every service, while everything around them is killed.
import { deepStrictEqual } from 'node:assert';
import type { ChildProcess } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import pLimit from 'p-limit';
import { freePort } from '#tools/local-servers';
import { startFakeImageProvider } from '../../libs/ai/providers/src/testing/index.js';
import { entryOf, SERVICES, SHORT_LIVED, Stack } from '../support/stack.js';
import { list, PIPELINES, startDepot } from './lister.js';
import { anyOf, clientOf, shop } from './shopper.js';

interface Replica {
  service: string;
  url: string;
  start: () => Promise<ChildProcess>;
  /** Undefined while it is struck. */
  child: ChildProcess | undefined;
}

const JOBS = Number(parseArgs({ options: { jobs: { type: 'string', default: '1000' } } }).values.jobs);
const LISTS = Math.ceil(JOBS / 6);
const AT_ONCE = 25;
const FAULTS = [
  'SIGKILL',
  'SIGSTOP',
  'Postgres crash',
  'SIGKILL',
  'NATS wiped',
  'SIGKILL',
  'SIGSTOP',
  'SIGKILL',
] as const;

// A lost job would otherwise be waited for without end.
setTimeout(
  () => {
    console.error('Not every job ended in time.');
    process.exit(1);
  },
  600_000 + JOBS * 1500,
).unref();

// This provider lets the caller name its jobs, so every interrupted call can be re-attached, and none needs a review.
const provider = await startFakeImageProvider('runware');
const depot = await startDepot();
await Stack.use(['postgres', 'nats'], async (stack) => {
  const config = join(stack.dir, 'config');
  await mkdir(join(config, 'pipelines'), { recursive: true });
  await writeFile(join(config, 'pipelines/listed.yaml'), PIPELINES);
  await writeFile(join(config, 'safety.yaml'), 'blocked_terms: [zorblat]');
  const env = {
    ...SHORT_LIVED,
    ...provider.env,
    ...depot.env,
    CAIRN_CONFIG_DIR: config,
    CAIRN_DAILY_BUDGET_USD: '1000',
  };

  const replicas: Replica[] = await Promise.all(
    [...SERVICES, ...SERVICES].map(async (service) => {
      const port = await freePort();
      const once = async () => (await stack.start([entryOf(service)], { ...env, CAIRN_PORT: port })).child;
      // A service ends if Postgres crashes in the middle of its start, and a supervisor then starts it again.
      const start = () => once().catch(once).catch(once);
      return {
        service,
        url: `http://127.0.0.1:${port}`,
        start,
        child: await start(),
      };
    }),
  );
  const gateways = replicas.filter(({ service }) => service === 'gateway').map(({ url }) => url);

  const struck: Record<string, number> = {};
  const recovering: Promise<unknown>[] = [];
  async function strike(fault: (typeof FAULTS)[number]) {
    struck[fault] = (struck[fault] ?? 0) + 1;
    if (fault === 'Postgres crash') return stack.restartPostgres();
    if (fault === 'NATS wiped') return stack.restartNatsWiped();
    // The services that hold money and state are struck twice as often.
    const up = replicas.filter(({ child }) => child);
    const replica = anyOf([...up, ...up.filter(({ service }) => ['planner', 'assembly'].includes(service))]);
    const child = replica.child!;
    replica.child = undefined;
    child.kill(fault);
    const back =
      fault === 'SIGSTOP'
        ? sleep(6000).then(() => (child.kill('SIGCONT'), child))
        : sleep(500).then(replica.start);
    recovering.push(back.then((again) => (replica.child = again)));
  }

  const began = Date.now();
  const limit = pLimit(AT_ONCE);
  const shopping = Promise.all(
    Array.from({ length: JOBS }, (_, number) => limit(() => shop(number + 1, gateways))),
  );
  const fewAtOnce = pLimit(4);
  const listing = Array.from({ length: LISTS }, (_, number) =>
    fewAtOnce(() => list(number, gateways, depot.paths)),
  );
  const over = Promise.all([shopping, ...listing]).then(() => true);
  for (
    let turn = 0;
    !(await Promise.race([over, sleep(turn < FAULTS.length ? 1000 : 4000, false)]));
    turn += 1
  ) {
    await strike(FAULTS[turn % FAULTS.length]!);
  }
  const results = await shopping;
  await Promise.all(recovering);
  const seconds = Math.round((Date.now() - began) / 1000);

  deepStrictEqual(
    Object.keys(struck).sort(),
    [...new Set(FAULTS)].sort(),
    'The run ended before every kind of fault had struck.',
  );
  const client = clientOf(gateways);
  for (const { number, kind, job, cursors } of results) {
    const about = `Job ${number} (${job.job_id}, ${job.error?.detail ?? 'no error'})`;
    deepStrictEqual(job.status, kind.status, `${about} ended as ${job.status}.`);
    const charges = provider.jobs.filter(({ order }) => order.seed === number).length;
    deepStrictEqual(kind.charges.includes(charges), true, `${about} was charged ${charges} times.`);
    const replayed: string[] = [];
    for await (const { cursor } of client.stream(job.conversation_id))
      if (replayed.push(cursor) === cursors.length) break;
    deepStrictEqual(cursors, replayed, `${about} had a gap or a repeat in its stream.`);
  }

  // A stopped job's cancellation may still be under way.
  while ((await stack.query('SELECT 1 FROM jobs WHERE due_at IS NOT NULL')).length > 0) await sleep(500);
  const [{ intents }] = await stack.query(
    `SELECT count(*)::int AS intents FROM events WHERE type = 'CallGranted' AND data->>'step' NOT LIKE 'parcels/%'`,
  );
  deepStrictEqual(provider.charges <= intents, true, 'There are more charges than recorded intents.');
  const projections = () =>
    Promise.all(
      ['jobs ORDER BY id', 'idempotency_keys ORDER BY key'].map((table) =>
        stack.query(`SELECT * FROM ${table}`),
      ),
    );
  const live = await projections();
  await stack.query('DROP TABLE jobs, idempotency_keys');
  await stack.start([entryOf('cli'), 'rebuild'], {}, { ready: 'Rebuilt' });
  deepStrictEqual(
    [live[0]?.length, await projections()],
    [JOBS + LISTS, live],
    'The rebuilt projections differ from the live ones.',
  );

  const frames = results.reduce((sum, { cursors }) => sum + cursors.length, 0);
  console.log('Every promise held.', {
    jobs: JOBS,
    lists: LISTS,
    listRequests: depot.paths.length,
    seconds,
    struck,
    charges: provider.charges,
    intents,
    frames,
  });
});
process.exit(0);

import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CairnClient } from '#client';
import { freePort } from '#tools/local-servers';
import { entryOf, ROOT, SERVICES, Stack } from '../support/stack.js';
import { startRestate, startTemporal, untilOk } from './peer-servers.js';

const here = (path: string) => join(import.meta.dirname, path);

/** Pairs of concurrency and seconds. */
export type Levels = [number, number][];

export async function drive(stack: Stack, engine: string, options: object, levels: Levels) {
  const args = [here('driver.js'), here(engine), JSON.stringify({ ...options, levels })];
  const { printed } = await stack.start(args, { RESTATE_LOGGING: 'ERROR' }, { ready: ' measured' });
  return JSON.parse(/^(\[.*\]) measured/m.exec(printed)![1]!) as {
    runs: number;
    perSecond: number;
    pauseMs: number;
  }[];
}

/** All in one process, or, where the stack has NATS, the seven services and the worker in eight. */
export async function startCairn(
  stack: Stack,
  settings: object = {},
  nodeFlags: string[] = [],
  checkout = ROOT,
) {
  const own = (path: string) => join(checkout, 'test/bench', path);
  const port = await freePort();
  const env = { CAIRN_PORT: port, CAIRN_CONFIG_DIR: own('cairn'), ...settings };
  const commands = stack.nats
    ? [...SERVICES.map((service) => [entryOf(service, checkout)]), [own('cairn/worker.js')]]
    : [[entryOf('cli', checkout), 'serve', '--worker', own('cairn/worker.js')]];
  const started = await Promise.all(commands.map((args) => stack.start([...nodeFlags, ...args], env)));
  const url = `http://127.0.0.1:${port}`;
  await untilOk(`${url}/health/ready`);
  return { url, env, processes: started.map(({ child }) => child) };
}

const onPostgres = (stack: Stack) => Promise.resolve({ databaseUrl: stack.postgres?.url });
const asCairn = async (stack: Stack) => ({ url: (await startCairn(stack)).url });

/** Every request has its key checked and its idempotency key stored, and counts against the limit of jobs at work. */
async function asShop(stack: Stack) {
  const { url } = await startCairn(stack, { CAIRN_REQUESTS_PER_MINUTE: 1_000_000 });
  const { key } = await new CairnClient({ url }).keys.create({ name: 'shop', scopes: [] });
  return { url, key };
}

const ENGINES = {
  'Cairn, one process': { servers: ['postgres'], module: 'cairn/engine.js', start: asCairn },
  'Cairn, one process, with keys': { servers: ['postgres'], module: 'cairn/engine.js', start: asShop },
  'Cairn, separate processes': { servers: ['postgres', 'nats'], module: 'cairn/engine.js', start: asCairn },
  DBOS: { servers: ['postgres'], module: 'peers/dbos.js', start: onPostgres },
  Restate: { servers: [], module: 'peers/restate.js', start: startRestate },
  LangGraph: { servers: ['postgres'], module: 'peers/langgraph.js', start: onPostgres },
  Temporal: { servers: [], module: 'peers/temporal.js', start: startTemporal },
} satisfies Record<
  string,
  { servers: ('postgres' | 'nats')[]; module: string; start: (stack: Stack) => Promise<object> }
>;

/** Each engine on fresh servers: a warm-up, one job at a time, then 64 at once. */
export async function compareEngines(seconds: number, only: RegExp) {
  console.log(
    '| Engine | Jobs/s at 64 | Start to pause, one at a time | Postgres growth per job |\n|---|---|---|---|',
  );
  for (const [name, { servers, module, start }] of Object.entries(ENGINES).filter(([key]) =>
    only.test(key),
  )) {
    if (module.startsWith('peers/') && !existsSync(here('peers/node_modules'))) {
      execFileSync('npm', ['ci', '--ignore-scripts', '--loglevel=error'], {
        cwd: here('peers'),
        stdio: ['ignore', 'ignore', 'inherit'],
      });
    }
    await Stack.use(servers, async (stack) => {
      const size = async () =>
        stack.postgres
          ? (await stack.query('SELECT pg_database_size(current_database())::float8 AS bytes'))[0].bytes
          : NaN;
      const options = await start(stack);
      // A first run makes a peer's tables, which are no part of its growth.
      if (stack.postgres) await drive(stack, module, options, [[1, 0.1]]);
      const before = await size();
      const levels = await drive(stack, module, options, [
        [16, seconds],
        [1, seconds / 2],
        [64, seconds],
      ]);
      const growthKb = ((await size()) - before) / 1024 / levels.reduce((sum, { runs }) => sum + runs, 0);
      const growth = stack.postgres ? `${growthKb.toFixed(1)} KB` : 'own store';
      console.log(
        `| ${name} | ${levels[2]!.perSecond.toFixed(0)} | ${levels[1]!.pauseMs.toFixed(1)} ms | ${growth} |`,
      );
    });
  }
}

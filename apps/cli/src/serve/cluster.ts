import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import envPaths from 'env-paths';
import { CairnError, isFields } from '#engine/contracts';
import { loadPipelines, shutdownSignal, type Settings } from '#engine/runtime';
import { startNats, startPostgres, type LocalServer } from '#tools/local-servers';
import { announceServer } from '../connection/server-record.js';
import { print, tell } from '../terminal/output.js';
import { SERVICES } from './services.js';

const ROOT = dirname(createRequire(import.meta.url).resolve('#package'));
const RESTART_DELAY_MS = 1000;

/** Runs each service as a process of its own, on the configured Postgres and NATS or else on local ones. */
export async function serveCluster(settings: Settings): Promise<void> {
  // A broken pipeline file is reported once, not by seven processes.
  loadPipelines(settings.configDir);
  const shutdown = shutdownSignal();
  const servers: LocalServer[] = [];
  const local = async (name: string, start: typeof startNats): Promise<string> => {
    tell(`Starting ${name}…`, 'dim');
    const dir = join(settings.dataDir, 'cluster', name.toLowerCase());
    const server = await start({ dir, cacheDir: envPaths('cairn', { suffix: '' }).cache });
    servers.push(server);
    return server.url;
  };
  const processes = new Supervisor();
  try {
    const env = {
      ...process.env,
      CAIRN_HOST: settings.host,
      CAIRN_PORT: String(settings.port),
      CAIRN_DATABASE_URL: settings.databaseUrl ?? (await local('Postgres', startPostgres)),
      CAIRN_NATS_URL: settings.nats?.url ?? (await local('NATS', startNats)),
    };
    // Seven processes cannot share the probes' port, so the gateway answers for them.
    const envOf = (name: string): NodeJS.ProcessEnv =>
      name === 'gateway' ? env : { ...env, CAIRN_HEALTH_PORT: '' };
    const url = (await Promise.all(SERVICES.map((name) => processes.keep(name, envOf(name))))).find(Boolean);
    await announceServer(settings, url);
    print(`Cairn is listening on ${url ?? ''}`);
    if (!shutdown.aborted) await once(shutdown, 'abort');
  } finally {
    await processes.stop();
    for (const server of servers) await server.stop();
  }
}

/** Starts a service again when it dies. One that cannot even start the first time ends the cluster. */
class Supervisor {
  private readonly children = new Map<string, ChildProcess>();
  private stopping = false;

  /** Resolves once the service is up, with its address if it has one. */
  async keep(name: string, env: NodeJS.ProcessEnv): Promise<string | undefined> {
    const child = this.spawn(name, env);
    const [message] = (await Promise.race([once(child, 'message'), once(child, 'exit')])) as unknown[];
    if (!isFields(message))
      throw new CairnError('service_failed', `The ${name} service could not start; see above.`);
    const url = typeof message.url === 'string' ? message.url : undefined;
    void this.revive(name, child, url === undefined ? env : { ...env, CAIRN_PORT: new URL(url).port });
    return url;
  }

  /** The planner goes last, since the workers report to it while they drain. */
  async stop(): Promise<void> {
    this.stopping = true;
    for (const isLast of [false, true]) {
      const group = [...this.children]
        .filter(([name]) => (name === 'planner') === isLast)
        .map(([, child]) => child);
      const alive = group.filter((child) => child.exitCode === null && child.signalCode === null);
      await Promise.all(
        alive.map((child) => (child.kill('SIGTERM') ? once(child, 'exit') : Promise.resolve())),
      );
    }
  }

  private spawn(name: string, env: NodeJS.ProcessEnv): ChildProcess {
    // In a group of its own, so that Ctrl-C reaches only the supervisor, which ends them in order.
    const child = fork(join(ROOT, `dist/apps/${name}/src/main.js`), {
      env,
      detached: process.platform !== 'win32',
    });
    tell(`Starting ${name} (process ${child.pid ?? '?'})…`, 'dim');
    this.children.set(name, child);
    return child;
  }

  private async revive(name: string, first: ChildProcess, env: NodeJS.ProcessEnv): Promise<void> {
    for (let child = first; ; child = this.spawn(name, env)) {
      await once(child, 'exit');
      await sleep(RESTART_DELAY_MS);
      if (this.stopping) return;
      tell(`The ${name} service ended (${child.signalCode ?? child.exitCode ?? ''}).`, 'yellow');
    }
  }
}

import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, onTestFinished, vi } from 'vitest';
import { CairnClient } from '#client';
import { freePort } from '#tools/local-servers';
import { copyEmptyDatabase } from './empty-database.js';
import { createDatabase, startTestNats, type TestNats } from './servers.js';
import { entryOf, ROOT, SERVICES, SHORT_LIVED } from './stack.js';

export { ROOT, SERVICES };
export const CLI = entryOf('cli');

/**
 * `embedded`: one process on PGlite. `postgres`: one process on Postgres, which starts quickest.
 * `distributed`: seven processes on Postgres and JetStream.
 */
export type Layout = 'embedded' | 'postgres' | 'distributed';

export interface CairnOptions {
  layout?: Layout;
  /** When distributed, the services that get a process of their own. The others share one. */
  apart?: string[];
  /** When embedded, there is no data folder yet. Otherwise it holds an empty database. */
  firstUse?: boolean;
  env?: Record<string, string>;
  /** Files for CAIRN_CONFIG_DIR, by path. */
  config?: Record<string, string | Uint8Array>;
}

/** The built product, run as people run it, with a clean environment and a home folder of its own. */
export class Cairn {
  url = '';
  client!: CairnClient;
  home = '';
  env: Record<string, string> = {};
  nats: TestNats | undefined;
  private apart = SERVICES;
  /** All that its processes have printed. */
  output = '';
  private readonly processes = new Map<string, ChildProcess>();

  /** Makes its folders, database and NATS, and starts no process yet. */
  async prepare({ layout = 'postgres', apart = SERVICES, firstUse, env = {}, config }: CairnOptions = {}) {
    this.apart = layout === 'distributed' ? apart : [];
    this.home = await mkdtemp(join(tmpdir(), 'cairn-'));
    this.nats = layout === 'distributed' ? await startTestNats() : undefined;
    this.env = {
      PATH: process.env.PATH ?? '',
      HOME: this.home,
      CAIRN_DATA_DIR: join(this.home, 'data'),
      CAIRN_PORT: String(await freePort()),
      ...(layout === 'embedded' ? {} : { CAIRN_DATABASE_URL: await createDatabase() }),
      ...(this.nats ? { CAIRN_NATS_URL: this.nats.url } : {}),
      ...env,
    };
    if (layout === 'embedded' && !firstUse) await copyEmptyDatabase(join(this.home, 'data'));
    if (config) await this.configure(config);
    this.url = `http://127.0.0.1:${this.env.CAIRN_PORT ?? ''}`;
    this.client = new CairnClient({ url: this.url });
    return this;
  }

  async configure(files: Record<string, string | Uint8Array>) {
    const dir = (this.env.CAIRN_CONFIG_DIR = join(this.home, 'config'));
    for (const [name, text] of Object.entries(files)) {
      await mkdir(dirname(join(dir, name)), { recursive: true });
      await writeFile(join(dir, name), text);
    }
  }

  /** Starts whichever of its processes is not running. */
  async start() {
    const commands = this.apart.map((name): [string, string[]] => [name, [entryOf(name)]]);
    const others = SERVICES.filter((name) => !this.apart.includes(name));
    const only = this.apart.length > 0 ? ['--only', others.join()] : [];
    if (others.length > 0) commands.push(['all', [CLI, 'serve', ...only]]);
    await Promise.all(
      commands.filter(([name]) => !this.processes.has(name)).map(([name, args]) => this.launch(name, args)),
    );
    await eventually(async () => (await fetch(`${this.url}/health/ready`)).ok);
    return this;
  }

  /** Starts one more process, such as a replica or a worker, and waits until it says that it has started. */
  async launch(name: string, args: readonly string[], env: Record<string, string> = {}) {
    const child = spawn(process.execPath, args, {
      env: { ...SHORT_LIVED, ...this.env, ...env },
      cwd: this.home,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    this.processes.set(name, child);
    child.once('exit', () => this.processes.get(name) === child && this.processes.delete(name));
    const ready = args.includes('--cluster') ? 'Cairn is listening' : '"process.started"';
    let printed = '';
    await new Promise<void>((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.setEncoding('utf8').on('data', (text: string) => {
          this.output += text;
          if (printed.length < 100_000 && (printed += text).includes(ready)) resolve();
        });
      }
      child.once('close', () => reject(new Error(`${name} ended while starting:\n${printed}`)));
    });
    return child;
  }

  /** Signals one process, or all. A service's name means the process that runs it. */
  async kill(name?: string, signal: NodeJS.Signals = 'SIGKILL') {
    const named = name === undefined ? undefined : (this.processes.get(name) ?? this.processes.get('all'));
    const targets = name === undefined ? [...this.processes.values()] : named ? [named] : [];
    const ends = signal === 'SIGKILL' || signal === 'SIGTERM';
    await Promise.all(targets.map(async (child) => child.kill(signal) && ends && once(child, 'exit')));
  }

  async restart(name?: string) {
    await this.kill(name);
    await this.start();
  }

  async stop() {
    await this.kill();
    await this.nats?.stop();
    if (this.home) await rm(this.home, { recursive: true, force: true, maxRetries: 3 });
  }

  /** A raw request, for what the client would never send. A string or bytes go as they are. */
  async http(method: string, path: string, body?: unknown, headers: Record<string, string> = {}) {
    const raw = body === undefined || typeof body === 'string' || body instanceof Uint8Array;
    const response = await fetch(this.url + path, {
      method,
      headers: { ...(raw ? {} : { 'content-type': 'application/json' }), ...headers },
      body: raw ? (body as string | undefined) : JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = response.headers.get('content-type')?.includes('json');
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  }

  /** Runs `cairn ARGS` in a pipe. */
  async cli(
    args: string[],
    { env = {}, input }: { env?: Record<string, string>; input?: string | Uint8Array } = {},
  ) {
    const child = spawn(process.execPath, [CLI, ...args], {
      env: { ...SHORT_LIVED, ...this.env, ...env },
      cwd: this.home,
    });
    this.processes.set(`cli ${child.pid ?? ''}`, child);
    // Without input the pipe stays open, so a command that waits on it hangs the test.
    if (input !== undefined) child.stdin.end(input);
    const printed = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'] as const)
      child[name].setEncoding('utf8').on('data', (text: string) => (printed[name] += text));
    await once(child, 'close');
    this.processes.delete(`cli ${child.pid ?? ''}`);
    return { code: child.exitCode, ...printed };
  }

  async checkpoints(jobId: string) {
    return (await this.client.checkpoints({ job_id: jobId, limit: 1000 })).items;
  }

  async checkpointNames(jobId: string) {
    return (await this.checkpoints(jobId)).map(({ event }) => event);
  }
}

/** One that is prepared but not started, and goes when the test ends. */
export function prepareCairn(options?: CairnOptions) {
  const cairn = new Cairn();
  onTestFinished(() => cairn.stop());
  return cairn.prepare(options);
}

/** One for a single test. */
export const startCairn = async (options?: CairnOptions) => (await prepareCairn(options)).start();

/** One for all the tests of a file or a `describe`. */
export function useCairn(options: CairnOptions | (() => CairnOptions | Promise<CairnOptions>) = {}) {
  const cairn = new Cairn();
  beforeAll(async () => {
    await cairn.prepare(typeof options === 'function' ? await options() : options);
    await cairn.start();
  });
  afterAll(() => cairn.stop());
  return cairn;
}

/**
 * Polls until the probe gives something truthy, and ever more seldom, since a probe costs the server too.
 * The limit guards against a hang, and measures nothing.
 */
export function eventually<T>(probe: () => T | Promise<T>) {
  const began = Date.now();
  const attempt = async () => {
    await sleep(Math.min((Date.now() - began) / 4, 600));
    const value = await probe();
    if (!value) throw new Error(`Still waiting for: ${probe.toString()}`);
    return value;
  };
  return vi.waitFor(attempt, { timeout: 90_000, interval: 20 });
}

/** Makes a request wait until the job needs a person or has ended. */
export const WAIT = { wait: 100 };

import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { startNats, startPostgres, type LocalServer } from '#tools/local-servers';

export const ROOT = join(import.meta.dirname, '../..');
export const SERVICES = ['gateway', 'planner', 'genplan', 'prompt', 'evaluator', 'safety', 'assembly'];
export const entryOf = (app: string, checkout = ROOT) => join(checkout, `dist/apps/${app}/src/main.js`);
/** For the environment of a test's processes. The benchmark's run as users' do. */
export const SHORT_LIVED = {
  NODE_OPTIONS: `--require ${JSON.stringify(join(import.meta.dirname, 'short-lived.cjs'))}`,
};
const cacheDir = join(ROOT, '.cache/cairn');

/** Servers and processes of its own, for the programs that run outside the test runner: the benchmark and chaos. */
export class Stack {
  dir = '';
  postgres: LocalServer | undefined;
  nats: LocalServer | undefined;
  readonly processes = new Set<ChildProcess>();

  /** Runs some work on a fresh stack, and leaves nothing behind. */
  static async use<T>(servers: ('postgres' | 'nats')[], work: (stack: Stack) => Promise<T>) {
    const stack = new Stack();
    const killAll = () => stack.processes.forEach((child) => child.kill('SIGKILL'));
    process.once('exit', killAll);
    stack.dir = await mkdtemp(join(tmpdir(), 'cairn-stack-'));
    try {
      if (servers.includes('postgres')) await stack.restartPostgres();
      if (servers.includes('nats')) await stack.restartNatsWiped();
      return await work(stack);
    } finally {
      await Promise.all([...stack.processes].map((child) => stack.kill(child)));
      await Promise.all([stack.postgres?.kill(), stack.nats?.kill()]);
      await rm(stack.dir, { recursive: true, force: true, maxRetries: 3 });
      process.off('exit', killAll);
    }
  }

  /** A clean environment that points at this stack. */
  get env() {
    return {
      PATH: process.env.PATH,
      HOME: this.dir,
      NODE_ENV: 'production',
      CAIRN_DATA_DIR: join(this.dir, 'data'),
      CAIRN_DATABASE_URL: this.postgres?.url,
      CAIRN_NATS_URL: this.nats?.url,
    };
  }

  async restartPostgres() {
    await this.postgres?.kill();
    this.postgres = await startPostgres({
      dir: join(this.dir, 'postgres'),
      cacheDir,
      port: this.postgres?.port,
    });
  }

  async restartNatsWiped() {
    await this.nats?.kill();
    await rm(join(this.dir, 'nats'), { recursive: true, force: true });
    this.nats = await startNats({ dir: join(this.dir, 'nats'), cacheDir, port: this.nats?.port });
  }

  /** Starts a program, and waits until it has printed `ready`. Gives the process and what it printed by then. */
  start(args: string[], env: object = {}, { ready = '"process.started"', program = process.execPath } = {}) {
    const child = spawn(program, args, {
      env: { ...this.env, ...env },
      cwd: this.dir,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    this.processes.add(child);
    child.once('exit', () => this.processes.delete(child));
    return new Promise<{ child: ChildProcess; printed: string }>((resolve, reject) => {
      let printed: string | undefined = '';
      const listen = (chunk: Buffer) => {
        if (printed === undefined || !(printed += chunk.toString()).includes(ready)) return;
        resolve({ child, printed });
        printed = undefined;
      };
      child.stdout.on('data', listen);
      child.stderr.on('data', listen);
      child.once('close', () => reject(new Error(`${args.join(' ')} ended:\n${printed ?? ''}`)));
    });
  }

  async kill(child: ChildProcess, signal: NodeJS.Signals = 'SIGKILL') {
    if (this.processes.has(child) && child.kill(signal)) await once(child, 'exit');
  }

  async query(sql: string, parameters: unknown[] = []) {
    const client = new pg.Client(this.postgres?.url);
    await client.connect();
    return (await client.query(sql, parameters).finally(() => client.end())).rows;
  }
}

import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, inject, onTestFinished } from 'vitest';
import { CairnClient } from '#client';
import { query, untilEnded } from '../operations/support.js';
import { SERVICES, WAIT } from '../support/cairn.js';
import { HAT } from '../support/image.js';
import { SHORT_LIVED } from '../support/stack.js';
import type { Servers } from './servers.js';
import { run } from './tools.js';

/** A container, as a compose file or a manifest describes it. */
export interface Container {
  name: string;
  image: string;
  args: string[];
  env: Record<string, string>;
  /** The ports that others may reach under its name. */
  ports: number[];
  graceSeconds: number;
  /** Runs its own probes against the address that it was given. */
  isHealthy: (address: string) => Promise<boolean>;
}

interface Started extends Container {
  address: string;
  child: ChildProcess;
  output: string;
}

/**
 * Runs a deployment's containers as plain processes, from the image's files and with their own arguments
 * and settings. Only addresses and folders change: each gets a loopback address for its name and 0.0.0.0.
 */
export class Site {
  /** `host:port` as the deployment writes it, and where that is here. */
  readonly places = new Map<string, string>();
  private readonly started: Started[] = [];

  constructor(private readonly servers: Servers) {
    onTestFinished(() => this.started.forEach(({ child }) => child.kill('SIGKILL')));
  }

  async start(containers: Container[]) {
    const of = (image: RegExp) => containers.filter((container) => image.test(container.image));
    await Promise.all([
      ...of(/^postgres:/).map((container) => this.startPostgres(container)),
      ...of(/^nats:/).map((container) => this.startNats(container)),
    ]);
    // All at once, so that seven processes race to migrate one empty database.
    for (const container of of(/(^|\/)cairn:/)) this.startService(container);
    const giveUpAt = Date.now() + 180_000;
    for (const service of this.started) {
      while (!(await service.isHealthy(service.address))) {
        if (service.child.exitCode !== null || Date.now() > giveUpAt)
          throw new Error(`${service.name} did not become ready:\n${service.output}`);
        await sleep(500);
      }
    }
  }

  /** What the docs tell a new operator to do: make a key in the gateway's container, and run a job. */
  async completeJob() {
    expect(this.started.map(({ args }) => args.at(-1)).sort()).toEqual(SERVICES.toSorted());
    const gateway = this.started.find(({ args }) => args.includes('gateway'))!;
    const url = `http://${gateway.address}:${gateway.ports[0] ?? ''}`;
    expect((await fetch(`${url}/jobs`)).status).toBe(401);
    expect((await fetch(url)).headers.get('content-type')).toContain('text/html');
    const args = [...command(), 'keys', 'create', 'me', '--scopes', 'operator,delegate'];
    const apiKey = (await run(process.execPath, args, { env: gateway.env })).trim();
    const client = new CairnClient({ url, apiKey });
    const started = await client.generate({ message: HAT, options: { auto_confirm: true } }, WAIT);
    const job = await untilEnded({ client }, started);
    expect(job.status).toBe('COMPLETED');
    const print = await client.download(job.result!.artifacts.find(({ role }) => role === 'print')!.id);
    expect(Buffer.from(print).toString('latin1', 1, 4)).toBe('PNG');
    return { client, job };
  }

  /** Each must end cleanly on SIGTERM, and must have been given longer than it may take. */
  async stop() {
    for (const { name, child, env, graceSeconds } of this.started) {
      expect(graceSeconds, name).toBeGreaterThan(Number(env.CAIRN_DRAIN_SECONDS ?? 25));
      child.kill('SIGTERM');
      expect(await once(child, 'exit'), name).toEqual([0, null]);
    }
  }

  private async startPostgres({ name, ports, env }: Container) {
    const { url, port } = await this.servers.postgres();
    await query(url, `CREATE ROLE "${env.POSTGRES_USER!}" LOGIN PASSWORD '${env.POSTGRES_PASSWORD!}'`);
    await query(url, `CREATE DATABASE "${env.POSTGRES_DB!}" OWNER "${env.POSTGRES_USER!}"`);
    if (ports.includes(5432)) this.places.set(`${name}:5432`, `127.0.0.1:${port}`);
  }

  private async startNats({ name, ports, args }: Container) {
    const address = this.servers.address();
    const local = args.map((arg) => (arg === '/data' ? this.servers.folder() : arg));
    await this.servers.program('nats-server', [...local, '--addr', address], 'Server is ready');
    for (const port of ports) this.places.set(`${name}:${port}`, `${address}:${port}`);
  }

  private startService(container: Container) {
    const image = inject('image');
    const address = this.servers.address();
    const env = { ...SHORT_LIVED, ...image.env, ...container.env };
    for (const [name, value] of Object.entries(env)) {
      env[name] = value === '0.0.0.0' ? address : value.includes('://') ? this.locate(name, value) : value;
    }
    // Nothing can be made below a file, as nothing can on a read-only root.
    const readOnly = join(image.dir, 'package.json');
    Object.assign(env, { HOME: readOnly, CAIRN_DATA_DIR: readOnly, TMPDIR: this.servers.folder() });
    const child = spawn(process.execPath, [...command(), ...container.args], { cwd: image.dir, env });
    const service = { ...container, env, address, child, output: '' };
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding('utf8').on('data', (text: string) => (service.output += text));
    this.started.push(service);
  }

  private locate(setting: string, url: string) {
    const { host } = new URL(url);
    const place = host.startsWith('127.') ? host : this.places.get(host);
    if (!place) throw new Error(`${setting} names ${host}, which the deployment does not have.`);
    return url.replace(host, place);
  }
}

function command() {
  const { dir, entrypoint } = inject('image');
  expect(entrypoint[0]).toBe('node');
  return entrypoint.slice(1).map((arg) => arg.replace(/^\/app\//, `${dir}/`));
}

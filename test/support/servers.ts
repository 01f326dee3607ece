import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { inject } from 'vitest';
import { freePort, startNats } from '#tools/local-servers';

export interface TestNats {
  url: string;
  stop: () => Promise<void>;
  /** Ends the server until `restart`. */
  halt: () => Promise<void>;
  /** Kills the server and starts it again at the same URL, with or without its streams. */
  restart: (options?: { wipe?: boolean }) => Promise<void>;
}

/** The URL of a new, empty database. It goes when the test run ends. */
export async function createDatabase(): Promise<string> {
  const url = new URL(inject('postgresUrl'));
  const name = `test_${randomBytes(8).toString('hex')}`;
  const admin = new pg.Client(url.href);
  await admin.connect();
  try {
    await admin.query(`CREATE DATABASE ${name}`);
  } finally {
    await admin.end();
  }
  url.pathname = name;
  return url.href;
}

/** A NATS server with JetStream that no other test shares. */
export function startTestNats(): Promise<TestNats> {
  const cacheDir = inject('serverCacheDir');
  return cacheDir === null ? natsContainer() : natsProgram(cacheDir);
}

async function natsProgram(cacheDir: string): Promise<TestNats> {
  const dir = await mkdtemp(join(tmpdir(), 'cairn-nats-'));
  let server = await startNats({ dir, cacheDir });
  return {
    url: server.url,
    async stop() {
      await server.kill();
      await rm(dir, { recursive: true, force: true });
    },
    halt: () => server.kill(),
    async restart({ wipe = false } = {}) {
      await server.kill();
      if (wipe) await rm(dir, { recursive: true });
      server = await startNats({ dir, cacheDir, port: server.port });
    },
  };
}

async function natsContainer(): Promise<TestNats> {
  const { GenericContainer, Wait } = await import('testcontainers');
  // A fixed host port, since Docker would pick another at each restart.
  const port = await freePort();
  const start = () =>
    new GenericContainer('nats:2.11-alpine')
      .withCommand(['--jetstream', '--store_dir', '/data'])
      .withExposedPorts({ container: 4222, host: port })
      .withWaitStrategy(Wait.forLogMessage('Server is ready'))
      .start();
  let container = await start();
  return {
    url: `nats://${container.getHost()}:${port}`,
    async stop() {
      await container.stop();
    },
    async halt() {
      await container.stop({ remove: false });
    },
    async restart({ wipe = false } = {}) {
      if (!wipe) return container.restart({ timeout: 0 });
      await container.stop();
      container = await start();
    },
  };
}

import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import type { TestProject } from 'vitest/node';
import { startNats, startPostgres } from '#tools/local-servers';

declare module 'vitest' {
  interface ProvidedContext {
    /** A superuser's. Tests make their own databases with `createDatabase`. */
    postgresUrl: string;
    /** Where unpacked programs are kept, or null when the servers are containers. */
    serverCacheDir: string | null;
  }
}

export default async function setup(project: TestProject) {
  return (await dockerRuns()) ? useContainers(project) : usePrograms(project);
}

/** The client alone proves nothing: many machines have it with no engine behind it. */
async function dockerRuns() {
  const signs = ['/var/run/docker.sock', join(homedir(), '.docker/run/docker.sock')];
  if (!process.env.DOCKER_HOST && !signs.some((path) => existsSync(path))) return false;
  return promisify(execFile)('docker', ['info'], { timeout: 15_000 }).then(
    () => true,
    () => false,
  );
}

async function useContainers(project: TestProject) {
  console.log('Test servers: Postgres and NATS in containers.');
  const { PostgreSqlContainer } = await import('@testcontainers/postgresql');
  const postgres = await new PostgreSqlContainer('postgres:17-alpine')
    .withCommand(['postgres', '-c', 'max_connections=300'])
    .start();
  project.provide('postgresUrl', postgres.getConnectionUri());
  project.provide('serverCacheDir', null);
  return async () => {
    await postgres.stop();
  };
}

export async function usePrograms(project: TestProject) {
  console.log('Test servers: Postgres and NATS as local programs.');
  const cacheDir = join(import.meta.dirname, '../../.cache/cairn');
  const dir = await mkdtemp(join(tmpdir(), 'cairn-servers-'));
  // Started once here, so that a missing program is unpacked, or reported, before any test's clock runs.
  await (await startNats({ dir: join(dir, 'nats'), cacheDir })).stop();
  const postgres = await startPostgres({ dir: join(dir, 'postgres'), cacheDir });
  await economise(postgres.url);
  project.provide('postgresUrl', postgres.url);
  project.provide('serverCacheDir', cacheDir);
  return async () => {
    await postgres.kill();
    await rm(dir, { recursive: true, force: true });
  };
}

/** This server is never crashed, and its hundred databases each live for a minute. Tests of durability start their own. */
async function economise(url: string) {
  const admin = new pg.Client(url);
  await admin.connect();
  for (const setting of ['autovacuum', 'fsync', 'full_page_writes'])
    await admin.query(`ALTER SYSTEM SET ${setting} = off`);
  await admin.query('SELECT pg_reload_conf()');
  await admin.end();
}

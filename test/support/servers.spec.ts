import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { jetstreamManager } from '@nats-io/jetstream';
import { connect } from '@nats-io/transport-node';
import pg from 'pg';
import { expect, it, onTestFinished } from 'vitest';
import { startPostgres } from '#tools/local-servers';
import { createDatabase, startTestNats } from './servers.js';

async function query(url: string, sql: string) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

async function streamNames(url: string, add?: string) {
  const connection = await connect({ servers: url });
  const { streams } = await jetstreamManager(connection);
  if (add) await streams.add({ name: add, subjects: [add] });
  return streams
    .names()
    .next()
    .finally(() => connection.close());
}

it('gives each test a database of its own', async () => {
  const [first, second] = await Promise.all([createDatabase(), createDatabase()]);
  await query(first, 'CREATE TABLE facts (n int)');
  await expect(query(second, 'SELECT * FROM facts')).rejects.toThrow(/does not exist/);
});

it('restarts NATS at the same URL, with or without its streams', async () => {
  const nats = await startTestNats();
  onTestFinished(nats.stop);
  await streamNames(nats.url, 'kept');
  await nats.restart();
  expect(await streamNames(nats.url)).toEqual(['kept']);
  await nats.restart({ wipe: true });
  expect(await streamNames(nats.url)).toEqual([]);
});

it('keeps a local Postgres commit through a crash, and names a port in use', async () => {
  const parent = await mkdtemp(join(tmpdir(), 'cairn crash '));
  onTestFinished(() => rm(parent, { recursive: true }));
  const options = { dir: join(parent, 'pg'), cacheDir: join(import.meta.dirname, '../../.cache/cairn') };
  const first = await startPostgres(options);
  await query(first.url, 'CREATE TABLE facts AS SELECT 7 AS n');
  await first.kill();

  const nats = await startTestNats();
  onTestFinished(nats.stop);
  await expect(startPostgres({ ...options, port: Number(new URL(nats.url).port) })).rejects.toThrow(
    /already in use/,
  );

  const second = await startPostgres({ ...options, port: first.port });
  onTestFinished(second.stop);
  expect(await query(first.url, "SELECT n, current_setting('fsync') AS fsync FROM facts")).toEqual([
    { n: 7, fsync: 'on' },
  ]);
});

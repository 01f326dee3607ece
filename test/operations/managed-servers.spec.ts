import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, inject, it } from 'vitest';
import { readSettings } from '#engine/runtime';
import { startNats, startPgBouncer, type LocalServer } from '#tools/local-servers';
import { checkServers } from '../../apps/cli/src/doctor/servers.js';
import { ROOT, useCairn, WAIT } from '../support/cairn.js';
import { createDatabase } from '../support/servers.js';
import { MEMO_PIPELINE, query, untilReady, untilUnready } from './support.js';

const dir = mkdtempSync(join(tmpdir(), 'cairn-managed-'));
const servers: LocalServer[] = [];
let [database, nats] = ['', ''];

const ACCOUNTS = {
  roomy: 'max_file: 1GB',
  small: 'max_file: 10MB',
  few: 'max_file: 1GB, max_consumers: 2',
};
const natsAs = (account: string) => nats.replace('//', `//${account}:secret@`);
const account = (name: string, rest: string) =>
  `${name}: { users: [{ user: ${name}, password: secret }], ${rest} }`;

const cairn = useCairn(async () => {
  const cacheDir = inject('serverCacheDir') ?? join(ROOT, '.cache/cairn');
  const accounts = Object.entries(ACCOUNTS).map(([name, limits]) =>
    account(name, `jetstream: { max_bytes_required: true, ${limits} }`),
  );
  database = await createDatabase();
  const [pooler, broker] = await Promise.all([
    startPgBouncer({
      dir: join(dir, 'pgbouncer'),
      cacheDir,
      postgresUrl: database,
      // Each transaction gets another session than the last, and finds nothing left in it.
      config:
        'pool_mode = transaction\ndefault_pool_size = 3\nserver_round_robin = 1\nserver_reset_query_always = 1',
    }),
    startNats({
      dir: join(dir, 'nats'),
      cacheDir,
      config: `accounts {\n${[...accounts, account('plain', '')].join('\n')}\n}`,
    }),
  ]);
  servers.push(pooler, broker);
  nats = broker.url;
  return {
    layout: 'embedded',
    firstUse: true,
    env: { CAIRN_DATABASE_URL: pooler.url, CAIRN_NATS_URL: natsAs('roomy') },
    config: MEMO_PIPELINE,
  };
});
afterAll(async () => {
  await Promise.all(servers.map((server) => server.kill()));
  rmSync(dir, { recursive: true });
});

const findingsOf = (env: Record<string, string> = {}) => checkServers(readSettings({ ...cairn.env, ...env }));
const memo = (key: string) =>
  cairn.http(
    'POST',
    `/chat/generate?wait=${WAIT.wait}`,
    { pipeline: 'memo', message: key },
    { 'idempotency-key': key },
  );

it('migrates, runs jobs and erases behind PgBouncer, on a NATS that wants a size for each stream', async () => {
  const jobs = await Promise.all(['one', 'two', 'three', 'four', 'five', 'six'].map(memo));
  expect(jobs.map(({ body }) => body.status)).toEqual(Array(6).fill('COMPLETED'));
  await cairn.client.erase(jobs[0]!.body.conversation_id);
  expect((await cairn.client.jobs()).items).toHaveLength(5);
  expect(await findingsOf()).toMatchObject([{ status: 'ok' }, { status: 'ok' }]);
});

it('refuses previews that name a text which an earlier release took at any size', async () => {
  const notes = 'a'.repeat(32);
  await query(
    database,
    `INSERT INTO artifacts (id, owner, name, media_type, bytes)
     VALUES ($1, 'local', 'long.txt', 'text/plain', repeat('a', 2000000)::bytea)`,
    [notes],
  );
  expect(
    await cairn.http('POST', '/chat/preview', { pipeline: 'memo', message: 'Read it.', context: { notes } }),
  ).toMatchObject({ status: 400, body: { code: 'document_too_large' } });
});

it.each([
  ['small', /insufficient storage/],
  ['few', /maximum consumers/],
  ['plain', /jetstream.* not enabled/i],
])('has doctor find that the NATS account "%s" would keep Cairn unready', async (name, cause) => {
  const [, finding] = await findingsOf({ CAIRN_NATS_URL: natsAs(name) });
  expect(finding).toMatchObject({ check: 'nats', status: 'fault', detail: expect.stringMatching(cause) });
});

it("answers in plain words while Postgres's disk is full, and goes on afterwards", async () => {
  await query(
    database,
    `CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS
       $$ BEGIN RAISE disk_full USING MESSAGE = 'could not extend file "base/1/2"'; END $$;
     CREATE TRIGGER refuse BEFORE INSERT ON events FOR EACH ROW EXECUTE FUNCTION refuse();
     CREATE TRIGGER refuse BEFORE INSERT ON artifacts FOR EACH ROW EXECUTE FUNCTION refuse()`,
  );
  for (const { status, body } of [await memo('full'), await cairn.http('POST', '/artifacts', 'Words.')]) {
    expect([status, body.code]).toEqual([503, 'storage_full']);
    expect(body.detail).toMatch(/^Cairn's disk is full/);
  }
  await query(database, 'DROP FUNCTION refuse CASCADE');
  expect((await memo('full')).body.status).toBe('COMPLETED');
});

it('is unready, as doctor says, while the host has made Postgres read-only', async () => {
  const name = new URL(database).pathname.slice(1);
  const setReadOnly = async (value: string) => {
    await query(inject('postgresUrl'), `ALTER DATABASE ${name} SET default_transaction_read_only = ${value}`);
    await query(
      inject('postgresUrl'),
      'SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = $1',
      [name],
    );
  };
  await setReadOnly('on');
  await untilUnready(cairn.env.CAIRN_PORT, /takes no writes/);
  expect((await findingsOf())[0]).toMatchObject({
    status: 'fault',
    detail: expect.stringContaining('no writes'),
  });
  await setReadOnly('off');
  await untilReady(cairn.env.CAIRN_PORT);
});

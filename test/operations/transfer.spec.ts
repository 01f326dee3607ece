import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, expect, it } from 'vitest';
import type { EventLog } from '#engine/event-log';
import { readExport, writeExport } from '../../apps/cli/src/store/export-file.js';
import { LEFT } from './left-jobs.js';
import { emptyLog, filledLog, LATEST_LOG, note } from './store.js';

const dir = mkdtempSync(join(tmpdir(), 'cairn-transfer-'));
afterAll(() => rmSync(dir, { recursive: true }));

const packed = readFileSync(LATEST_LOG);
const text = gunzipSync(packed).toString();
const lines = text.trimEnd().split('\n');

function importInto(log: EventLog, content: string | Buffer) {
  writeFileSync(join(dir, 'given'), content);
  return log.import(readExport(join(dir, 'given')));
}

/** Every row of every table, read without the code under test. */
async function contentsOf({ database: { sql } }: EventLog) {
  const tables = await sql.query(`SELECT tablename FROM pg_tables WHERE schemaname = 'public'`);
  const contents: Record<string, string[]> = {};
  for (const { tablename } of tables)
    if (tablename !== 'migrations')
      contents[tablename] = await sql.query(`SELECT md5(t::text) FROM ${tablename} t ORDER BY 1`);
  return contents;
}

it('copies every table exactly, even those that it has never heard of', async () => {
  const [{ log: source }, target] = await Promise.all([filledLog(), emptyLog()]);
  for (const { database } of [source, target]) {
    await database.sql.query(`
      CREATE TABLE zoos (id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, tags text[], usd numeric, body json);
      CREATE TABLE apes (zoo bigint REFERENCES zoos, "order" text, at timestamptz)`);
  }
  await source.database.sql.query(`
    INSERT INTO zoos (tags, usd, body) SELECT '{"a,b",NULL}', 0.10000000000000000001, '{"b": 1,  "a": "\\u0000"}'
    FROM generate_series(1, 1200);
    INSERT INTO apes VALUES (7, E'Zoë\\r\\n''); --\\u2028', '2026-01-02 03:04:05.678901+02'), (NULL, '', NULL)`);
  const path = join(dir, 'whole.gz');
  const exported = await source.export((all) => writeExport(path, all));

  expect(await target.import(readExport(path))).toEqual(exported);
  expect(exported).toMatchObject({ zoos: 1200, apes: 2, conversations: Object.keys(LEFT).length });
  expect(await contentsOf(target)).toEqual(await contentsOf(source));
  expect(await target.database.sql.query('INSERT INTO zoos DEFAULT VALUES RETURNING id')).toEqual([
    { id: '1201' },
  ]);
  expect(statSync(path).mode & 0o077).toBe(0);
  await expect(source.export((all) => writeExport(path, all))).rejects.toThrow('exists already');
  await expect(source.export((all) => writeExport(join(dir, 'no/such'), all))).rejects.toThrow('be written');
  expect(readdirSync(dir).filter((name) => name.endsWith('.part'))).toEqual([]);
});

it('imports nothing from a bad file, and then takes one that an editor has unpacked and saved', async () => {
  const log = await emptyLog();
  const before = await contentsOf(log);
  const firstRow = lines.findIndex((line) => line.startsWith('['));
  const faults: [string | Buffer, string][] = [
    [packed.subarray(0, packed.length / 2), 'cut off'],
    [packed.subarray(0, -4), 'cut off'],
    [text.slice(0, -200), 'cut off at line'],
    [lines.slice(0, -1).join('\n'), 'cut off after line'],
    [
      lines
        .toSpliced(
          lines.findLastIndex((line) => line.startsWith('[')),
          1,
        )
        .join('\n'),
      'should hold',
    ],
    [lines.toSpliced(firstRow, 0, lines[firstRow]!).join('\n'), 'is damaged in'],
    [text + text, 'damaged'],
    [text.replace('"table":"events"', '"table":"events; DROP TABLE events"'), 'which this database lacks'],
    [text.replace('"migrations":[', '"migrations":["Later1",'), 'newer release'],
    ['', 'not one that "cairn export" wrote'],
    ['id,name\n1,fox\n', 'not one that "cairn export" wrote'],
  ];
  for (const [content, cause] of faults) {
    await expect(importInto(log, content), cause).rejects.toThrow(cause);
    expect(await contentsOf(log)).toEqual(before);
  }
  await expect(log.import(readExport(join(dir, 'absent')))).rejects.toThrow('cannot be read');
  expect(await importInto(log, `\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`)).toMatchObject({
    conversations: Object.keys(LEFT).length,
  });
});

it('leaves a database that is in use as it is', async () => {
  const log = await emptyLog();
  await log.artifacts.save('ada', null, note('Mine.'));
  const before = await contentsOf(log);
  await expect(importInto(log, packed)).rejects.toThrow('not empty: it has rows in artifacts.');
  expect(await contentsOf(log)).toEqual(before);
});

it.each([
  { migrations: ['CreateLog1798000000000'] },
  { migrations: ['CreateLog1798000000000', 'AddBucket1798000000500'] },
])('migrates an export from the earlier schema $migrations', async ({ migrations }) => {
  const log = await emptyLog();
  const tablesBefore = Object.keys(await contentsOf(log)).sort();
  const earlier = [
    { cairn_export: 1, migrations },
    { table: 'artifacts', columns: ['id', 'owner', 'name', 'media_type', 'bytes'] },
    ['a1', 'ada', 'note.txt', 'text/plain', '\\x6869'],
    { end: { rows: 1 } },
  ];
  await importInto(log, earlier.map((line) => JSON.stringify(line)).join('\n'));
  expect(Buffer.from((await log.artifacts.read('ada', 'a1')).bytes).toString()).toBe('hi');
  expect(Object.keys(await contentsOf(log)).sort()).toEqual(tablesBefore);
});

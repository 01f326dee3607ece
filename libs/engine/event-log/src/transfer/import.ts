import { MigrationExecutor } from 'typeorm';
import type { z } from 'zod';
import { CairnError, messageOf } from '#engine/contracts';
import { sqlState, type Database, type Sql } from '../database/database.js';
import { rebuild } from '../projections/rebuild.js';
import { markProjectionsIncomplete } from '../projections/tables.js';
import { entry, FORMAT_VERSION, header, totalOf, type Row, type TransferReport } from './format.js';
import { appliedMigrations, lastingTables, quoted, type Table } from './tables.js';

const MAX_BATCH_ROWS = 500;
const MAX_BATCH_CHARACTERS = 4_000_000;

const refusal = (cause: string): CairnError =>
  new CairnError('import_invalid', `${cause} Nothing was imported.`);

/** Fills an empty database from an export, in one transaction: all of it arrives, or none. */
export async function importAll(database: Database, lines: AsyncIterable<string>): Promise<TransferReport> {
  const report = await database.changeSchema(async (sql) => {
    await refuseUnlessEmpty(sql);
    const reader = lines[Symbol.asyncIterator]();
    const migrations = migrationsNamedIn(await reader.next());

    // Rows from an earlier release go into that release's schema, and are then migrated like any others.
    const executor = new MigrationExecutor(sql.dataSource, sql.queryRunner);
    const known = await appliedMigrations(sql);
    if (migrations.some((name) => !known.includes(name))) throw fromNewerRelease();
    while ((await appliedMigrations(sql)).some((name) => !migrations.includes(name)))
      await executor.undoLastMigration();
    // A later release may have added a migration that sorts before one of the export's.
    for (const undone of await executor.getPendingMigrations())
      if (migrations.includes(undone.name)) await executor.executeMigration(undone);
    const loaded = await load(sql, { [Symbol.asyncIterator]: () => reader });
    await executor.executePendingMigrations();
    await markProjectionsIncomplete(sql);
    return loaded;
  });
  await rebuild(database);
  return report;
}

const fromNewerRelease = (): CairnError =>
  refusal('The export comes from a newer release of Cairn. Upgrade this one first.');

function migrationsNamedIn(first: IteratorResult<string>): string[] {
  const found = first.done ? undefined : parsed(header, first.value.replace(/^\uFEFF/, ''));
  if (!found) throw refusal('The file is not one that "cairn export" wrote.');
  if (found.cairn_export > FORMAT_VERSION) throw fromNewerRelease();
  return found.migrations;
}

async function refuseUnlessEmpty(sql: Sql): Promise<void> {
  const used: string[] = [];
  for (const { name } of await lastingTables(sql)) {
    await sql.query(`LOCK TABLE ${quoted(name)} IN EXCLUSIVE MODE`);
    if ((await sql.query<unknown[]>(`SELECT 1 FROM ${quoted(name)} LIMIT 1`)).length > 0) used.push(name);
  }
  if (used.length === 0) return;
  throw refusal(
    `The database is not empty: it has rows in ${used.join(', ')}. Import into a new one, before Cairn first starts on it.`,
  );
}

async function load(sql: Sql, lines: AsyncIterable<string>): Promise<TransferReport> {
  const tables = await lastingTables(sql);
  const report: TransferReport = {};
  let table: Table | undefined;
  let [batch, characters, lineNumber, ended]: [Row[], number, number, boolean] = [[], 0, 1, false];
  const flush = async (): Promise<void> => {
    if (table && batch.length > 0) await insert(sql, table, batch);
    [batch, characters] = [[], 0];
  };

  for await (const text of lines) {
    lineNumber += 1;
    if (text.trim() === '') continue;
    const line = ended ? undefined : parsed(entry, text);
    if (Array.isArray(line) && line.length === table?.columns.length) {
      batch.push(line);
      report[table.name] = (report[table.name] ?? 0) + 1;
      characters += text.length;
      if (batch.length >= MAX_BATCH_ROWS || characters >= MAX_BATCH_CHARACTERS) await flush();
      continue;
    }
    if (!line || Array.isArray(line))
      throw refusal(`The export is damaged or cut off at line ${lineNumber}.`);
    await flush();
    if ('table' in line) {
      table = tableFor(line.table, line.columns, tables);
      report[table.name] ??= 0;
    } else if (line.end.rows === totalOf(report)) ended = true;
    else throw refusal(`The export should hold ${line.end.rows} rows, but holds ${totalOf(report)}.`);
  }
  if (!ended) throw refusal(`The export is cut off after line ${lineNumber}.`);
  for (const each of tables) await continueSequences(sql, each);
  return report;
}

/** Names and types come from this database, so no word of the file becomes SQL. */
function tableFor(name: string, columnNames: string[], tables: Table[]): Table {
  const columns = columnNames.map((wanted) => {
    const column = tables.find((table) => table.name === name)?.columns.find((it) => it.name === wanted);
    if (!column) throw refusal(`The export holds ${name}.${wanted}, which this database lacks.`);
    return column;
  });
  return { name, columns };
}

async function insert(sql: Sql, { name, columns }: Table, rows: Row[]): Promise<void> {
  const tuples = rows.map((_row, index) =>
    columns.map(({ type }, column) => `$${index * columns.length + column + 1}::text::${type}`).join(', '),
  );
  try {
    await sql.query(
      `INSERT INTO ${quoted(name)} (${columns.map((column) => quoted(column.name)).join(', ')})
       OVERRIDING SYSTEM VALUE VALUES (${tuples.join('), (')})`,
      rows.flat(),
    );
  } catch (error) {
    if (!/^2[23]/.test(sqlState(error) ?? '')) throw error;
    throw refusal(`The export is damaged in ${name}: ${messageOf(error).slice(0, 200)}.`);
  }
}

async function continueSequences(sql: Sql, table: Table): Promise<void> {
  for (const { name, sequence } of table.columns) {
    if (sequence === null) continue;
    await sql.query(`SELECT setval($1::text::regclass, max(${quoted(name)})) FROM ${quoted(table.name)}`, [
      sequence,
    ]);
  }
}

function parsed<T>(schema: z.ZodType<T>, text: string): T | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

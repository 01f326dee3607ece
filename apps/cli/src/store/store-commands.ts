import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { CairnError } from '#engine/contracts';
import type { EventLog, TransferReport } from '#engine/event-log';
import { print, printJson, tell } from '../terminal/output.js';
import { readExport, writeExport } from './export-file.js';

const STOP_FIRST = '(with the embedded database, stop the server first)';

export function addStoreCommands(program: Command): void {
  program
    .command('rebuild')
    .description(`make the projections again from the event log ${STOP_FIRST}`)
    .option('--json', 'print JSON')
    .action(async ({ json }: { json?: true }) => {
      const report = await withLog((log) => log.rebuild());
      if (json) printJson(report);
      else
        print(
          `Rebuilt ${report.jobs} jobs in ${report.conversations} conversations from ${report.events} events.`,
        );
    });

  program
    .command('export')
    .description(`write the whole database to one file ${STOP_FIRST}`)
    .argument('<file>', 'a new file, or - for standard output')
    .action(async (file: string) => {
      const { databaseUrl, dataDir, bucket } = (await import('#engine/runtime')).readSettings(process.env);
      // Opening would make an empty database, and its export would pass for a backup.
      if (databaseUrl === undefined && !existsSync(join(dataDir, 'postgres'))) {
        const detail = `There is no database in ${dataDir}. Set CAIRN_DATA_DIR or CAIRN_DATABASE_URL.`;
        throw new CairnError('settings.invalid', detail);
      }
      tell(`Exported ${summaryOf(await withLog((log) => log.export((lines) => writeExport(file, lines))))}.`);
      if (bucket) tell('Artifacts in the bucket stay there: the file holds only their keys.', 'yellow');
    });

  program
    .command('import')
    .description('fill an empty database from an export, open jobs included')
    .argument('<file>', 'the export, or - for standard input')
    .action(async (file: string) => {
      print(`Imported ${summaryOf(await withLog((log) => log.import(readExport(file))))}.`);
    });
}

async function withLog<T>(work: (log: EventLog) => Promise<T>): Promise<T> {
  const { openLog, readSettings } = await import('#engine/runtime');
  const log = await openLog(readSettings(process.env));
  return work(log).finally(() => log.close());
}

const summaryOf = (report: TransferReport): string =>
  Object.entries(report)
    .filter(([table, rows]) => rows > 0 || table === 'events')
    .map(([table, rows]) => `${table}: ${rows}`)
    .join(', ');

import type { Command } from 'commander';
import { print, printJson } from '../terminal/output.js';

export function addStoreCommands(program: Command): void {
  program
    .command('rebuild')
    .description(
      'make the projections again from the event log (with the embedded database, stop the server first)',
    )
    .option('--json', 'print JSON')
    .action(async ({ json }: { json?: true }) => {
      const { openLog, readSettings } = await import('#runtime');
      const log = await openLog(readSettings(process.env));
      const report = await log.rebuild().finally(() => log.close());
      if (json) printJson(report);
      else
        print(
          `Rebuilt ${report.jobs} jobs in ${report.conversations} conversations from ${report.events} events.`,
        );
    });
}

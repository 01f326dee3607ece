import type { Command } from 'commander';
import { EXIT } from '../terminal/exit-codes.js';
import { print, printJson } from '../terminal/output.js';

const SIGNS = { ok: '✓', note: '·', fault: '✗' };

export function addDoctorCommand(program: Command): void {
  program
    .command('doctor')
    .description("check this machine's settings, files, servers and providers, without spending anything")
    .option('--json', 'print JSON')
    .action(async ({ json }: { json?: true }) => {
      const { diagnose } = await import('./diagnose.js');
      const checks = await diagnose(process.env);
      const faults = checks.filter(({ status }) => status === 'fault').length;
      process.exitCode = faults === 0 ? EXIT.done : EXIT.failed;
      if (json) {
        printJson({ ok: faults === 0, checks });
        return;
      }
      const width = Math.max(...checks.map(({ check }) => check.length));
      for (const { check, status, detail } of checks)
        print(`${SIGNS[status]} ${check.padEnd(width)}  ${detail}`);
      print(faults === 0 ? 'No faults.' : `${faults} ${faults === 1 ? 'fault' : 'faults'}.`);
    });
}

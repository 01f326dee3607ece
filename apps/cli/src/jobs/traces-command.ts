import type { Command } from 'commander';
import { CairnError, messageOf } from '#engine/contracts';
import { withClient } from '../connection/connect.js';
import { printJson, tell } from '../terminal/output.js';

export function addTracesCommand(program: Command): void {
  program
    .command('traces')
    .description("rebuild a job's trace from the log")
    .command('export <job>')
    .description('print the trace as OTLP JSON, or send it to a backend')
    .option('--to <url>', 'an OTLP/HTTP endpoint, such as http://localhost:4318')
    .option('--json', 'accepted for symmetry: the output is always JSON')
    .action(async (jobId: string, { to }: { to?: string }) => {
      const trace = await withClient((client) => client.trace(jobId));
      if (to === undefined) return printJson(trace);
      const url = `${to.replace(/(\/v1\/traces)?\/*$/, '')}/v1/traces`;
      try {
        const request = {
          method: 'POST',
          headers: { 'content-type': 'application/json' },
          body: JSON.stringify(trace),
        };
        const response = await fetch(url, { ...request, signal: AbortSignal.timeout(10_000) });
        if (!response.ok) throw new Error(`it answered ${response.status}`);
      } catch (error) {
        throw new CairnError(
          'export_failed',
          `${url} did not take the trace as OTLP JSON: ${messageOf(error)}.`,
        );
      }
      tell(`Sent to ${url}.`);
    });
}

import type { Command } from 'commander';
import type { CheckpointView, Severity } from '#engine/contracts';
import { withClient } from '../connection/connect.js';
import { wholeNumber } from '../terminal/arguments.js';
import { printJson, printTable } from '../terminal/output.js';

interface LogsFlags {
  job?: string;
  event?: string;
  severity?: Severity;
  since?: string;
  limit: number;
  json?: true;
}

export function addLogsCommand(program: Command): void {
  program
    .command('logs')
    .description('search checkpoints, the oldest first')
    .option('--job <id>')
    .option('--event <glob>', "such as 'pali.*'")
    .option('--severity <level>', 'this level and graver: debug, info, warning, error, critical')
    .option('--since <time>', 'a span such as 15m, or an ISO time')
    .option('--limit <count>', 'at most 1000', wholeNumber, 200)
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      "\nExample:\n  cairn logs --event 'assembly.*' --severity error --since 15m --limit 50",
    )
    .action(({ job, json, limit, ...filter }: LogsFlags) =>
      withClient(async (client) => {
        const items: CheckpointView[] = [];
        let cursor: string | undefined;
        do {
          const page = await client.checkpoints({
            ...filter,
            job_id: job,
            limit: limit - items.length,
            cursor,
          });
          items.push(...page.items);
          cursor = page.next_cursor ?? undefined;
        } while (cursor !== undefined && items.length < limit);
        if (json) printJson({ items, next_cursor: cursor ?? null });
        else printTable(['TIME', 'SEVERITY', 'EVENT', 'JOB', 'DATA'], items.map(rowOf));
      }),
    );
}

function rowOf({
  at,
  severity,
  event,
  job_id: job,
  data: { todos, job_id, ...data },
}: CheckpointView): string[] {
  return [at, severity, event, job, JSON.stringify(data)];
}

import { basename } from 'node:path';
import type { Command } from 'commander';
import type { CairnClient } from '#client';
import { CairnError, type JobView } from '#engine/contracts';
import { withClient } from '../connection/connect.js';
import { amount, pairs, wholeNumber } from '../terminal/arguments.js';
import { conductBatch } from './conduct-batch.js';
import type { ConductFlags } from './conduct.js';
import { withConductFlags } from './design-commands.js';
import { uploadFile } from './files.js';

interface BatchFlags extends ConductFlags {
  column?: Record<string, string>;
  headerRow?: number;
  fresh?: true;
  printer?: string;
  seed?: number;
  budget?: number;
  metadata?: Record<string, string>;
}

const EXAMPLES = `
Examples:
  cairn batch JOB roster.xlsx -o team    fill the design of JOB from each row
  cairn batch orders.csv -o today        take each row as an order

Run it again with a corrected file, and only the rows that changed are redone.`;

export function addBatchCommand(program: Command): void {
  withConductFlags(program.command('batch'))
    .description('fill a design from a spreadsheet, or make a design for each of its rows')
    .usage('[options] [job] <sheet>')
    .argument('<job>', 'the design to fill, or a batch to correct; leave it out for a sheet of orders')
    .argument('[sheet]', 'a CSV or XLSX file')
    .option(
      '--column <heading=layer>',
      'which text layer, or field of an order, a column fills; repeatable',
      pairs,
    )
    .option('--header-row <number>', 'the row that holds the headings, or 0 for none', wholeNumber)
    .option('--fresh', 'make every row anew, even if this file has been sent before')
    .option('--printer <id>', 'for orders: printful, printify, screen_print …')
    .option('--seed <number>', 'for orders: the same seed gives the same designs', wholeNumber)
    .option('--budget <usd>', 'the most that the whole batch may spend', amount)
    .option('--metadata <key=value>', 'your own label on the job; repeatable', pairs)
    .addHelpText('after', EXAMPLES)
    .action((first: string, second: string | undefined, flags: BatchFlags) =>
      withClient(async (client) => {
        const named = second === undefined ? undefined : await client.job(first);
        await conductBatch(client, await start(client, named, second ?? first, flags), flags);
      }),
    );
}

async function start(
  client: CairnClient,
  named: JobView | undefined,
  path: string,
  flags: BatchFlags,
): Promise<JobView> {
  const rows = await uploadFile(client, path);
  const corrected = named?.pipeline === 'batch' ? named : undefined;
  const design = corrected ? corrected.result?.design_job_id : named?.job_id;
  const labels = { sheet: basename(path), design: typeof design === 'string' ? design : 'none' };
  const request = {
    pipeline: 'batch',
    message: `A batch from ${labels.sheet}`,
    context: { rows, design, columns: flags.column, header_row: flags.headerRow },
    options: { printer: flags.printer, seed: flags.seed, budget_usd: flags.budget },
    metadata: { ...named?.metadata, ...flags.metadata, ...labels },
  };
  if (flags.fresh) return client.generate(request);
  if (corrected) return client.generate({ ...request, conversation_id: corrected.conversation_id });

  // The same file for the same design is a correction.
  const [last] = (await client.jobs({ pipeline: 'batch', metadata: labels, limit: 1 })).items;
  return client.generate({ ...request, conversation_id: last?.conversation_id }).catch((error: unknown) => {
    // An operator's list has other people's batches too.
    if (error instanceof CairnError && error.code === 'conversation_not_found')
      return client.generate(request);
    throw error;
  });
}

import { Argument, Option, type Command } from 'commander';
import { hasEnded, jobStatus, type Decision, type JobStatus, type JobView } from '#engine/contracts';
import { withClient } from '../connection/connect.js';
import { jsonValue, pairs, wholeNumber } from '../terminal/arguments.js';
import { exitCodeOf } from '../terminal/exit-codes.js';
import { print, printJson, printTable } from '../terminal/output.js';
import { ownResultOf } from './own-result.js';
import { showProgress } from './progress.js';

interface Flags {
  json?: true;
}

interface ListFlags extends Flags {
  status?: JobStatus;
  pipeline?: string;
  metadata?: Record<string, string>;
  limit: number;
}

export function addJobCommands(program: Command): void {
  const jobs = program.command('jobs').description('list, show, watch, stop, review, signal and erase jobs');
  const command = (name: string, description: string): Command =>
    jobs.command(name).description(description).option('--json', 'print JSON');

  command('list', 'list jobs, the newest first')
    .addOption(new Option('--status <status>').choices(jobStatus.options))
    .option('--pipeline <name>')
    .option('--metadata <key=value>', 'repeatable', pairs)
    .option('--limit <count>', 'at most 200', wholeNumber, 20)
    .action(({ json, ...filter }: ListFlags) =>
      withClient(async (client) => {
        const page = await client.jobs(filter);
        const rows = page.items.map((job) => [
          job.job_id,
          job.pipeline,
          job.status,
          `$${job.cost_usd}`,
          job.created_at,
          job.title,
        ]);
        if (json) printJson(page);
        else printTable(['JOB', 'PIPELINE', 'STATUS', 'COST', 'STARTED', 'REQUEST'], rows);
      }),
    );

  command('show <job>', "show a job's steps, question and result").action((id: string, flags: Flags) =>
    withClient(async (client) => show(await client.job(id), flags)),
  );

  command('watch <job>', 'follow a job until it needs a person or ends').action((id: string, flags: Flags) =>
    withClient(async (client) => {
      const job = await client.settle(await client.job(id), {
        onFrame: flags.json ? (frame) => printJson(frame, 0) : showProgress,
      });
      if (flags.json) printJson(job, 0);
      else show(job, flags);
      process.exitCode = exitCodeOf(job.status);
    }),
  );

  command('stop <job>', 'stop a job, and cancel what it has at a provider')
    .option('--reason <text>')
    .action((id: string, flags: Flags & { reason?: string }) =>
      withClient(async (client) => show(await client.stop(await client.job(id), flags.reason), flags)),
    );

  command('review <job>', 'release or refuse a job that is held for an operator')
    .addArgument(new Argument('<decision>').choices(['approve', 'reject']))
    .option('--hold <id>', 'decide only this hold, and fail if the job has since been held again')
    .action((id: string, decision: Decision, flags: Flags & { hold?: string }) =>
      withClient(async (client) => {
        const job = flags.hold === undefined ? id : { job_id: id, review: { hold_id: flags.hold } };
        show(await client.settle(await client.review(job, decision)), flags);
      }),
    );

  command('signal <job> <name>', 'send a signal to a job that waits for it, or will')
    .addArgument(new Argument('[json]', 'what the signal carries').argParser(jsonValue))
    .action((id: string, name: string, payload: unknown, flags: Flags) =>
      withClient(async (client) => {
        const job = await client.settle(await client.signal(id, name, payload));
        show(job, flags);
        // A job that now waits for something else is no failure of the command.
        if (hasEnded(job.status)) process.exitCode = exitCodeOf(job.status);
      }),
    );

  command('erase <job>', "erase a job's whole conversation, with its files").action(
    (id: string, flags: Flags) =>
      withClient(async (client) => {
        const { conversation_id } = await client.job(id);
        await client.erase(conversation_id);
        if (flags.json) printJson({ conversation_id, erased: true });
        else print(`Erased the conversation ${conversation_id}.`);
      }),
  );
}

function show(job: JobView, { json }: Flags): void {
  if (json) return printJson(job);
  print(`${job.job_id}  ${job.pipeline}  ${job.status}  $${job.cost_usd}\n${job.title}\n`);
  printTable(
    ['STEP', 'STATUS', 'DESCRIPTION'],
    job.todos.map(({ id, status, description, items }) => [
      id,
      status,
      items ? `${description} (${items.completed} of ${items.total})` : description,
    ]),
  );
  const notes = [
    ...[ownResultOf(job) ?? []].flat(),
    ...job.questions.map(({ content }) => `Question: ${content}`),
    ...(job.review ? [`Held: ${job.review.detail} (${job.review.hold_id ?? ''})`] : []),
    ...(job.waits ?? []).map(
      ({ signal, until }) => `Waiting: ${signal ? `for "${signal}", ` : ''}until ${until}`,
    ),
    ...(job.result?.artifacts ?? []).map(({ name, url }) => `File: ${name}  ${url}`),
    ...(job.result?.warnings ?? []).map(({ detail }) => `Warning: ${detail}`),
    ...(job.error ? [`Error: ${job.error.detail}`] : []),
  ];
  if (notes.length > 0) print(`\n${notes.join('\n')}`);
}

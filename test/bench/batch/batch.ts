import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { CairnClient, type ApiError, type JobView } from '#client';
import { entryOf, ROOT, Stack } from '../../support/stack.js';
import { startCairn } from '../engines.js';
import { peaksDuring } from '../load/memory.js';
import { cpuMs, median, round, timed } from '../measure.js';
import type { Share } from './bare-loop.js';
import { csvOf } from './roster.js';

export const BATCH_FLAGS = {
  rows: { type: 'string', default: '500' },
  'few-rows': { type: 'string', default: '50' },
} as const;

const [MOST_MEMORY, MOST_TIME] = [1.5, 1.3];
/** Both sides first render this many rows, unmeasured, so that neither pays for loading fonts and code. */
const WARM_UP_ROWS = 2;
/** The machine's speed drifts, so the two sides take turns, and the median turn counts. */
const TURNS = 5;
const JERSEY = { layout: 'jersey', text_content: ['Smith', '23'], inks: 2, garment_color: 'navy' };

async function until(status: string, client: CairnClient, move: Promise<JobView>) {
  const job = await client.settle(await move);
  if (job.status === status) return job;
  throw new Error(`A job is ${job.status}, not ${status}. ${job.error?.detail ?? ''}`);
}

/** Makes the design, and gives what runs a batch of it to the end of its download. */
async function shopAt(url: string, { dir }: Stack) {
  const client = new CairnClient({ url });
  const order = { message: 'a t-shirt', mode: 'auto', context: JERSEY, options: { seed: 1 } } as const;
  const design = await until('AWAITING_CONFIRMATION', client, client.generate(order));
  const start = async (rows: number) => {
    const { id } = await client.upload(new Blob([csvOf(rows)]), 'roster.csv');
    const context = { rows: id, design: design.job_id };
    return client.generate({
      pipeline: 'batch',
      message: 'A team',
      context,
      options: { auto_confirm: true },
    });
  };
  const run = async (rows: number) => {
    const { result } = await until('COMPLETED', client, start(rows));
    await writeFile(join(dir, 'team.zip'), await client.downloadStream(result!.artifacts[0]!.id));
    return result!.letter_in as Share['heights'];
  };
  await run(WARM_UP_ROWS);
  return { generation: design.result!.generation, start, run };
}

function filesIn({ dir }: Stack) {
  const names: string[] = [];
  unzipSync(readFileSync(join(dir, 'team.zip')), { filter: ({ name }) => !names.push(name) });
  return names.filter((name) => !name.startsWith('manifest')).length;
}

async function costOf(processes: ChildProcess[], work: () => Promise<unknown>) {
  const spent = () => processes.reduce((sum, child) => sum + cpuMs(child), 0);
  const before = spent();
  const ms = await timed(work);
  return { seconds: round(ms / 1000), cpuSeconds: round((spent() - before) / 1000) };
}

/** In a process of its own, so that its peak owes nothing to an earlier batch. */
const embedded = (rows: number) =>
  Stack.use([], async (stack) => {
    const { url, processes } = await startCairn(stack);
    const { generation, start, run } = await shopAt(url, stack);
    let heights = {};
    const { result: cost, peakMb } = await peaksDuring({ cairn: processes[0]! }, () =>
      costOf(processes, async () => (heights = await run(rows))),
    );
    let refusal = '';
    const refusedMs = await timed(() =>
      start(5001).catch((error: unknown) => (refusal = (error as ApiError).code)),
    );
    return { ...cost, mb: peakMb.cairn!, files: filesIn(stack), generation, heights, refusal, refusedMs };
  });

const bareLoop = (rows: number, design: Pick<Share, 'generation' | 'heights'>) =>
  Stack.use([], async ({ dir, processes }) => {
    const cores = availableParallelism();
    const children = Array.from({ length: cores }, () =>
      fork(join(ROOT, 'scripts/run-built.js'), [join(import.meta.dirname, 'bare-loop.ts')], {
        env: { PATH: process.env.PATH },
      }),
    );
    for (const child of children) processes.add(child);
    await Promise.all(children.map((child) => once(child, 'message')));
    let files = 0;
    const render = async (count: number) => {
      const shares = children.map(async (child, at) => {
        const [from, to] = [at, at + 1].map((part) => Math.round((part * count) / cores));
        child.send({ generation: design.generation, heights: design.heights, rows: count, from, to, dir });
        return ((await once(child, 'message')) as [number])[0];
      });
      files = (await Promise.all(shares)).reduce((sum, each) => sum + each);
    };
    await render(WARM_UP_ROWS * cores);
    return { ...(await costOf(children, () => render(rows))), files };
  });

/** As seven processes on Postgres and JetStream, which share the same cores. */
const apart = (rows: number) =>
  Stack.use(['postgres', 'nats'], async (stack) => {
    const { run } = await shopAt((await startCairn(stack)).url, stack);
    return round((await timed(() => run(rows))) / 1000);
  });

/** Each replica's share of the processor time that two replicas of `assembly` spend on one batch. */
const replicas = (rows: number) =>
  Stack.use(['postgres', 'nats'], async (stack) => {
    const { url, env } = await startCairn(stack);
    await stack.start([entryOf('assembly')], env);
    const both = [...stack.processes].filter(({ spawnargs }) => spawnargs.includes(entryOf('assembly')));
    const { run } = await shopAt(url, stack);
    const before = both.map(cpuMs);
    await run(rows);
    const spent = both.map((child, at) => cpuMs(child) - before[at]!);
    return spent.map((ms) => round(ms / (spent[0]! + spent[1]!)));
  });

/** A two-ink jersey for a large team and a small one. Gives whether everything that must hold did. */
export async function judgeBatch(flags: Record<keyof typeof BATCH_FLAGS, string>) {
  const [rows, fewRows] = (['rows', 'few-rows'] as const).map((name) => {
    if (/^\d+$/.test(flags[name]) && Number(flags[name]) >= 2) return Number(flags[name]);
    throw new Error(`--${name} takes a whole number from 2 up, not "${flags[name]}".`);
  }) as [number, number];
  let misses = 0;
  const judge = (holds: boolean, figure: string) => {
    if (!holds) misses += 1;
    console.log(`  ${(holds ? 'met' : 'MISSED').padEnd(6)}  ${figure}`);
  };

  const few = await embedded(fewRows);
  const turns = [];
  for (let turn = 0; turn < TURNS; turn += 1) {
    const many = await embedded(rows);
    const bare = await bareLoop(rows, many);
    console.log(
      `          ${rows} rows take ${many.seconds} s and the bare loop ${bare.seconds} s (processor time ${many.cpuSeconds} s and ${bare.cpuSeconds} s)`,
    );
    turns.push({ many, bare });
  }
  const time = round(median(turns.map(({ many, bare }) => many.seconds / bare.seconds)));
  judge(time <= MOST_TIME, `that is ${time} times as long`);
  const { many, bare } = turns.at(-1)!;
  console.log(
    `          in seven processes they take ${round((await apart(rows)) / bare.seconds)} times as long`,
  );
  judge(
    bare.files === many.files,
    `the archive has ${many.files} print files, and the bare loop wrote ${bare.files}`,
  );
  const peakMb = Math.max(...turns.map((turn) => turn.many.mb));
  judge(
    peakMb / few.mb <= MOST_MEMORY,
    `${rows} rows peak at ${peakMb} MB and ${fewRows} at ${few.mb} MB: ${round(peakMb / few.mb)} times`,
  );
  judge(many.refusal === 'batch_too_large', `5,001 rows are uploaded and refused in ${many.refusedMs} ms`);
  const shares = await replicas(fewRows);
  judge(
    Math.min(...shares) >= 0.3,
    `two replicas of assembly do ${shares.join(' and ')} of the work for ${fewRows} rows`,
  );
  return misses === 0;
}

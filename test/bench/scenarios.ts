import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { WebSocket } from 'ws';
import { CairnClient, type DesignDocument, type JobView } from '#client';
import { startFakeImageProvider, startFakeModelServer } from '../../libs/ai/providers/src/testing/index.js';
import { entryOf, Stack } from '../support/stack.js';
import { compareWithRelease } from './beside-release.js';
import { drive, startCairn } from './engines.js';
import { cpuMs, median, residentMb, round, timed } from './measure.js';
import { comparePrintFiles } from './print-files.js';
import { postgresAlone, withMorePlanners } from './scaling.js';

const WAIT = { wait: 120 };
const FOX = { message: 'a retro fox t-shirt in orange and teal' };
const LETTERED = {
  message: 'a t-shirt',
  mode: 'auto',
  context: { subject: 'otter', text_content: ['Riverside', 'Swim Club'] },
} as const;
const ENGINE = 'cairn/engine.js';

async function medianMs(times: number, work: () => Promise<unknown>) {
  const all = [];
  for (let n = 0; n < times; n += 1) all.push(await timed(work));
  return median(all);
}

async function idle(processes: ChildProcess[]) {
  await sleep(3000);
  const before = processes.map(cpuMs);
  await sleep(5000);
  return {
    residentMb: processes.map(residentMb),
    cpuPercent: processes.map((child, at) => (cpuMs(child) - before[at]!) / 50),
  };
}

/** What is measured besides the comparison. Memory and CPU are read from /proc, so these need Linux. */
export const SCENARIOS: Record<string, (seconds: number, release?: string) => Promise<object>> = {
  release: compareWithRelease,
  planners: withMorePlanners,
  postgres: postgresAlone,
  print: (_, release) => comparePrintFiles(release),

  embedded: () =>
    Stack.use([], async (stack) => {
      const firstStartMs = await timed(() => startCairn(stack));
      for (const child of stack.processes) await stack.kill(child, 'SIGTERM');
      let cairn!: Awaited<ReturnType<typeof startCairn>>;
      const startMs = await timed(async () => (cairn = await startCairn(stack)));
      const atRest = await idle(cairn.processes);
      const client = new CairnClient(cairn);
      const coldDesignMs = await timed(() => client.generate(FOX, WAIT));
      const warmDesignMs = await medianMs(9, () => client.generate(FOX, WAIT));
      let lettered = await client.generate(LETTERED, WAIT);
      const warmWordsMs = await medianMs(9, async () => (lettered = await client.generate(LETTERED, WAIT)));
      let year = 1990;
      const operationMs = await medianMs(9, async () => {
        const { design } = lettered.result as unknown as { design: DesignDocument };
        const layer = design.sides[0]!.layers.findLast(({ kind }) => kind === 'text')!.id;
        lettered = await client.operate(lettered, [{ op: 'set', layer, text: `Since ${year++}` }], WAIT);
      });
      const printMs: Record<string, number> = {};
      for (const message of [FOX.message, 'a watercolor fox poster', 'a neon fox poster']) {
        const job = await client.generate({ message }, WAIT);
        printMs[message] = await timed(() => client.confirm(job, 'approve', WAIT));
      }
      return {
        firstStartMs,
        startMs,
        ...atRest,
        coldDesignMs,
        warmDesignMs,
        warmWordsMs,
        operationMs,
        printMs,
      };
    }),

  services: () =>
    Stack.use(['postgres', 'nats'], async (stack) => {
      const { processes, env } = await startCairn(stack);
      const atRest = await idle(processes.slice(0, 7));
      return { ...atRest, plannerStartMs: await timed(() => stack.start([entryOf('planner')], env)) };
    }),

  edits: () =>
    Stack.use(['postgres'], async (stack) => {
      const client = new CairnClient(await startCairn(stack));
      const noise = { type: 'gaussian', mean: 128, sigma: 60 } as const;
      const photo = await sharp({
        create: { width: 1400, height: 1400, channels: 3, background: 'red', noise },
      })
        .png()
        .toBuffer();
      const { id } = await client.upload(new Blob([new Uint8Array(photo)]));
      await medianMs(10, () => client.generate(FOX, WAIT));
      let job = await client.generate(
        { message: 'a flat fox sticker', context: { reference_image: id } },
        WAIT,
      );
      const [times, storedKb]: [number[], number[]] = [[], []];
      for (let edit = 1; edit <= 100; edit += 1) {
        times.push(
          await timed(
            async () =>
              (job = await client.message(
                job,
                { message: `make the background ${edit % 2 ? 'blue' : 'green'}` },
                WAIT,
              )),
          ),
        );
        if (edit % 25 > 0) continue;
        const [{ kb }] = await stack.query(
          'SELECT (sum(pg_column_size(e)) / 1024)::int AS kb FROM events e WHERE conversation_id = $1',
          [job.conversation_id],
        );
        storedKb.push(kb);
      }
      return {
        firstTenMs: median(times.slice(0, 10)),
        lastTenMs: median(times.slice(-10)),
        eventKbAfterEach25: storedKb,
      };
    }),

  takeover: () =>
    Stack.use(['postgres', 'nats'], async (stack) => {
      const provider = await startFakeImageProvider('runware');
      const cairn = await startCairn(stack, provider.env);
      const client = new CairnClient(cairn);
      provider.hold();
      await Promise.all(Array.from({ length: 20 }, () => client.generate(FOX)));
      await provider.waitForCharges(20);
      await stack.start([entryOf('assembly')], cairn.env);
      await stack.kill(cairn.processes[6]!);
      const lastTakenOverMs = await timed(async () => {
        while (
          (await stack.query(`SELECT DISTINCT job_id FROM events WHERE type = 'CallAttached'`)).length < 20
        )
          await sleep(50);
      });
      await provider.stop();
      return { lastTakenOverMs, charges: provider.charges };
    }),

  backlog: (seconds) =>
    Stack.use(['postgres'], async (stack) => {
      const cairn = await startCairn(stack);
      const client = new CairnClient(cairn);
      const throughput = async () =>
        round(
          (
            await drive(stack, ENGINE, { url: cairn.url }, [
              [16, seconds / 2],
              [64, seconds],
            ])
          )[1]!.perSecond,
        );
      const emptyPerSecond = await throughput();
      const paused = await client.generate({ message: 'a fox mug' }, WAIT);
      await copyJob(stack, paused.job_id, 112_000);
      const [{ events }] = await stack.query('SELECT count(*)::int AS events FROM events');
      const queries = {
        job: () => client.job(paused.job_id),
        jobsByStatus: () => client.jobs({ status: 'AWAITING_CLARIFICATION' }),
        checkpointsOfJob: () => client.checkpoints({ job_id: paused.job_id }),
        recentCheckpoints: () => client.checkpoints({ event: 'pali.*', since: '15m', limit: 50 }),
        errors: () => client.checkpoints({ severity: 'error', limit: 50 }),
      };
      const queryMs: Record<string, number> = {};
      for (const [name, query] of Object.entries(queries)) queryMs[name] = await medianMs(15, query);
      return { events, emptyPerSecond, fullPerSecond: await throughput(), queryMs };
    }),

  sockets: () =>
    Stack.use(['postgres'], async (stack) => {
      const cairn = await startCairn(stack);
      const client = new CairnClient(cairn);
      const jobs: JobView[] = [];
      for (let batch = 0; batch < 40; batch += 1) {
        jobs.push(
          ...(await Promise.all(
            Array.from({ length: 50 }, () => client.generate({ pipeline: 'bench', message: 'x' }, WAIT)),
          )),
        );
      }
      const [withoutMb] = cairn.processes.map(residentMb);
      const sockets: WebSocket[] = [];
      for (const { conversation_id: id, cursor } of jobs) {
        sockets.push(
          new WebSocket(`${cairn.url.replace('http', 'ws')}/ws?conversation_id=${id}&after=${cursor}`),
        );
        await once(sockets.at(-1)!, 'open');
      }
      const atRest = await idle(cairn.processes);
      const pushes = [];
      for (let n = 0; n < 50; n += 1)
        pushes.push(await timed(() => Promise.all([once(sockets[n]!, 'message'), client.confirm(jobs[n]!)])));
      for (const socket of sockets) socket.terminate();
      return { sockets: sockets.length, withoutMb, ...atRest, confirmToFrameMs: median(pushes) };
    }),

  large: (seconds) =>
    Stack.use(['postgres'], async (stack) => {
      const model = await startFakeModelServer(() => 'word '.repeat(40_000));
      const cairn = await startCairn(stack, { BENCH_OUTPUT_BYTES: 9900, ...model.env('compatible') });
      const [, alone, together] = await drive(stack, ENGINE, { url: cairn.url, inputBytes: 2450 }, [
        [16, seconds / 2],
        [1, seconds / 2],
        [64, seconds],
      ]);
      const client = new CairnClient(cairn);
      const planMs = await medianMs(3, async () => {
        const { status } = await client.generate(
          { pipeline: 'consensus', message: 'Add a cache. '.repeat(15_000) },
          WAIT,
        );
        if (status !== 'COMPLETED') throw new Error(`The plan is ${status}.`);
      });
      await model.stop();
      return {
        perSecond: round(together!.perSecond),
        pauseMs: round(alone!.pauseMs),
        planOf200KbStagesMs: planMs,
      };
    }),

  soak: () =>
    Stack.use(['postgres'], async (stack) => {
      const { url, processes } = await startCairn(stack);
      const residentMbEachMinute: number[] = [];
      const timer = setInterval(() => residentMbEachMinute.push(residentMb(processes[0]!)), 60_000);
      const [level] = await drive(stack, ENGINE, { url }, [[4, 602]]);
      clearInterval(timer);
      return { jobs: level!.runs, residentMbEachMinute };
    }),
};

/** Copies of a real job, a second apart and a day old, since running so many would take far longer than the rest. */
async function copyJob(stack: Stack, jobId: string, copies: number) {
  await stack.query(`
    CREATE TEMP TABLE copies AS SELECT gen_random_uuid() AS conversation, gen_random_uuid() AS job,
      interval '1 day' + n * interval '1 s' AS age FROM generate_series(${copies}, 1, -1) n;
    INSERT INTO conversations (id, latest_job_id, latest_job_seq, head, owner)
      SELECT conversation, job, latest_job_seq, head, owner FROM copies, conversations WHERE latest_job_id = '${jobId}';
    CREATE TEMP TABLE original AS SELECT * FROM events WHERE job_id = '${jobId}';
    INSERT INTO events SELECT conversation, job, at - age, seq, version, type, data FROM copies, original ORDER BY age DESC, seq;
    INSERT INTO jobs SELECT job, conversation, created_at - age, updated_at - age, due_at - age, first_seq, last_seq,
      gravity, presented, owner, pipeline, status, metadata FROM copies, jobs WHERE id = '${jobId}'`);
  for (const chore of ['VACUUM ANALYZE', 'CHECKPOINT']) await stack.query(chore);
}

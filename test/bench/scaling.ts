// How the engine grows with its planners, and where one Postgres ends.
import { randomUUID } from 'node:crypto';
import type { RecordedEvent } from '#engine/contracts';
import { EventLog } from '#engine/event-log';
import { fold } from '#engine/pipeline';
import { entryOf, Stack } from '../support/stack.js';
import { drive, startCairn } from './engines.js';
import { cpuMs, descendantsOf, readProc, round } from './measure.js';

const ENGINE = 'cairn/engine.js';
const REPLAYS_AT_ONCE = 256;

const programsNamed = (name: string) =>
  descendantsOf(process.pid)
    .filter((pid) => readProc(`${pid}/comm`).trim() === name)
    .map((pid) => ({ pid }));

/** The work's result, and the processor time that each group of processes spent on each of its jobs. */
async function costsOf<Name extends string>(
  groups: Record<Name, () => { pid?: number | undefined }[]>,
  work: () => Promise<{ runs: number; perSecond: number }>,
) {
  const spent = () =>
    Object.values<(typeof groups)[Name]>(groups).map(
      (group) => new Map(group().map((it) => [it.pid, cpuMs(it)])),
    );
  const before = spent();
  const { runs, perSecond } = await work();
  const costs = spent().map((after, at) =>
    [...after].map(([pid, ms]) => (ms - (before[at]!.get(pid) ?? 0)) / runs),
  );
  const sums = costs.map((each) => round(each.reduce((sum, ms) => sum + ms, 0)));
  return {
    perSecond: round(perSecond),
    cpuMsPerJob: Object.fromEntries(Object.keys(groups).map((name, at) => [name, sums[at]])),
  };
}

/** The comparison's job in separate processes, with one planner, two and four. */
export async function withMorePlanners(seconds: number) {
  const results = [];
  for (const count of [1, 2, 4]) {
    results.push(
      await Stack.use(['postgres', 'nats'], async (stack) => {
        const { url, env, processes } = await startCairn(stack);
        for (let more = 1; more < count; more += 1) await stack.start([entryOf('planner')], env);
        const service = (name: string) => () =>
          [...stack.processes].filter(({ spawnargs }) => spawnargs.includes(entryOf(name)));
        const run = async (time: number) => (await drive(stack, ENGINE, { url }, [[64, time]]))[0]!;
        // Each planner has to warm up, on its share of the jobs.
        await run(seconds * count);
        const groups = {
          planners: service('planner'),
          gateway: service('gateway'),
          worker: () => processes.slice(-1),
          postgres: () => programsNamed('postgres'),
          nats: () => programsNamed('nats-server'),
        };
        return { planners: count, ...(await costsOf(groups, () => run(seconds))) };
      }),
    );
  }
  return results;
}

/** A job's events as the planner commits them: each commit ends by starting a step, by pausing, or with the job. */
function commitsOf(events: RecordedEvent[]) {
  const ends = events.flatMap(({ event }, at) =>
    ['StepStarted', 'ResultPresented', 'JobEnded'].includes(event.type) ? at + 1 : [],
  );
  return ends.map((end, at) => ({
    events: events.slice(ends[at - 1] ?? 0, end),
    job: fold(events.slice(0, end))!,
  }));
}

/** Writes one real job's commits again and again under new ids, with nothing else of Cairn running. */
export const postgresAlone = (seconds: number) =>
  Stack.use(['postgres'], async (stack) => {
    const { url, processes } = await startCairn(stack);
    await drive(stack, ENGINE, { url }, [[1, 0.1]]);
    await stack.kill(processes[0]!, 'SIGTERM');
    const [{ id: first }] = await stack.query('SELECT id FROM conversations LIMIT 1');
    // Each log commits on one connection at a time, as a planner does.
    const logs = await Promise.all([1, 2, 3, 4].map(() => EventLog.open({ url: stack.postgres!.url })));
    const commits = commitsOf(await logs[0]!.read.eventsAfter(first, 0));

    const replay = async (log: EventLog) => {
      const [conversationId, jobId] = [randomUUID(), randomUUID()];
      for (const { events, job } of commits) {
        const jobs = new Map([[jobId, { ...job, id: jobId, conversationId }]]);
        const isStored = await log.append({
          owner: job.owner,
          after: { id: conversationId, head: job.lastSeq, latestJobId: jobId, jobs },
          events: events.map((event) => ({ ...event, conversationId, jobId })),
        });
        if (!isStored) throw new Error('A commit was refused.');
        if (job.status !== 'AWAITING_CONFIRMATION') continue;
        await log.index.pipelinePresenting(conversationId, job.owner);
        await log.read.conversation(conversationId);
      }
    };
    const run = async () => {
      const began = performance.now();
      let runs = 0;
      await Promise.all(
        Array.from({ length: REPLAYS_AT_ONCE }, async (_, at) => {
          for (; performance.now() - began < seconds * 1000; runs += 1) await replay(logs[at % logs.length]!);
        }),
      );
      return { runs, perSecond: (runs * 1000) / (performance.now() - began) };
    };
    await run();
    const written = async () =>
      (await stack.query("SELECT (pg_current_wal_lsn() - '0/0')::float8 AS bytes"))[0].bytes;
    const before = await written();
    const costs = await costsOf({ postgres: () => programsNamed('postgres'), driver: () => [process] }, run);
    const walKbPerJob = round(((await written()) - before) / 1024 / (costs.perSecond * seconds));
    await Promise.all(logs.map((log) => log.close()));
    return { commits: commits.length, ...costs, walKbPerJob };
  });

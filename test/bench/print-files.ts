import { CairnClient } from '#client';
import { freePort } from '#tools/local-servers';
import { entryOf, ROOT, Stack } from '../support/stack.js';
import { cpuMs, median, round, timed } from './measure.js';
import { untilOk } from './peer-servers.js';

const WAIT = { wait: 120 };
const [WARM_UPS, ROUNDS] = [3, 11];

async function serve(stack: Stack, checkout: string, context: object) {
  const port = await freePort();
  const { child } = await stack.start([entryOf('cli', checkout), 'serve'], {
    CAIRN_PORT: port,
  });
  const url = `http://127.0.0.1:${port}`;
  await untilOk(`${url}/health/ready`);
  const client = new CairnClient({ url });
  return async (year: number) => {
    const shirt = {
      subject: 'otter',
      text_content: ['Riverside', `Swim Club ${year}`],
      colors: ['white', 'gold'],
    };
    let job = await client.generate(
      { message: 'a t-shirt', mode: 'auto', context: { ...shirt, ...context } },
      WAIT,
    );
    const [before, shown] = [cpuMs(child), job.result!.artifacts.length];
    const ms = await timed(async () => (job = await client.confirm(job, 'approve', WAIT)));
    if (job.status !== 'COMPLETED') throw new Error(`The job is ${job.status}.`);
    return {
      ms,
      cpuMs: cpuMs(child) - before,
      files: job.result!.artifacts.slice(shown).map(({ name }) => name),
    };
  };
}

/** Confirms a two-ink shirt here, and the same order in a built checkout of release 0.1.0, turn and turn about. */
export function comparePrintFiles(release: string | undefined) {
  if (!release) throw new Error('Name a built checkout of release 4b94e21: --release DIR.');
  return Stack.use([], (old) =>
    Stack.use([], async (stack) => {
      const builds = [
        await serve(old, release, {}),
        await serve(stack, ROOT, { inks: 2, garment_color: 'navy' }),
      ];
      const runs = builds.map(() => [] as Awaited<ReturnType<(typeof builds)[number]>>[]);
      for (let turn = 0; turn < WARM_UPS + ROUNDS; turn += 1)
        for (const at of turn % 2 ? [1, 0] : [0, 1]) runs[at]!.push(await builds[at]!(2000 + turn));
      const [then, now] = runs.map((all) => ({
        firstMs: all[0]!.ms,
        ms: median(all.slice(WARM_UPS).map(({ ms }) => ms)),
        cpuMs: median(all.slice(WARM_UPS).map((run) => run.cpuMs)),
        files: all[0]!.files,
      }));
      return {
        release: then,
        now,
        times: round(now!.ms / then!.ms),
        cpuTimes: round(now!.cpuMs / then!.cpuMs),
      };
    }),
  );
}

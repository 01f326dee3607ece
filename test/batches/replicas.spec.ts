import { expect, it } from 'vitest';
import { hasEnded } from '#client';
import { eventually, useCairn } from '../support/cairn.js';
import { entryOf } from '../support/stack.js';
import { archiveOf, designOf, stepsBegun, upload } from './support.js';

const cairn = useCairn({
  layout: 'distributed',
  apart: ['assembly', 'planner'],
  env: { CAIRN_LOG_LEVEL: 'debug', CAIRN_HEAVY_STEPS: '1' },
});
const ROWS = 24;

it('survives a kill half-way without redoing a finished row, and spreads over replicas', async () => {
  const { client } = cairn;
  const design = await designOf(client);
  const rows = await upload(
    client,
    ['Name,Number', ...Array.from({ length: ROWS }, (_, at) => `Al,${at}`)].join('\n'),
  );
  const started = await client.generate({
    pipeline: 'batch',
    message: 'A team',
    context: { rows, design: design.job_id },
  });
  const finished = async () =>
    (await client.job(started.job_id)).todos.find(({ id }) => id === 'rows')?.items?.completed ?? 0;
  await eventually(async () => (await finished()) >= ROWS / 4);
  await Promise.all([cairn.kill('assembly'), cairn.kill('planner')]);
  const [before, mark] = [await finished(), cairn.output.length];
  expect(before).toBeLessThan(ROWS);

  const [replica] = await Promise.all([cairn.launch('replica', [entryOf('assembly')]), cairn.start()]);
  let itsOutput = '';
  for (const stream of [replica.stdout, replica.stderr])
    stream.on('data', (text: string) => (itsOutput += text));
  const shown = await client.settle(started);
  const after = new Set(
    stepsBegun(cairn.output.slice(mark), started, 'assembly.fill_row').map(({ step }) => step),
  );
  expect(after.size).toBeGreaterThan(0);
  expect(after.size).toBeLessThanOrEqual(ROWS - before);

  const done = await client.settle(await client.confirm(shown), { until: ({ status }) => hasEnded(status) });
  expect((await archiveOf(client, done)).pngs).toHaveLength(ROWS);
  const itsShare = stepsBegun(itsOutput, started, 'assembly.print_row').length;
  expect(itsShare).toBeGreaterThan(0);
  expect(itsShare).toBeLessThan(ROWS);
}, 300_000);

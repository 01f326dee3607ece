import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { WAIT, type Cairn } from '../support/cairn.js';
import { pictureOf } from '../support/image.js';
import { LEFT } from './left-jobs.js';
import { untilEnded } from './support.js';

const DIR = join(import.meta.dirname, 'stored-logs');

/** One export from each release, oldest first. `npm run store-log` writes this release's. */
export const STORED_LOGS = readdirSync(DIR)
  .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
  .map((name) => ({ name, path: join(DIR, name) }));

/** Takes each job of a stored log from where it stood to its end. */
export async function finishStoredJobs(cairn: Cairn) {
  const { client } = cairn;
  const { items } = await client.jobs();
  const left = (name: keyof typeof LEFT) => items.find(({ metadata }) => metadata.left === name)!;
  // The one at work goes on by itself.
  const { working, ...atRest } = LEFT;
  for (const [name, status] of Object.entries(atRest))
    expect([name, left(name as keyof typeof LEFT).status]).toEqual([name, status]);
  expect(await cairn.checkpointNames(left('presenting').job_id)).toContain('pali.user.confirmation_pending');
  expect((await (await pictureOf(cairn, left('presenting'))).stats()).entropy).toBeGreaterThan(0);
  expect(await client.job(left('edited').parent_job_id!)).toMatchObject({ status: 'REVISED' });
  expect(left('paid').cost_usd).toBeGreaterThan(0);

  expect(await client.review(left('unknown').job_id, 'reject', WAIT)).toMatchObject({
    status: 'FAILED',
    cost_usd: left('unknown').cost_usd,
  });

  let plan = left('planning');
  while (plan.status === 'AWAITING_CLARIFICATION')
    plan = await client.message(plan, { message: 'How shift work changes the sleep of nurses' }, WAIT);
  expect(plan.result?.artifacts.map(({ media_type }) => media_type)).toContain('application/json');

  const designs = [
    await client.message(left('asking'), { message: 'a minimalist owl sticker in blue' }, WAIT),
    await client.review(left('held').job_id, 'approve', WAIT),
    await client.message(left('edited'), { message: 'make it green' }, WAIT),
    await client.settle(left('working')),
    left('presenting'),
    left('paid'),
  ];
  for (const job of designs) {
    const ended = await untilEnded(cairn, await client.confirm(job));
    expect(ended).toMatchObject({ status: 'COMPLETED', cost_usd: job.cost_usd });
    expect((await (await pictureOf(cairn, ended, 'print')).metadata()).format).toBe('png');
  }
}

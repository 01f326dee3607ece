import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { WAIT, type Cairn } from '../support/cairn.js';
import { pictureOf } from '../support/image.js';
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
  const [asking, presenting, working, stopped] = ['asking', 'presenting', 'working', 'stopped'].map((name) =>
    items.find(({ metadata }) => metadata.left === name)!,
  );
  expect([asking, presenting, stopped].map((job) => job?.status)).toEqual([
    'AWAITING_CLARIFICATION',
    'AWAITING_CONFIRMATION',
    'CANCELLED',
  ]);
  expect(await cairn.checkpointNames(presenting!.job_id)).toContain('pali.user.confirmation_pending');
  expect((await (await pictureOf(cairn, presenting!)).stats()).entropy).toBeGreaterThan(0);

  const answered = await client.message(asking!, { message: 'a minimalist owl sticker in blue' }, WAIT);
  for (const job of [answered, presenting!, await client.settle(working!)]) {
    const ended = await untilEnded(cairn, await client.confirm(job));
    expect(ended.status).toBe('COMPLETED');
    expect((await (await pictureOf(cairn, ended, 'print')).metadata()).format).toBe('png');
  }
}

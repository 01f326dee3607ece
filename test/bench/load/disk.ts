import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CairnClient } from '#client';
import type { Stack } from '../../support/stack.js';
import { round } from '../measure.js';
import { design, print, type LoadRun } from './load-run.js';

/** Of the bytes that the later rounds store. A store that gives nothing back grows by all of them. */
const MOST_KEPT = 0.1;

async function storedMb(stack: Stack) {
  if (stack.postgres) {
    const [{ bytes }] = await stack.query('SELECT pg_database_size(current_database()) AS bytes');
    return Number(bytes) / 1e6;
  }
  const folder = stack.env.CAIRN_DATA_DIR;
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => statSync(join(folder, path), { throwIfNoEntry: false })?.size ?? 0)
    .reduce((sum, bytes) => sum + bytes / 1e6, 0);
}

/** Makes a poster with its print files and erases it, over and over. */
export async function disk({ stack, url, sizes, judge }: LoadRun) {
  const client = new CairnClient({ url });
  const half = Math.ceil(sizes.rounds / 2);
  const emptyMb = round(await storedMb(stack));
  const afterEachMb = [];
  let madeLaterMb = 0;
  for (let at = 0; at < sizes.rounds; at += 1) {
    const job = await print(client, await design(client, 'poster', at));
    for (const { id } of at < half ? [] : job.result!.artifacts)
      madeLaterMb += (await client.download(id)).length / 1e6;
    await client.erase(job.conversation_id);
    afterEachMb.push(round(await storedMb(stack)));
  }
  // Space comes back in bursts, so the peaks of the two halves are compared.
  const [earlier, later] = [Math.max(...afterEachMb.slice(0, half)), Math.max(...afterEachMb.slice(half))];
  judge(
    later - earlier <= MOST_KEPT * madeLaterMb,
    `the store takes ${emptyMb} MB empty, at most ${earlier} MB in the first ${half} rounds and ${later} MB in the other ${sizes.rounds - half}, which made ${round(madeLaterMb)} MB of files (it may grow by a tenth of that)`,
  );
  return { afterEachMb };
}

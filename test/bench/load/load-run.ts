import type { ChildProcess } from 'node:child_process';
import type { CairnClient, JobView } from '#client';
import type { Stack } from '../../support/stack.js';

export interface LoadRun {
  stack: Stack;
  url: string;
  /** By service, or the one process as `cairn`. */
  processes: Record<string, ChildProcess>;
  sizes: Record<'posters' | 'few' | 'stickers' | 'downloads' | 'rounds', number>;
  /** Prints a figure with its verdict. A miss fails the run, unless it is only of an aim. */
  judge: (holds: boolean, figure: string, kind?: 'must' | 'aim') => void;
}

/** Watercolour is the dearest to print, and makes the largest file. */
const STYLES = ['watercolor', 'retro', 'flat', 'neon', 'minimalist'];
const SUBJECTS = ['fox', 'owl', 'whale', 'cactus', 'rocket', 'cat', 'bear'];
const WAIT = { wait: 240 };
const PATIENCE_MS = 900_000;

async function until(status: string, client: CairnClient, move: Promise<JobView>) {
  const job = await client.settle(await move, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (job.status === status) return job;
  throw new Error(`A job is ${job.status}, not ${status}. ${job.error?.detail ?? ''}`);
}

/** Each has a seed of its own, so no two share a file. */
export function design(client: CairnClient, product: 'poster' | 'sticker', at: number) {
  const [style, subject] =
    product === 'poster' ? [STYLES[at % STYLES.length], SUBJECTS[at % SUBJECTS.length]] : ['flat', 'fox'];
  const order = {
    message: `a ${style} ${subject} ${product}`,
    mode: 'auto',
    options: { seed: at + 1 },
  } as const;
  return until('AWAITING_CONFIRMATION', client, client.generate(order, WAIT));
}

export const print = (client: CairnClient, job: JobView) =>
  until('COMPLETED', client, client.confirm(job, 'approve', WAIT));

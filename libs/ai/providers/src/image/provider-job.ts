import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '#engine/contracts';
import type { Endpoint } from '../http/endpoint.js';
import type { Cancelled, Charge, Ending, JobState, ProviderJobs } from './port.js';

export interface Patience {
  /** The first pause between looks at a job. Pauses grow to ten times this. */
  pollMs: number;
  /** How long looks and downloads may keep failing. */
  outageMs: number;
  /** How long to wait, after a stop or a timeout, to learn what a paid request cost. */
  graceMs: number;
}

export const PATIENCE: Patience = { pollMs: 200, outageMs: 60_000, graceMs: 120_000 };
const REQUEST_LIMIT_MS = 60_000;

/** Only for requests that cost nothing. It throws once the outage has lasted too long. */
export async function despiteBlips<T>(
  endpoint: Endpoint,
  patience: Patience,
  signal: AbortSignal,
  request: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const deadline = Date.now() + patience.outageMs;
  for (let tries = 0; ; tries += 1) {
    signal.throwIfAborted();
    try {
      return await request(AbortSignal.any([signal, AbortSignal.timeout(REQUEST_LIMIT_MS)]));
    } catch (error) {
      if (Date.now() >= deadline) {
        // eslint-disable-next-line preserve-caught-error -- the cause may quote the key
        throw new Error(`${endpoint.provider} stopped answering: ${endpoint.redact(messageOf(error))}`);
      }
    }
    await pause(patience, tries, signal);
  }
}

async function pause({ pollMs }: Patience, count: number, signal: AbortSignal): Promise<void> {
  await sleep(pollMs * Math.min(10, 1.5 ** count), undefined, { signal }).catch(() =>
    signal.throwIfAborted(),
  );
}

/** A job that the provider is running, or may be. */
export class ProviderJob {
  constructor(
    private readonly endpoint: Endpoint,
    private readonly jobs: ProviderJobs,
    private readonly id: string,
    private readonly patience: Patience,
  ) {}

  look(signal: AbortSignal): Promise<JobState> {
    return despiteBlips(this.endpoint, this.patience, signal, (limit) => this.jobs.look(this.id, limit));
  }

  /** Polls to the end. A new job can be missing for a moment, so it takes several looks to lose one. */
  async follow(
    signal: AbortSignal,
    onProgress?: (fraction: number) => void,
  ): Promise<Ending | { kind: 'missing' }> {
    for (let looks = 0, misses = 0; ; looks += 1) {
      const state = await this.look(signal);
      misses = state.kind === 'missing' ? misses + 1 : 0;
      if (state.kind === 'working') {
        if (state.fraction !== undefined) onProgress?.(state.fraction);
      } else if (state.kind !== 'missing' || misses === 4) return state;
      await pause(this.patience, looks, signal);
    }
  }

  /** Cancels where the provider can, and waits to learn the cost. It throws while the job is unsettled. */
  async stop(): Promise<Ending> {
    const grace = AbortSignal.timeout(this.patience.graceMs);
    const { cancel } = this.jobs;
    if (cancel) await despiteBlips(this.endpoint, this.patience, grace, (limit) => cancel(this.id, limit));
    const ending = await this.follow(grace);
    if (ending.kind !== 'missing') return ending;
    // An id of our own may never have arrived; one that the provider gave out was certainly worked on.
    return this.jobs.namedByCaller ? { kind: 'cancelled', cost_usd: 0 } : { kind: 'cancelled' };
  }
}

/** A picture that nobody wants any more still has its cost. */
export const discarded = ({ costUsd }: Charge): Cancelled =>
  costUsd === undefined ? { kind: 'cancelled' } : { kind: 'cancelled', cost_usd: costUsd };

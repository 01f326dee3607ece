import pLimit, { type LimitFunction } from 'p-limit';
import type { ModelTable } from '#ai/contracts';

const DEFAULT_CONCURRENCY = 32;
const queues = new Map<string, LimitFunction>();

/**
 * Runs `work` once this process has room at the provider. An abort ends the wait at once; work that has
 * begun is left to end by itself, since it may have a cost to record.
 */
export function withProviderSlot<T>(
  provider: string,
  table: ModelTable,
  signal: AbortSignal,
  work: () => Promise<T>,
): Promise<T> {
  // Jobs keep the table that they started with, so two limits can be in force for a while.
  const limit = table.concurrency[provider] ?? DEFAULT_CONCURRENCY;
  const key = `${provider} ${limit}`;
  const queue = queues.get(key) ?? pLimit(limit);
  queues.set(key, queue);

  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const giveUp = (): void => reject(signal.reason as Error);
    signal.addEventListener('abort', giveUp, { once: true });
    queue(() => {
      signal.removeEventListener('abort', giveUp);
      signal.throwIfAborted();
      return work();
    }).then(resolve, reject);
  });
}

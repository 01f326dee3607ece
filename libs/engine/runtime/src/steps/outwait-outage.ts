import { setTimeout as sleep } from 'node:timers/promises';
import { isDatabaseOutage } from '#engine/event-log';

const PATIENCE_MS = 600_000;

/**
 * Repeats a step's use of the database while Postgres is away. An outage is no fault of the step: it must
 * not spend the step's retries, nor drop a picture that is paid for.
 */
export async function outwaitOutage<T>(work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
  const giveUpAt = Date.now() + PATIENCE_MS;
  for (let delayMs = 100; ; delayMs = Math.min(delayMs * 2, 1000)) {
    try {
      return await work();
    } catch (error) {
      if (!isDatabaseOutage(error) || Date.now() > giveUpAt) throw error;
      await sleep(delayMs, undefined, { signal });
    }
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import { CairnError, subjects, type WorkerReply, type WorkerReport } from '#engine/contracts';
import type { Platform } from '../process/platform.js';
import { redactErrors } from '../telemetry/redact.js';

/** A result may be paid for, so it is offered for as long as any outage is likely to last. */
const PATIENCE_MS = 3_600_000;
const REPLY_TIMEOUT_MS = 3000;

/** Errors after which the same request may well succeed. */
export const isPassing = (error: unknown): boolean =>
  error instanceof CairnError &&
  ['service_unavailable', 'service_timeout', 'service_error', 'newer_release', 'storage_full'].includes(
    error.code,
  );

export type PlannerLink = Pick<Platform, 'bus' | 'redact'>;

/** Sends a report until a planner answers. Repeats are safe, since the decider ignores them. */
export async function reportToPlanner(
  { bus, redact }: PlannerLink,
  report: WorkerReport,
  signal?: AbortSignal,
): Promise<WorkerReply> {
  const clean = redact ? redactErrors(report, redact) : report;
  const giveUpAt = Date.now() + PATIENCE_MS;
  for (let delayMs = 50; ; delayMs = Math.min(delayMs * 2, 1000)) {
    signal?.throwIfAborted();
    try {
      return await bus.request(subjects.report, clean, REPLY_TIMEOUT_MS);
    } catch (error) {
      if (!isPassing(error) || Date.now() > giveUpAt) throw error;
      await sleep(delayMs);
    }
  }
}

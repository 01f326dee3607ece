import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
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

/** Planners that have lately not answered, so that no other report waits for them. */
const silent = new LRUCache<string, true>({ max: 1000, ttl: 30_000 });

/**
 * Sends a report until a planner answers: first the one that sent the order, and then any. Repeats are safe, since the
 * decider ignores them.
 */
export async function reportToPlanner(
  { bus, redact }: PlannerLink,
  report: WorkerReport,
  signal?: AbortSignal,
): Promise<WorkerReply> {
  const clean = redact ? redactErrors(report, redact) : report;
  const giveUpAt = Date.now() + PATIENCE_MS;
  for (let delayMs = 50; ; delayMs = Math.min(delayMs * 2, 1000)) {
    signal?.throwIfAborted();
    const planner = report.planner === undefined || silent.has(report.planner) ? undefined : report.planner;
    try {
      const endpoint = planner === undefined ? subjects.report : subjects.reportTo(planner);
      return await bus.request(endpoint, clean, REPLY_TIMEOUT_MS);
    } catch (error) {
      if (!isPassing(error) || Date.now() > giveUpAt) throw error;
      if (planner === undefined) await sleep(delayMs);
      else silent.set(planner, true);
    }
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { HEARTBEAT_MS, LEASE_MS } from '#engine/contracts';
import { UPTIME_MARK_MS } from '#engine/event-log';
import { MAX_RESEND_DELAY_MS, sweep, type Span } from '#engine/pipeline';
import { Platform } from '#engine/runtime';
import { Conversations } from './conversations.js';
import { Dispatcher } from './dispatcher.js';

const INTERVAL_MS = 400;
const BATCH = 100;

/** Takes up overdue jobs. Every planner runs one, and the database shares the jobs out among them. */
@Injectable()
export class Sweeper implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly stopping = new AbortController();
  private running: Promise<void> | undefined;
  private queuesMayBeLost = false;
  private markedAt = 0;
  private uptime: Span[] = [];

  constructor(
    private readonly platform: Platform,
    private readonly conversations: Conversations,
    private readonly dispatcher: Dispatcher,
  ) {}

  onApplicationBootstrap(): void {
    this.platform.bus.onConnect(() => (this.queuesMayBeLost = true));
    this.running = this.run();
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await this.running;
  }

  private async run(): Promise<void> {
    const { signal } = this.stopping;
    const pause = (ms: number): Promise<void> => sleep(ms, undefined, { signal }).catch(() => undefined);
    let failing = false;
    while (!signal.aborted) {
      try {
        if (failing) {
          // No lease could be renewed while the database was away. Live workers get time to say that they are.
          await this.platform.log.ping();
          await pause(2 * HEARTBEAT_MS);
          failing = false;
        }
        if ((await this.sweepOnce()) < BATCH) await pause(INTERVAL_MS);
      } catch (err) {
        if (!failing)
          this.platform.logger.warn(
            { event: 'sweep.failed', err },
            'Overdue jobs cannot be read; trying again.',
          );
        failing = true;
        await pause(INTERVAL_MS);
      }
    }
  }

  async sweepOnce(): Promise<number> {
    const { index, leases, uptime } = this.platform.log;
    const now = Date.now();
    if (this.queuesMayBeLost) {
      await index.wakeWorking(now, now + MAX_RESEND_DELAY_MS);
      this.queuesMayBeLost = false;
    }
    if (Math.abs(now - this.markedAt) > UPTIME_MARK_MS) {
      this.uptime = await uptime.mark(now);
      await leases.dropExpired();
      this.markedAt = now;
    }
    const due = await index.claimDue(now, now + LEASE_MS, BATCH);
    await Promise.all(due.map(({ id, conversationId }) => this.sweepJob(conversationId, id)));
    return due.length;
  }

  private async sweepJob(conversationId: string, jobId: string): Promise<void> {
    try {
      const swept = await this.conversations.decide(
        { conversationId, jobIds: [jobId], leasesOf: jobId },
        (draft) => {
          const target = draft.find(jobId);
          const uptime = [...this.uptime, { from: this.markedAt, to: draft.world.now }];
          return target && { ...sweep(target, uptime), job: target.job };
        },
      );
      if (!swept) return;
      this.dispatcher.send(swept.job, swept.orders);
      await this.platform.log.index.postpone(jobId, swept.job.lastSeq, swept.dueAt);
    } catch (err) {
      // One job's trouble, such as an event that only a newer planner can read, must not hold up the others.
      this.platform.logger.warn({ event: 'sweep.job_failed', job_id: jobId, err }, 'The job stays due.');
    }
  }
}

import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { hasEnded, isWorking, messageOf, serviceOf, subjects, type WorkOrder } from '#engine/contracts';
import {
  cancelOrders,
  jobViewOf,
  ordersAfter,
  type Conversation,
  type Draft,
  type Job,
} from '#engine/pipeline';
import { continueTrace, Platform } from '#engine/runtime';

/** What workers call this process, to report to the planner that sent their order. */
export const PLANNER_ID = randomUUID().slice(-12);

/** Sends what follows from a commit. Nothing here has to succeed: the sweeper sends again what is lost. */
@Injectable()
export class Dispatcher {
  constructor(private readonly platform: Platform) {}

  announce({ before, events, conversation, world, latest }: Draft): void {
    const { bus } = this.platform;
    for (const job of conversation.jobs.values()) {
      this.send(job, ordersAfter(events, job, world.definition(job.definition)));
      const was = before.jobs.get(job.id)?.status;
      const wasCutShort =
        was !== undefined && isWorking(was) && hasEnded(job.status) && job.status !== 'COMPLETED';
      if (wasCutShort) bus.publish(subjects.cancellations, { job_id: job.id });
    }
    const job = latest ? { id: latest.job.id, status: latest.job.status } : null;
    const notice = { conversation_id: conversation.id, head: conversation.head, job };
    const was = job && before.jobs.get(job.id)?.status;
    const cameToRest = latest && was && isWorking(was) && !isWorking(latest.job.status);
    try {
      bus.publish(
        subjects.notices,
        cameToRest ? { ...notice, view: jobViewOf(latest.job, latest.definition) } : notice,
      );
    } catch {
      // The job is too large for a message.
      bus.publish(subjects.notices, notice);
    }
  }

  announceErased({ id, head, jobs }: Conversation): void {
    const { bus } = this.platform;
    for (const job of jobs.values()) {
      bus.publish(subjects.cancellations, { job_id: job.id });
      this.send(job, cancelOrders(job));
    }
    bus.publish(subjects.notices, { conversation_id: id, head: head + 1, job: null });
  }

  /** Orders carry the job's own trace, whichever request or sweep set them off. */
  send(job: Job, orders: readonly WorkOrder[]): void {
    const { bus, logger } = this.platform;
    for (const order of orders) {
      const queue = subjects.work(order.type === 'run_step' ? serviceOf(order.action) : order.service);
      continueTrace(job.traceparent, () => bus.enqueue(queue, { ...order, planner: PLANNER_ID })).catch(
        (error: unknown) =>
          logger.warn(
            { event: 'order.unsent', job_id: job.id },
            `${messageOf(error)} It will be sent again.`,
          ),
      );
    }
  }
}

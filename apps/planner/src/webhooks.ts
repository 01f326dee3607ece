import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Webhook } from 'standardwebhooks';
import { messageOf } from '#engine/contracts';
import type { WebhookDelivery } from '#engine/event-log';
import { fold, isoTime, jobViewOf } from '#engine/pipeline';
import { Platform } from '#engine/runtime';
import { webhookSettings } from './webhook-settings.js';

const REPLY_LIMIT_MS = 10_000;
const AT_ONCE = 32;
/** The delays double from a second up to an hour, which comes to about three days. */
const MAX_ATTEMPTS = 84;

/** Posts status changes, signed as Standard Webhooks, until the receiver takes them. */
@Injectable()
export class Webhooks implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly target: { url: string; signer: Webhook } | undefined;
  private readonly stopping = new AbortController();
  private readonly sending = new Set<Promise<unknown>>();

  constructor(private readonly platform: Platform) {
    const read = webhookSettings(platform.settings);
    this.target = read && { url: read.CAIRN_WEBHOOK_URL, signer: new Webhook(read.CAIRN_WEBHOOK_SECRET) };
  }

  get enabled(): boolean {
    return this.target !== undefined;
  }

  onApplicationBootstrap(): void {
    if (this.target) void this.run(this.target);
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.sending);
  }

  private async run(target: NonNullable<Webhooks['target']>): Promise<void> {
    const { webhooks } = this.platform.log;
    while (!this.stopping.signal.aborted) {
      // Whatever goes wrong with the database here, the rows stay due.
      const claimed = await webhooks
        .claim(REPLY_LIMIT_MS + 2000, AT_ONCE - this.sending.size)
        .catch(() => []);
      for (const delivery of claimed) {
        const sent: Promise<unknown> = this.deliver(target, delivery)
          .catch(() => undefined)
          .finally(() => this.sending.delete(sent));
        this.sending.add(sent);
      }
      await sleep(this.sending.size > 0 ? 25 : 250, undefined, { ref: false });
    }
  }

  private async deliver(
    { url, signer }: NonNullable<Webhooks['target']>,
    delivery: WebhookDelivery,
  ): Promise<void> {
    const { log, logger } = this.platform;
    const job = fold(
      (await log.read.eventsOfJobs([delivery.jobId])).filter(({ seq }) => seq <= delivery.seq),
    );
    if (!job) return log.webhooks.finish(delivery);

    const data = { ...jobViewOf(job, await log.definitions.get(job.definition)), owner: job.owner };
    const body = JSON.stringify({ type: 'job.status.updated', timestamp: isoTime(job.updatedAt), data });
    const [id, now] = [`msg_${delivery.conversationId}_${delivery.seq}`, new Date()];
    const headers = {
      'content-type': 'application/json',
      'webhook-id': id,
      'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
      'webhook-signature': signer.sign(id, now, body),
    };
    try {
      const response = await fetch(url, {
        method: 'POST',
        headers,
        body,
        redirect: 'manual',
        signal: AbortSignal.timeout(REPLY_LIMIT_MS),
      });
      await response.body?.cancel();
      if (!response.ok) throw new Error(`it answered ${response.status}`);
    } catch (error) {
      const isLast = delivery.attempts >= MAX_ATTEMPTS;
      const fields = {
        event: isLast ? 'webhook.abandoned' : 'webhook.failed',
        job_id: job.id,
        attempts: delivery.attempts,
      };
      logger[isLast ? 'error' : 'warn'](fields, `The webhook was not taken: ${messageOf(error)}.`);
      if (!isLast)
        return log.webhooks.retryIn(delivery, Math.min(1000 * 2 ** (delivery.attempts - 1), 3_600_000));
    }
    await log.webhooks.finish(delivery);
  }
}

import { CairnError, HEARTBEAT_MS, type Delivery } from '#engine/contracts';
import type { Platform } from '../process/platform.js';

export const stopped = (): CairnError => new CairnError('step.stopped', 'The job no longer needs this step.');

/** Tells the planners, through the database, which deliveries this worker is still at. */
export class LeaseKeeper {
  private readonly held = new Map<Delivery, AbortController>();
  private timer: NodeJS.Timeout | undefined;
  private renewing = false;

  constructor(private readonly platform: Platform) {}

  /** Returns the release. A quick step ends before the first renewal, and so costs no write. */
  hold(delivery: Delivery, controller: AbortController): () => void {
    this.held.set(delivery, controller);
    this.timer ??= setInterval(() => void this.renew(), HEARTBEAT_MS).unref();
    return () => {
      this.held.delete(delivery);
      if (this.held.size > 0) return;
      clearInterval(this.timer);
      this.timer = undefined;
    };
  }

  stopJob(jobId: string): void {
    for (const [delivery, controller] of this.held)
      if (delivery.job_id === jobId) controller.abort(stopped());
  }

  private async renew(): Promise<void> {
    if (this.renewing) return;
    this.renewing = true;
    try {
      // This also catches a stop whose notice was lost.
      for (const jobId of await this.platform.log.leases.renew([...this.held.keys()])) this.stopJob(jobId);
    } catch (err) {
      this.platform.logger.warn({ event: 'lease.renewal_failed', err }, 'Leases could not be renewed.');
    } finally {
      this.renewing = false;
    }
  }
}

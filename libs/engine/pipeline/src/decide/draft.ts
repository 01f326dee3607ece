import { cleanJson, type JobEvent, type RecordedEvent } from '#engine/contracts';
import { evolve } from '../job/evolve.js';
import type { Job } from '../job/job.js';
import type { Definition } from '../syntax/schema.js';

/** As much of a conversation as a decision needs: its head, its latest job, and any job that the input names. */
export interface Conversation {
  id: string;
  head: number;
  latestJobId: string | null;
  jobs: ReadonlyMap<string, Job>;
}

/** All that a decision knows of the world outside the log. */
export interface Circumstances {
  now: number;
  definition(hash: string): Definition;
  /** The deliveries of this job whose workers still renew their leases. */
  leases: readonly Lease[];
}

export interface Lease {
  token: string;
  step: string;
  attempt: number;
  expiresAt: number;
}

/** The events of a decision in the making, folded as they are added so that each can build on the last. */
export class Draft {
  readonly events: RecordedEvent[] = [];
  private jobs: Map<string, Job>;
  private latestJobId: string | null;

  constructor(
    readonly before: Conversation,
    readonly world: Circumstances,
  ) {
    this.jobs = new Map(before.jobs);
    this.latestJobId = before.latestJobId;
  }

  get conversation(): Conversation {
    const { id, head } = this.before;
    return { id, head: head + this.events.length, latestJobId: this.latestJobId, jobs: this.jobs };
  }

  get latest(): JobDraft | undefined {
    return this.latestJobId === null ? undefined : this.find(this.latestJobId);
  }

  find(jobId: string): JobDraft | undefined {
    const job = this.jobs.get(jobId);
    return job && new JobDraft(this, job);
  }

  /** Takes back what `work` recorded, should it throw. */
  atomically(work: () => void): void {
    const [count, jobs, latestJobId] = [this.events.length, new Map(this.jobs), this.latestJobId];
    try {
      work();
    } catch (error) {
      [this.events.length, this.jobs, this.latestJobId] = [count, jobs, latestJobId];
      throw error;
    }
  }

  record(jobId: string, event: JobEvent): Job {
    const seq = this.before.head + this.events.length + 1;
    const recorded = {
      conversationId: this.before.id,
      seq,
      jobId,
      at: this.world.now,
      event: cleanJson(event),
    };
    const job = evolve(this.jobs.get(jobId), recorded);
    this.events.push(recorded);
    this.jobs.set(jobId, job);
    if (event.type === 'JobStarted') this.latestJobId = jobId;
    return job;
  }
}

/** The part of a draft that concerns one job. */
export class JobDraft {
  constructor(
    readonly draft: Draft,
    public job: Job,
  ) {}

  get world(): Circumstances {
    return this.draft.world;
  }

  get definition(): Definition {
    return this.world.definition(this.job.definition);
  }

  record(event: JobEvent): void {
    this.job = this.draft.record(this.job.id, event);
  }
}

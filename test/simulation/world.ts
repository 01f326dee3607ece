import { Conversations, Dispatcher, Planner, Sweeper } from '#apps/planner';
import { CairnError, type RecordedEvent, type WorkOrder } from '#engine/contracts';
import type { EventLog } from '#engine/event-log';
import { dueAt, type Conversation, type Definition, type Lease } from '#engine/pipeline';
import type { Platform } from '#engine/runtime';
import { Clock, newActor, type Actor } from './clock.js';

export const BUDGET_USD = 3;
/** Far beyond any run, so that a waiting job stays waiting unless the clock jumps there. */
export const WAIT_LIMIT_MS = 30 * 86_400_000;

type Append = Parameters<EventLog['append']>[0];

interface PlannerProcess {
  actor: Actor;
  planner: Planner;
  sweeper: Sweeper;
}

/**
 * Two real planners, with their caches, dispatchers and sweepers, on a log and a bus that are simulated
 * and that fail in every way that the real ones can.
 */
export class World {
  readonly clock: Clock;
  readonly outside = newActor();
  /** While true, messages and processes come to harm. */
  stormy = true;
  readonly log: RecordedEvent[] = [];
  /** The conversation after each commit. */
  readonly states: Conversation[] = [];
  readonly leases = new Map<string, Lease & { jobId: string }>();
  readonly due = new Map<string, number>();
  onOrder: (order: WorkOrder) => void = () => undefined;
  onCancellation: (jobId: string) => void = () => undefined;
  /** An error that no part of the system should ever meet. */
  fault: unknown;
  private readonly planners: PlannerProcess[];
  private sweepAt = Infinity;

  constructor(
    seed: number,
    readonly definitions: Record<string, Definition>,
  ) {
    this.clock = new Clock(seed);
    this.planners = [this.boot(), this.boot()];
  }

  get state() {
    return this.states.at(-1);
  }

  mishap(probability: number) {
    return this.stormy && this.clock.chance(probability);
  }

  /** Delivers a message late, twice or not at all. Now and then one is very late indeed. */
  transmit(deliver: () => void) {
    const copies = this.mishap(0.04) ? 0 : this.mishap(0.06) ? 2 : 1;
    for (let copy = 0; copy < copies; copy += 1) {
      this.clock.after(
        this.mishap(0.06) ? this.clock.upTo(12_000) : this.clock.upTo(20),
        this.outside,
        deliver,
      );
    }
  }

  /** A request to either planner. It gives nothing when the request or its reply is lost. */
  ask<T>(asker: Actor, request: (planner: Planner) => Promise<T>) {
    return new Promise<T | CairnError | undefined>((resolve) => {
      const reply = (value: T | CairnError | undefined) => this.clock.after(1, asker, () => resolve(value));
      this.clock.after(3000, asker, () => resolve(undefined));
      this.transmit(() => {
        const { actor, planner } = this.clock.pick(this.planners);
        const refused = (error: unknown) => {
          if (error instanceof CairnError) return error;
          this.unlessOutage(error);
          return undefined;
        };
        this.clock.after(
          0,
          actor,
          () =>
            void request(planner)
              .catch(refused)
              .then((value) => this.mishap(0.04) || reply(value)),
        );
      });
    });
  }

  private unlessOutage(error: unknown) {
    if (error !== OUTAGE) this.fault ??= error;
  }

  private boot(): PlannerProcess {
    const actor = newActor(this.mishap(0.3) ? this.clock.upTo(4000) - 2000 : 0);
    const crash = () => {
      actor.alive = false;
      this.planners[this.planners.findIndex((process) => process.actor === actor)] = this.boot();
    };
    /** A query takes effect at one moment, and its answer arrives at a later one. */
    const query = async <T>(work: () => T, crashes = 0) => {
      if (this.mishap(crashes)) crash();
      const { clock } = this;
      const answer = await clock.sleep(clock.upTo(5), actor).then(work);
      if (this.mishap(crashes)) crash();
      await clock.sleep(clock.upTo(5), actor);
      if (this.mishap(crashes)) throw OUTAGE;
      return answer;
    };
    const platform = {
      settings: { jobBudgetUsd: BUDGET_USD, waitLimitMs: WAIT_LIMIT_MS },
      logger: { warn: ({ err }: { err?: unknown }) => err && this.unlessOutage(err) },
      bus: {
        enqueue: (_queue: unknown, order: WorkOrder) => {
          this.transmit(() => this.onOrder(order));
          return Promise.resolve();
        },
        fitsInReply: () => true,
        publish: (_topic: unknown, { job_id: id }: { job_id?: string }) =>
          id && this.transmit(() => this.onCancellation(id)),
      },
      log: {
        append: (append: Append) => query(() => this.commit(append), 0.02),
        definitions: { get: (name: string) => Promise.resolve(this.definitions[name]) },
        read: {
          conversation: () => query(() => this.latestOnly()),
          eventsAfter: (_id: string, seq: number) => query(() => this.log.slice(seq)),
          job: (id: string) => query(() => this.state?.jobs.get(id)),
          heads: () => query(() => [{ head: this.state?.head }]),
        },
        uptime: { mark: (now: number) => Promise.resolve([{ from: 0, to: now }]) },
        leases: {
          live: (jobId: string) =>
            query(() =>
              [...this.leases.values()].filter(
                (lease) => lease.jobId === jobId && lease.expiresAt > this.clock.now,
              ),
            ),
          dropExpired: () => Promise.resolve(),
        },
        index: {
          claimDue: (now: number, until: number) => query(() => this.claim(now, until), 0.02),
          postpone: (id: string, lastSeq: number, at: number | null) =>
            query(() => this.state?.jobs.get(id)?.lastSeq === lastSeq && this.setDue(id, at)),
        },
      },
    } as unknown as Platform;

    const dispatcher = new Dispatcher(platform);
    const conversations = new Conversations(
      platform,
      dispatcher,
      { committed: () => undefined } as never,
      { enabled: false } as never,
    );
    const planner = new Planner(platform, conversations, dispatcher);
    Object.assign(planner, { current: new Map(Object.keys(this.definitions).map((name) => [name, name])) });
    return { actor, planner, sweeper: new Sweeper(platform, conversations, dispatcher) };
  }

  private commit({ after, events }: Append) {
    if (after.head - events.length !== this.log.length) return false;
    this.log.push(...events);
    const touched = [...after.jobs].filter(([id]) => events.some(({ jobId }) => jobId === id));
    this.states.push({ ...after, jobs: new Map([...(this.state?.jobs ?? []), ...touched]) });
    for (const [id, job] of touched) this.setDue(id, dueAt(job));
    return true;
  }

  private latestOnly() {
    const { state } = this;
    return (
      state && {
        ...state,
        owner: 'ada',
        jobs: new Map([...state.jobs].filter(([id]) => id === state.latestJobId)),
      }
    );
  }

  private claim(now: number, until: number) {
    const overdue = [...this.due].filter(([, at]) => at <= now).map(([id]) => id);
    for (const id of overdue) this.setDue(id, until);
    return overdue.map((id) => ({ id, conversationId: 'c' }));
  }

  private setDue(jobId: string, at: number | null) {
    if (at === null) this.due.delete(jobId);
    else this.due.set(jobId, at);
    this.planSweep();
  }

  /** The real sweeper polls. Here it is woken only when there is something to find, which is much quicker. */
  planSweep() {
    const { clock } = this;
    const at = Math.max(Math.min(...this.due.values()), clock.now) + 400;
    if (at >= this.sweepAt || at > clock.now + WAIT_LIMIT_MS / 2) return;
    this.sweepAt = at;
    clock.after(at - clock.now, this.outside, () => {
      if (this.sweepAt !== at) return;
      this.sweepAt = Infinity;
      if (Math.min(...this.due.values()) <= clock.now) {
        const { actor, sweeper } = clock.pick(this.planners);
        clock.after(
          0,
          actor,
          () => void sweeper.sweepOnce().catch((error: unknown) => this.unlessOutage(error)),
        );
      }
      this.planSweep();
    });
  }
}

const OUTAGE = new Error('The connection to the database broke.');

import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { CairnError, conversationNotFound, isWorking } from '#engine/contracts';
import type { OwnedConversation } from '#engine/event-log';
import { Draft, evolve, unreadReply, type Circumstances, type Definition } from '#engine/pipeline';
import { Platform } from '#engine/runtime';
import { Dispatcher } from './dispatcher.js';
import { Observer } from './observer.js';
import { Webhooks } from './webhooks.js';

/** What a decision is about, and so what must be read before it. */
export interface Matter {
  conversationId: string;
  /** When set, a conversation of anyone else's is not found. */
  owner?: string;
  isNew?: boolean;
  /** Jobs that the decision names, beside the latest. */
  jobIds?: (string | undefined)[];
  definition?: string;
  leasesOf?: string | undefined;
  artifactIds?: string[];
  maxWorkingJobs?: number | undefined;
}

const MAX_CONFLICTS = 20;

/** Reads a conversation, lets a pure function decide, appends the events, and announces them. */
@Injectable()
export class Conversations {
  /** Only conversations at work: a waiting job holds no memory. The append's expected head validates an entry. */
  private readonly cache = new LRUCache<string, OwnedConversation>({ max: 5000, ttl: 600_000 });
  /** Decisions on one conversation queue here, which spares this planner conflicts with itself. */
  private readonly turns = new Map<string, Promise<unknown>>();

  constructor(
    private readonly platform: Platform,
    private readonly dispatcher: Dispatcher,
    private readonly observer: Observer,
    private readonly webhooks: Webhooks,
  ) {}

  decide<T>(matter: Matter, decision: (draft: Draft) => T): Promise<T> {
    const id = matter.conversationId;
    const decided = (this.turns.get(id) ?? Promise.resolve()).then(() =>
      this.decideUntilItStands(matter, decision),
    );
    const turn: Promise<unknown> = decided
      .catch(() => undefined)
      .finally(() => this.turns.get(id) === turn && this.turns.delete(id));
    this.turns.set(id, turn);
    return decided;
  }

  forget(id: string): void {
    this.cache.delete(id);
  }

  private async decideUntilItStands<T>(matter: Matter, decision: (draft: Draft) => T): Promise<T> {
    const { conversationId: id, owner, isNew, artifactIds } = matter;
    const { log, settings } = this.platform;
    let outdated: OwnedConversation | undefined;
    for (let conflicts = 0; conflicts < MAX_CONFLICTS; conflicts += 1) {
      const cached = this.cache.get(id);
      // Put back only after a sure outcome, so a failed or ambiguous commit leaves nothing behind.
      this.cache.delete(id);
      const before =
        cached ??
        (isNew && owner !== undefined && conflicts === 0
          ? unborn(id, owner)
          : ((await this.caughtUp(outdated)) ?? (await log.read.conversation(id))));
      if (!before || (owner !== undefined && before.owner !== owner)) throw conversationNotFound(id);
      outdated = before;
      const draft = await this.openDraft(before, matter);

      let value: T;
      try {
        value = decision(draft);
      } catch (error) {
        // The head validates only appends. A refusal, like a no-op below, has to look at it.
        if (cached && !(await this.isCurrent(cached))) continue;
        throw error;
      }
      const { events, conversation: after } = draft;
      const notifyOf = this.webhooks.enabled
        ? [...after.jobs.values()].filter((job) => job.status !== draft.before.jobs.get(job.id)?.status)
        : [];
      const replied = draft.before.jobs.get(before.latestJobId ?? '');
      const startsJob = after.latestJobId !== before.latestJobId;
      const maxWorkingJobs =
        matter.maxWorkingJobs ?? (startsJob && replied ? unreadReply(replied)?.max_working_jobs : undefined);
      const stands =
        events.length === 0
          ? !cached || (await this.isCurrent(cached))
          : await log.append({
              owner: before.owner,
              after,
              events,
              artifactIds,
              maxWorkingJobs,
              notifyOf,
              dailyBudgetUsd: settings.dailyBudgetUsd,
              keyDailyBudgetUsd: settings.keyDailyBudgetUsd,
              totalDailyBudgetUsd: settings.totalDailyBudgetUsd,
            });
      if (!stands) continue;

      const latest = draft.latest?.job;
      if (latest && isWorking(latest.status)) {
        this.cache.set(id, { ...after, owner: before.owner, jobs: new Map([[latest.id, latest]]) });
      }
      if (events.length > 0) {
        this.dispatcher.announce(draft);
        this.observer.committed(draft);
      }
      return value;
    }
    throw new CairnError('service_error', 'The conversation is changing too quickly. Try again.');
  }

  private async openDraft(
    conversation: OwnedConversation,
    { jobIds = [], definition, leasesOf }: Matter,
  ): Promise<Draft> {
    const { log } = this.platform;
    const jobs = new Map(conversation.jobs);
    const latest = jobs.get(conversation.latestJobId ?? '');
    const reply = latest && unreadReply(latest);
    for (const jobId of conversation.head > 0 ? [...jobIds, reply?.input.version_id ?? undefined] : []) {
      const job = jobId === undefined || jobs.has(jobId) ? undefined : await log.read.job(jobId);
      if (job?.conversationId === conversation.id) jobs.set(job.id, job);
    }
    const definitions = new Map<string, Definition>();
    for (const hash of [definition, reply?.definition, ...[...jobs.values()].map((job) => job.definition)]) {
      if (hash !== undefined) definitions.set(hash, await log.definitions.get(hash));
    }
    const world: Circumstances = {
      leases: leasesOf === undefined ? [] : await log.leases.live(leasesOf),
      // A planner whose clock is behind must not date an event before the one that it follows.
      now: Math.max(Date.now(), ...[...jobs.values()].map((job) => job.updatedAt)),
      definition(hash) {
        const found = definitions.get(hash);
        if (!found) throw new Error(`The definition ${hash} was not loaded for this decision.`);
        return found;
      },
    };
    return new Draft({ ...conversation, jobs }, world);
  }

  /**
   * Adds what another planner has written since. With a long list the planners take turns at one job, and none may
   * have to read it from its start each time.
   */
  private async caughtUp(outdated: OwnedConversation | undefined): Promise<OwnedConversation | undefined> {
    const job = outdated?.jobs.get(outdated.latestJobId ?? '');
    if (!outdated || !job) return undefined;
    const events = await this.platform.log.read.eventsAfter(outdated.id, outdated.head);
    if (events.length === 0 || events.some(({ jobId }) => jobId !== job.id)) return undefined;
    const latest = events.reduce(evolve, job);
    return { ...outdated, head: latest.lastSeq, jobs: new Map([[job.id, latest]]) };
  }

  private async isCurrent({ id, head }: OwnedConversation): Promise<boolean> {
    const [stored] = await this.platform.log.read.heads([id]);
    return stored?.head === head;
  }
}

const unborn = (id: string, owner: string): OwnedConversation => ({
  id,
  owner,
  head: 0,
  latestJobId: null,
  jobs: new Map(),
});

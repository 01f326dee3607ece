import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import {
  jobNotFound,
  type ConversationsQuery,
  type ConversationView,
  type History,
  type JobsQuery,
  type JobView,
  type Page,
} from '#engine/contracts';
import type { JobFilter } from '#engine/event-log';
import { foldAll, jobViewOf, titleOf, type Job } from '#engine/pipeline';
import { Platform } from '#engine/runtime';
import { Signer } from '../access/signer.js';
import type { Holdings } from '../dialogue/dialogue.js';
import type { Caller } from '../http/caller.js';
import { decodePageCursor, encodePageCursor, MAX_TIME_MS } from '../http/page-cursor.js';
import { Feed } from '../stream/feed.js';
import { hasResult, wasInterrupted } from './standing.js';

/** How many failed edits and resumes in a row are looked past. */
const MAX_HOPS = 50;

const pageKey = z.object({ id: z.uuid(), createdAt: z.int().min(0).max(MAX_TIME_MS) });

/** The `Cairn-User` whose job it is, if this caller acts for that user. */
const userOf = ({ owner, delegate }: Caller, job: Job): string | undefined =>
  delegate && job.owner.startsWith(`${owner}/`) ? job.owner.slice(owner.length + 1) : undefined;

/** Reads jobs for people. Anyone else's job is not found, unless an operator asks, or a delegate views its user's. */
@Injectable()
export class Jobs {
  constructor(
    private readonly platform: Platform,
    private readonly feed: Feed,
    private readonly signer: Signer,
  ) {}

  async find({ owner, operator }: Caller, id: string): Promise<Job> {
    const job = await this.platform.log.read.job(id);
    if (!job || (job.owner !== owner && !operator)) throw jobNotFound(id);
    return job;
  }

  /** For a request that builds on earlier work. Files are kept by owner, so not even an operator can use another's. */
  holdingsOf(caller: Caller): Holdings {
    return {
      job: (id) => this.find({ ...caller, operator: false }, id),
      artifact: (id) => this.platform.log.artifacts.open(caller.owner, id),
    };
  }

  /** Also finds the job of a user that the caller acts for. */
  async findVisible(caller: Caller, id: string): Promise<Job> {
    const job = await this.platform.log.read.job(id);
    if (!job || (job.owner !== caller.owner && !caller.operator && userOf(caller, job) === undefined))
      throw jobNotFound(id);
    return job;
  }

  async view(caller: Caller, id: string): Promise<JobView> {
    return this.viewOf(caller, await this.findVisible(caller, id));
  }

  /** Newest first. */
  async list(caller: Caller, query: JobsQuery): Promise<Page<JobView>> {
    const { status, pipeline, conversation_id: conversationId, id: idEnding, user } = query;
    const metadata = Object.entries(query).flatMap(([name, value]) => {
      const key = /^metadata(?:\.(.+)|\[(.+)\])$/s.exec(name);
      return key ? [[key[1] ?? key[2] ?? '', String(value)] as const] : [];
    });
    const visible = caller.operator
      ? {}
      : caller.delegate
        ? { account: caller.owner }
        : { owner: caller.owner };
    const filter = {
      status,
      pipeline,
      conversationId,
      idEnding,
      user,
      metadata: Object.fromEntries(metadata),
    };
    return this.page(caller, { ...filter, ...visible }, query);
  }

  /** Only the caller's own, even for an operator, since nobody can go on with another's. */
  async conversations(caller: Caller, query: ConversationsQuery): Promise<Page<ConversationView>> {
    const { index, read } = this.platform.log;
    const words = query.q?.match(/\S+/g) ?? [];
    const { items, next_cursor } = await this.page(
      caller,
      { owner: caller.owner, latest: true, words },
      query,
    );
    const firsts = await read.jobs(await index.firstJobsOf(items.map((job) => job.conversation_id)));
    const titles = new Map(firsts.map((job) => [job.conversationId, titleOf(job)]));
    return {
      items: items.map(({ conversation_id, job_id, pipeline, status, updated_at, title, result }) => ({
        ...{ conversation_id, job_id, pipeline, status, updated_at },
        title: titles.get(conversation_id) ?? title,
        preview: result?.artifacts.find(({ media_type: type }) => type.startsWith('image/')) ?? null,
      })),
      next_cursor,
    };
  }

  async history(caller: Caller, conversationId: string): Promise<History> {
    await this.feed.headOf(caller, conversationId);
    const events = await this.platform.log.read.eventsAfter(conversationId, 0);
    return {
      messages: (await this.feed.framesOf(events)).filter((frame) => frame.type === 'message'),
      jobs: await Promise.all(foldAll(events).map((job) => this.viewOf(caller, job))),
    };
  }

  /** The last good version behind a job: its own result, or the one that its edit started from. */
  async versionBehind(latest: Job): Promise<Job | undefined> {
    const { index, read } = this.platform.log;
    let job: Job | undefined = latest;
    for (let hops = 0; job && hops < MAX_HOPS; hops += 1) {
      if (hasResult(job)) return job;
      job = job.parentJobId === null ? undefined : await read.job(job.parentJobId);
    }
    // An interrupted request is itself what a reply is about. A refused one is as if it had not been made.
    if (wasInterrupted(latest)) return undefined;
    const filter = {
      conversationId: latest.conversationId,
      pipeline: latest.pipeline,
      presented: true,
    } as const;
    const [key] = await index.find(filter, { order: 'newest_first', limit: 1 });
    return key && read.job(key.id);
  }

  private async page(
    caller: Caller,
    filter: JobFilter,
    { limit, cursor }: Pick<JobsQuery, 'limit' | 'cursor'>,
  ): Promise<Page<JobView>> {
    const { index, read } = this.platform.log;
    const after = decodePageCursor(cursor, pageKey);
    const keys = await index.find(filter, { order: 'newest_first', after, limit: limit + 1 });
    const page = keys.slice(0, limit);
    const jobs = await read.jobs(page.map(({ id }) => id));
    return {
      items: await Promise.all(jobs.map((job) => this.viewOf(caller, job))),
      next_cursor: keys.length > limit ? encodePageCursor(pageKey.parse(page.at(-1))) : null,
    };
  }

  private async viewOf(caller: Caller, job: Job): Promise<JobView> {
    const view = jobViewOf(job, await this.platform.log.definitions.get(job.definition));
    if (caller.operator && job.owner !== caller.owner) view.owner = job.owner;
    const user = userOf(caller, job);
    // The files are the user's, so their links are signed as that user.
    return user === undefined
      ? this.signer.job(caller, view)
      : this.signer.job({ ...caller, owner: job.owner }, { ...view, user });
  }
}

import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { jobNotFound, type History, type JobsQuery, type JobView, type Page } from '#engine/contracts';
import { foldAll, jobViewOf, type Job } from '#engine/pipeline';
import { Platform } from '#engine/runtime';
import { Signer } from '../access/signer.js';
import type { Caller } from '../http/caller.js';
import { decodePageCursor, encodePageCursor, MAX_TIME_MS } from '../http/page-cursor.js';
import { Feed } from '../stream/feed.js';

const pageKey = z.object({ id: z.uuid(), createdAt: z.int().min(0).max(MAX_TIME_MS) });

/** Reads jobs for people. Anyone else's job is not found, unless an operator asks. */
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

  async view(caller: Caller, id: string): Promise<JobView> {
    return this.viewOf(caller, await this.find(caller, id));
  }

  /** Newest first. */
  async list(caller: Caller, query: JobsQuery): Promise<Page<JobView>> {
    const { index, read } = this.platform.log;
    const { status, pipeline, conversation_id: conversationId, limit, cursor } = query;
    const metadata = Object.entries(query).flatMap(([name, value]) => {
      const key = /^metadata(?:\.(.+)|\[(.+)\])$/s.exec(name);
      return key ? [[key[1] ?? key[2] ?? '', String(value)] as const] : [];
    });
    const keys = await index.find(
      {
        owner: caller.operator ? undefined : caller.owner,
        status,
        pipeline,
        conversationId,
        metadata: Object.fromEntries(metadata),
      },
      { order: 'newest_first', after: decodePageCursor(cursor, pageKey), limit: limit + 1 },
    );
    const page = keys.slice(0, limit);
    const jobs = await read.jobs(page.map(({ id }) => id));
    return {
      items: await Promise.all(jobs.map((job) => this.viewOf(caller, job))),
      next_cursor: keys.length > limit ? encodePageCursor(pageKey.parse(page.at(-1))) : null,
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

  /** The last jobs that presented a result in a job's conversation, oldest first. */
  async presentedIn(latest: Job, limit: number): Promise<Job[]> {
    if (limit === 1 && latest.presented) return [latest];
    const { index, read } = this.platform.log;
    const filter = {
      conversationId: latest.conversationId,
      pipeline: latest.pipeline,
      presented: true,
    } as const;
    const keys = await index.find(filter, { order: 'newest_first', limit });
    return read.jobs(keys.map(({ id }) => id).reverse());
  }

  private async viewOf(caller: Caller, job: Job): Promise<JobView> {
    return this.signer.job(caller, jobViewOf(job, await this.platform.log.definitions.get(job.definition)));
  }
}

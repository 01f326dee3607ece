import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { severityRank, type CheckpointsQuery, type CheckpointView, type Page } from '#engine/contracts';
import type { JobKey } from '#engine/event-log';
import { isoTime } from '#engine/pipeline';
import { Platform } from '#engine/runtime';
import type { Caller } from '../http/caller.js';
import { decodePageCursor, encodePageCursor } from '../http/page-cursor.js';
import { Jobs } from '../jobs/jobs.js';
import { Feed } from '../stream/feed.js';
import { matches, sinceMs } from './filter.js';

const JOBS_PER_READ = 20;
/** A search that finds little stops here, and its cursor goes on from there. */
const MAX_JOBS_PER_PAGE = 1000;

/** Time, then job, then place in the stream: it sorts as a string. */
const sortKey = z
  .string()
  .regex(/^\d{4}-\d\d-\d\dT[\d:.]+Z/)
  .refine((key) => !Number.isNaN(timeOf(key)));
const timeOf = (key: string): number => Date.parse(key.slice(0, key.indexOf('Z') + 1));

/** Finds checkpoints. They are stored nowhere: the index finds the jobs, and each job's events are told again. */
@Injectable()
export class CheckpointSearch {
  constructor(
    private readonly platform: Platform,
    private readonly feed: Feed,
    private readonly jobs: Jobs,
  ) {}

  async find(caller: Caller, query: CheckpointsQuery): Promise<Page<CheckpointView>> {
    const { index, read } = this.platform.log;
    const { job_id: id, severity, limit } = query;
    const after = decodePageCursor(query.cursor, sortKey) ?? '';
    const from = Math.max(sinceMs(query.since, Date.now()), after ? timeOf(after) : 0);
    const filter = {
      owner: caller.operator ? undefined : caller.owner,
      id,
      updatedSince: from,
      minGravity: severity && severityRank(severity),
    };

    let found: { key: string; checkpoint: CheckpointView }[] = [];
    let last: JobKey | undefined;
    for (let scanned = 0; ;) {
      const keys = await index.find(filter, { order: 'oldest_first', after: last, limit: JOBS_PER_READ });
      for (const frame of await this.feed.framesOf(await read.eventsOfJobs(keys.map((key) => key.id)))) {
        if (frame.type !== 'checkpoint') continue;
        const { type, cursor, ...checkpoint } = frame;
        const key = `${frame.at} ${frame.job_id} ${cursor}`;
        if (key > after && Date.parse(frame.at) >= from && matches(query, checkpoint))
          found.push({ key, checkpoint });
      }
      found = found.sort((a, b) => (a.key < b.key ? -1 : 1)).slice(0, limit + 1);
      last = keys.at(-1);
      scanned += keys.length;

      // Jobs come in the order that they began, so those not yet read have no checkpoint before this.
      const horizon = last && keys.length === JOBS_PER_READ ? isoTime(last.createdAt) : undefined;
      const sure = horizon === undefined ? found : found.filter(({ key }) => key < horizon);
      const pause = horizon !== undefined && scanned >= MAX_JOBS_PER_PAGE && horizon > isoTime(from);
      if (horizon !== undefined && sure.length <= limit && !pause) continue;

      if (id !== undefined && scanned === 0) await this.jobs.find(caller, id);
      const next = sure.length > limit ? sure[limit - 1]?.key : horizon;
      return {
        items: sure.slice(0, limit).map(({ checkpoint }) => checkpoint),
        next_cursor: next === undefined ? null : encodePageCursor(next),
      };
    }
  }
}

import type { Fields, RecordedEvent } from '#engine/contracts';
import { dueAt, gravityOf, isoTime, type Job } from '#engine/pipeline';

/** What finds a job. Everything else about it is folded from its events when it is read. */
export function jobRow(job: Job, events: readonly RecordedEvent[]): Fields {
  const due = dueAt(job);
  return {
    id: job.id,
    conversation_id: job.conversationId,
    created_at: isoTime(job.createdAt),
    updated_at: isoTime(job.updatedAt),
    due_at: due === null ? null : isoTime(due),
    first_seq: job.firstSeq,
    last_seq: job.lastSeq,
    gravity: Math.max(0, ...events.filter(({ jobId }) => jobId === job.id).map(gravityOf)),
    presented: job.presented,
    owner: job.owner,
    pipeline: job.pipeline,
    status: job.status,
    metadata: job.metadata,
  };
}

/** Writes the {@link jobRow}s in a JSON parameter. */
export const upsertJobs = (parameter: string, condition = 'true'): string => `
  INSERT INTO jobs SELECT * FROM json_populate_recordset(NULL::jobs, ${parameter}::json) WHERE ${condition}
  ON CONFLICT (id) DO UPDATE SET
    updated_at = excluded.updated_at, due_at = excluded.due_at, last_seq = excluded.last_seq,
    gravity = greatest(jobs.gravity, excluded.gravity), presented = excluded.presented, status = excluded.status`;

export interface IdempotencyRow {
  owner: string;
  key: string;
  body_hash: string;
  conversation_id: string;
  job_id: string;
  /** The event that records the request. */
  seq: number;
}

export function idempotencyRows(owner: string, events: readonly RecordedEvent[]): IdempotencyRow[] {
  return events.flatMap(({ event, conversationId, jobId, seq }) => {
    const keyed = 'request' in event ? event.request?.idempotency : undefined;
    return keyed ? [{ owner, ...keyed, conversation_id: conversationId, job_id: jobId, seq }] : [];
  });
}

/** Writes the {@link idempotencyRows} in its JSON parameter. */
export const INSERT_IDEMPOTENCY_KEYS =
  'INSERT INTO idempotency_keys SELECT * FROM json_populate_recordset(NULL::idempotency_keys, $1::json)';

import { setImmediate as nextTurn } from 'node:timers/promises';
import { CairnError, EVENT_VERSION, type RecordedEvent } from '#contracts';
import { isoTime, type Conversation, type Job } from '#pipeline';
import { queryPrepared, sqlState, type Database, type Sql } from '../database/database.js';
import { idempotencyEntity } from '../database/entities.js';
import { idempotencyRows, jobRow, upsertJobs } from '../projections/rows.js';
import { referToArtifacts } from '../stores/artifacts.js';
import { recordSpend, spendRows } from '../stores/spend.js';

export interface Append {
  owner: string;
  /** The conversation once these events are in it. */
  after: Conversation;
  events: readonly RecordedEvent[];
  /** Uploads that the conversation now refers to. */
  artifactIds?: readonly string[] | undefined;
  dailyBudgetUsd: number;
  /** For an append that starts a job: how many of its owner's may then be at work. */
  maxWorkingJobs?: number | undefined;
  /** Jobs whose new status is owed to the webhook. */
  notifyOf?: readonly Job[];
}

interface Queued {
  append: Append;
  resolve: (won: boolean) => void;
  reject: (error: unknown) => void;
}

const MAX_BATCH = 256;

// Heads are locked in the order of their ids, so that two batches cannot deadlock. A conversation
// whose head has moved drops out of `won`, and the others commit without it.
const APPEND = `
  WITH wanted AS (
    SELECT * FROM json_to_recordset($1::json)
      AS (id uuid, owner text, expected integer, head integer, latest_job_id uuid, latest_job_seq integer)
  ), won AS (
    INSERT INTO conversations AS c (id, owner, head, latest_job_id, latest_job_seq)
    SELECT id, owner, head, latest_job_id, latest_job_seq FROM wanted ORDER BY id
    ON CONFLICT (id) DO UPDATE
      SET head = excluded.head, latest_job_id = excluded.latest_job_id, latest_job_seq = excluded.latest_job_seq
      WHERE NOT c.erased AND c.head = (SELECT expected FROM wanted WHERE wanted.id = c.id)
    RETURNING id
  ), logged AS (
    INSERT INTO events SELECT * FROM json_populate_recordset(NULL::events, $2::json)
    WHERE conversation_id IN (SELECT id FROM won)
  ), owed AS (
    INSERT INTO webhook_deliveries (conversation_id, seq, job_id)
    SELECT * FROM json_to_recordset($4::json) AS (conversation_id uuid, seq integer, job_id uuid)
    WHERE conversation_id IN (SELECT id FROM won)
  ), projected AS (${upsertJobs('$3', 'conversation_id IN (SELECT id FROM won)')})
  SELECT id FROM won`;

/** Appends events with their projections. Appends that arrive while one commits share the next commit. */
export class LogWriter {
  private queue: Queued[] = [];
  private flushing = false;

  constructor(private readonly database: Database) {}

  /** False when another writer was first: read the conversation again, and decide again. */
  append(append: Append): Promise<boolean> {
    const keys = idempotencyRows(append.owner, append.events);
    const spend = spendRows(append.after, append.events);
    const artifactIds = append.artifactIds ?? [];
    const { owner, maxWorkingJobs } = append;
    if (keys.length + spend.length + artifactIds.length === 0 && maxWorkingJobs === undefined)
      return this.enqueue(append);

    // These rules span conversations and can refuse, so such an append has a transaction to itself.
    return this.database.transaction(async (sql) => {
      if (!(await write(sql, [append])).has(append.after.id)) return false;
      if (keys.length > 0) await sql.insert(idempotencyEntity, keys).catch(refuseUsedKey);
      if (maxWorkingJobs !== undefined) await limitWorkingJobs(sql, owner, maxWorkingJobs);
      await referToArtifacts(sql, owner, append.after.id, artifactIds);
      await recordSpend(sql, owner, spend, append.dailyBudgetUsd);
      return true;
    });
  }

  private enqueue(append: Append): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.queue.push({ append, resolve, reject });
      if (this.flushing) return;
      this.flushing = true;
      setImmediate(() => void this.flush());
    });
  }

  private async flush(): Promise<void> {
    while (this.queue.length > 0) {
      const batch = new Map<string, Queued>();
      this.queue = this.queue.filter((queued) => {
        // One statement cannot move a head twice.
        const waits = batch.size >= MAX_BATCH || batch.has(queued.append.after.id);
        if (!waits) batch.set(queued.append.after.id, queued);
        return waits;
      });
      await this.commit([...batch.values()]);
      // What that commit set off has its turn first, and so shares the next.
      if (this.queue.length > 0) await nextTurn();
    }
    this.flushing = false;
  }

  private async commit(batch: Queued[]): Promise<void> {
    try {
      const won = await write(
        this.database.sql,
        batch.map(({ append }) => append),
      );
      for (const { append, resolve } of batch) resolve(won.has(append.after.id));
    } catch (error) {
      // Bad data or a deadlock has certainly rolled back, and need not fail the rest of the batch.
      const rolledBack = /^(22|23|40|54)/.test(sqlState(error) ?? '');
      if (rolledBack && batch.length > 1) for (const queued of batch) await this.commit([queued]);
      else for (const { reject } of batch) reject(error);
    }
  }
}

async function write(sql: Sql, appends: Append[]): Promise<Set<string>> {
  const heads = appends.map(({ owner, after: { id, head, latestJobId, jobs }, events }) => ({
    id,
    owner,
    head,
    expected: head - events.length,
    latest_job_id: latestJobId,
    latest_job_seq: jobs.get(latestJobId ?? '')?.firstSeq,
  }));
  const events = appends.flatMap((append) => append.events.map(eventRow));
  const jobs = appends.flatMap(({ after, events }) =>
    [...after.jobs.values()]
      .filter((job) => events.some(({ jobId }) => jobId === job.id))
      .map((job) => jobRow(job, events)),
  );
  const owed = appends.flatMap(({ notifyOf = [] }) =>
    notifyOf.map((job) => ({ conversation_id: job.conversationId, seq: job.lastSeq, job_id: job.id })),
  );
  const won = await queryPrepared<{ id: string }>(
    sql,
    'append',
    APPEND,
    [heads, events, jobs, owed].map((rows) => JSON.stringify(rows)),
  );
  return new Set(won.map(({ id }) => id));
}

function eventRow({ conversationId, seq, jobId, at, event: { type, ...data } }: RecordedEvent): object {
  return {
    conversation_id: conversationId,
    job_id: jobId,
    at: isoTime(at),
    seq,
    version: EVENT_VERSION,
    type,
    data,
  };
}

async function limitWorkingJobs(sql: Sql, owner: string, limit: number): Promise<void> {
  // One owner's starts queue here, so that each counts those before it.
  await sql.query('SELECT pg_advisory_xact_lock(2, hashtext($1))', [owner]);
  const [{ working }] = await sql.query<[{ working: number }]>(
    `SELECT count(*)::integer AS working FROM jobs WHERE owner = $1 AND status IN ('PLANNING', 'GENERATING')`,
    [owner],
  );
  if (working > limit)
    throw new CairnError(
      'too_many_jobs',
      `The limit is ${limit} jobs at work at once. Wait for one to finish.`,
    );
}

function refuseUsedKey(error: unknown): never {
  if (sqlState(error) !== '23505') throw error;
  throw new CairnError(
    'idempotency_key_reused',
    'That Idempotency-Key was used for another request. Use a new key.',
  );
}

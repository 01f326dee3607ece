import { validate as isUuid } from 'uuid';
import type { JobStatus } from '#engine/contracts';
import { isoTime } from '#engine/pipeline';
import type { Database } from '../database/database.js';
import { SharedLookup } from '../database/shared-lookup.js';
import { ACCOUNT } from '../stores/spend.js';
import type { IdempotencyRow } from './rows.js';

export interface JobKey {
  id: string;
  conversationId: string;
  createdAt: number;
}

export interface JobFilter {
  owner?: string | undefined;
  /** This owner, and the users whom it acts for. */
  account?: string | undefined;
  id?: string | undefined;
  conversationId?: string | undefined;
  /** Of the job's id or its conversation's. */
  idEnding?: string | undefined;
  /** An owner in full, a key's name, or the name of a user that a key acts for. */
  user?: string | undefined;
  /** Only the last job of each conversation. */
  latest?: true;
  /** The person has used each of them somewhere in the job's conversation. */
  words?: string[];
  status?: JobStatus | undefined;
  pipeline?: string | undefined;
  /** Compared as text, since a query string has no numbers. */
  metadata?: Record<string, string>;
  presented?: true;
  updatedSince?: number | undefined;
  minGravity?: number | undefined;
}

export interface JobPaging {
  order: 'oldest_first' | 'newest_first';
  after?: Pick<JobKey, 'id' | 'createdAt'> | undefined;
  limit: number;
}

const IS_LATEST = `NOT EXISTS (
  SELECT FROM jobs later WHERE later.conversation_id = jobs.conversation_id AND later.first_seq > jobs.first_seq)`;

const endsWith = (ending: string): string =>
  `${ending} IN (right(id::text, length(${ending})), right(conversation_id::text, length(${ending})))`;

const belongsTo = (user: string): string =>
  `(${user} IN (owner, substring(owner FROM '/(.*)')) OR ${ACCOUNT} IN (${user}, 'key:' || ${user}))`;

/** No index holds people's words, so this reads the requests of each conversation that the other tests leave. */
const mentions = (words: string): string => `(
  SELECT bool_and(strpos(said, lower(word)) > 0) FROM unnest(${words}::text[]) word, (
    SELECT lower(string_agg(concat_ws(' ', data #>> '{input,message}', data #>> '{request,message}',
             jsonb_path_query_array((data #> '{input,context}')::jsonb, '$.*')), ' ')) AS said
    FROM events WHERE events.conversation_id = jobs.conversation_id
      AND type IN ('JobStarted', 'QuestionAnswered', 'ReplyReceived')) requests)`;

/** Finds jobs through the projections. */
export class JobIndex {
  private readonly requests: SharedLookup<[owner: string, key: string], IdempotencyRow>;
  private readonly presenting: SharedLookup<[id: string, owner: string], { pipeline: string }>;

  constructor(private readonly database: Database) {
    this.requests = new SharedLookup(
      database,
      'find request',
      'SELECT * FROM idempotency_keys k WHERE k.owner = wanted.key->>0 AND k.key = wanted.key->>1',
    );
    this.presenting = new SharedLookup(
      database,
      'find presenting',
      `SELECT j.pipeline FROM conversations c JOIN jobs j ON j.id = c.latest_job_id
       WHERE c.id = (wanted.key->>0)::uuid AND c.owner = wanted.key->>1 AND j.status = 'AWAITING_CONFIRMATION'`,
    );
  }

  async find(filter: JobFilter, { order, after, limit }: JobPaging): Promise<JobKey[]> {
    if ([filter.id, filter.conversationId].some((id) => id !== undefined && !isUuid(id))) return [];
    const parameters: unknown[] = [];
    const bind = (value: unknown): string => `$${parameters.push(value)}`;
    const comparisons = {
      'owner =': filter.owner,
      [`${ACCOUNT} =`]: filter.account,
      'id =': filter.id,
      'conversation_id =': filter.conversationId,
      'status =': filter.status,
      'pipeline =': filter.pipeline,
      'presented =': filter.presented,
      'gravity >=': filter.minGravity,
      'updated_at >=': filter.updatedSince === undefined ? undefined : isoTime(filter.updatedSince),
    };
    const [beyond, direction] = order === 'oldest_first' ? ['>', 'ASC'] : ['<', 'DESC'];
    const conditions = [
      ...Object.entries(comparisons).flatMap(([test, value]) =>
        value === undefined ? [] : `${test} ${bind(value)}`,
      ),
      ...Object.entries(filter.metadata ?? {}).map(
        ([key, value]) => `metadata ->> ${bind(key)} = ${bind(value)}`,
      ),
      ...(filter.idEnding === undefined ? [] : [endsWith(`${bind(filter.idEnding)}::text`)]),
      ...(filter.user === undefined ? [] : [belongsTo(`${bind(filter.user)}::text`)]),
      ...(filter.latest ? [IS_LATEST] : []),
      ...(filter.words?.length ? [mentions(bind(filter.words))] : []),
      ...(after ? [`(created_at, id) ${beyond} (${bind(isoTime(after.createdAt))}, ${bind(after.id)})`] : []),
    ];
    const rows = await this.database.sql.query<{ id: string; conversation_id: string; created_at: Date }[]>(
      `SELECT id, conversation_id, created_at FROM jobs WHERE ${conditions.join(' AND ') || 'true'}
       ORDER BY created_at ${direction}, id ${direction} LIMIT ${bind(limit)}`,
      parameters,
    );
    return rows.map((row) => ({
      id: row.id,
      conversationId: row.conversation_id,
      createdAt: row.created_at.getTime(),
    }));
  }

  async firstJobsOf(conversationIds: string[]): Promise<string[]> {
    const rows = await this.database.sql.query<{ id: string }[]>(
      `SELECT DISTINCT ON (conversation_id) id FROM jobs WHERE conversation_id = ANY($1::uuid[])
       ORDER BY conversation_id, first_seq`,
      [conversationIds],
    );
    return rows.map(({ id }) => id);
  }

  async findRequest(owner: string, key: string): Promise<IdempotencyRow | undefined> {
    const [row] = await this.requests.find(owner, key);
    return row;
  }

  /** The pipeline of the job that waits for this owner's confirmation, if the conversation has one. */
  async pipelinePresenting(conversationId: string, owner: string): Promise<string | undefined> {
    const [row] = isUuid(conversationId) ? await this.presenting.find(conversationId, owner) : [];
    return row?.pipeline;
  }

  /** Takes overdue jobs for one planner. If it dies, they fall due again at `until`. */
  async claimDue(
    now: number,
    until: number,
    limit: number,
  ): Promise<Pick<JobKey, 'id' | 'conversationId'>[]> {
    return this.database.sql.query(
      `WITH due AS (SELECT id FROM jobs WHERE due_at <= $1 ORDER BY due_at LIMIT $3 FOR UPDATE SKIP LOCKED),
            claimed AS (UPDATE jobs SET due_at = $2 FROM due WHERE jobs.id = due.id RETURNING jobs.id, conversation_id)
       SELECT id, conversation_id AS "conversationId" FROM claimed`,
      [isoTime(now), isoTime(until), limit],
    );
  }

  /** Does nothing when the job has moved on since `lastSeq`, as that append has set its own time. */
  async postpone(jobId: string, lastSeq: number, dueAt: number | null): Promise<void> {
    await this.database.sql.query('UPDATE jobs SET due_at = $3 WHERE id = $1 AND last_seq = $2', [
      jobId,
      lastSeq,
      dueAt === null ? null : isoTime(dueAt),
    ]);
  }

  /** Ends the backoff of every job that is at work, for when their commands may all have been lost. */
  async wakeWorking(now: number, horizon: number): Promise<void> {
    await this.database.sql.query(
      `UPDATE jobs SET due_at = $1 WHERE id IN (
         SELECT id FROM jobs WHERE due_at > $1 AND due_at <= $2 AND status NOT LIKE 'AWAITING%' FOR UPDATE SKIP LOCKED)`,
      [isoTime(now), isoTime(horizon)],
    );
  }
}

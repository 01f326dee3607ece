import type { Sql } from '../database/database.js';

/**
 * The projections. They are no part of the migrations: whenever one is missing, it is made from this
 * schema and filled from the log.
 */
const SCHEMA = [
  `CREATE TABLE IF NOT EXISTS jobs (
     id uuid PRIMARY KEY,
     conversation_id uuid NOT NULL,
     created_at timestamptz NOT NULL,
     updated_at timestamptz NOT NULL,
     due_at timestamptz,
     first_seq integer NOT NULL,
     last_seq integer NOT NULL,
     gravity smallint NOT NULL,
     presented boolean NOT NULL,
     owner text NOT NULL,
     pipeline text NOT NULL,
     status text NOT NULL,
     metadata jsonb NOT NULL
   )`,
  `CREATE INDEX IF NOT EXISTS jobs_by_conversation ON jobs (conversation_id, first_seq)`,
  `CREATE INDEX IF NOT EXISTS jobs_by_owner ON jobs (owner, created_at, id)`,
  `CREATE INDEX IF NOT EXISTS jobs_by_age ON jobs (created_at, id)`,
  // For the limit on jobs at work, and the operator's queue.
  `CREATE INDEX IF NOT EXISTS jobs_in_hand ON jobs (owner) WHERE status IN ('PLANNING', 'GENERATING', 'AWAITING_REVIEW')`,
  `CREATE INDEX IF NOT EXISTS jobs_by_due_time ON jobs (due_at) WHERE due_at IS NOT NULL`,
  `CREATE TABLE IF NOT EXISTS idempotency_keys (
     owner text NOT NULL,
     key text NOT NULL,
     body_hash text NOT NULL,
     conversation_id uuid NOT NULL,
     job_id uuid NOT NULL,
     seq integer NOT NULL,
     PRIMARY KEY (owner, key)
   )`,
  `CREATE INDEX IF NOT EXISTS idempotency_keys_by_conversation ON idempotency_keys (conversation_id)`,
];

/** The comment on `jobs` says that a rebuild has finished, so that one cut short is run again. */
const COMPLETE = 'projections, version 1';

export async function projectionsAreComplete(sql: Sql): Promise<boolean> {
  const [row] = await sql.query<{ complete: boolean | null }[]>(
    `SELECT obj_description(to_regclass('jobs'), 'pg_class') = $1 AND to_regclass('idempotency_keys') IS NOT NULL
       AS complete`,
    [COMPLETE],
  );
  return row?.complete === true;
}

export async function createProjections(sql: Sql): Promise<void> {
  if (await projectionsAreComplete(sql)) return;
  for (const statement of SCHEMA) await sql.query(statement);
  await markProjectionsIncomplete(sql);
}

export async function markProjectionsIncomplete(sql: Sql): Promise<void> {
  await sql.query('COMMENT ON TABLE jobs IS NULL');
}

export async function markProjectionsComplete(sql: Sql): Promise<void> {
  await sql.query(`COMMENT ON TABLE jobs IS '${COMPLETE}'`);
}

import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateLog1798000000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    const statements = [
      // A stream's head is also its append lock, and the tombstone that outlives an erase.
      `CREATE TABLE conversations (
         id uuid PRIMARY KEY,
         latest_job_id uuid,
         latest_job_seq integer,
         head integer NOT NULL,
         erased boolean NOT NULL DEFAULT false,
         owner text NOT NULL
       ) WITH (fillfactor = 80)`,
      // json, not jsonb: it keeps the order of keys, so state read back equals state kept in memory.
      `CREATE TABLE events (
         conversation_id uuid NOT NULL,
         job_id uuid NOT NULL,
         at timestamptz NOT NULL,
         seq integer NOT NULL,
         version smallint NOT NULL,
         type text NOT NULL,
         data json NOT NULL,
         PRIMARY KEY (conversation_id, seq)
       )`,
      `CREATE TABLE definitions (hash text PRIMARY KEY, body json NOT NULL)`,
      `CREATE TABLE artifacts (
         id text PRIMARY KEY,
         owner text NOT NULL,
         name text NOT NULL,
         media_type text NOT NULL,
         width integer,
         height integer,
         created_at timestamptz NOT NULL DEFAULT now(),
         bytes bytea NOT NULL
       )`,
      // Pictures are compressed already.
      `ALTER TABLE artifacts ALTER COLUMN bytes SET STORAGE EXTERNAL`,
      `CREATE TABLE artifact_refs (
         conversation_id uuid NOT NULL,
         artifact_id text NOT NULL REFERENCES artifacts,
         PRIMARY KEY (conversation_id, artifact_id)
       )`,
      `CREATE INDEX artifact_refs_by_artifact ON artifact_refs (artifact_id)`,
      // Not a projection: money spent stays spent when its conversation is erased.
      `CREATE TABLE spend (
         job_id uuid NOT NULL,
         call_id text NOT NULL,
         owner text NOT NULL,
         day date NOT NULL,
         usd numeric NOT NULL,
         PRIMARY KEY (job_id, call_id)
       )`,
      `CREATE INDEX spend_by_owner ON spend (owner, day)`,
      // Workers renew these every second, so nothing is lost with them.
      `CREATE UNLOGGED TABLE leases (
         job_id uuid NOT NULL,
         token text NOT NULL,
         step text NOT NULL,
         attempt integer NOT NULL,
         expires_at timestamptz NOT NULL,
         PRIMARY KEY (job_id, token)
       )`,
    ];
    for (const statement of statements) await runner.query(statement);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(
      'DROP TABLE leases, spend, artifact_refs, artifacts, definitions, events, conversations',
    );
  }
}

import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateAccess1798000000001 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`CREATE TABLE api_keys (
      id text PRIMARY KEY,
      name text NOT NULL,
      hash text NOT NULL,
      scopes text NOT NULL,
      created_at timestamptz NOT NULL,
      revoked_at timestamptz
    )`);
    await runner.query('CREATE TABLE secrets (name text PRIMARY KEY, value text NOT NULL)');
    // A row only points into the log, from which its payload is made when it is sent.
    await runner.query(`CREATE TABLE webhook_deliveries (
      conversation_id uuid NOT NULL,
      seq integer NOT NULL,
      job_id uuid NOT NULL,
      attempts integer NOT NULL DEFAULT 0,
      due_at timestamptz NOT NULL DEFAULT now(),
      PRIMARY KEY (conversation_id, seq)
    )`);
    await runner.query('CREATE INDEX webhook_deliveries_by_due_time ON webhook_deliveries (due_at)');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE webhook_deliveries, secrets, api_keys');
  }
}

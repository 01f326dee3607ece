import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateUptime1798000002000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      `CREATE TABLE uptime (began_at timestamptz PRIMARY KEY, seen_at timestamptz NOT NULL)`,
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE uptime');
  }
}

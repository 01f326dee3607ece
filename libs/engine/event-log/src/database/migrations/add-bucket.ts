import type { MigrationInterface, QueryRunner } from 'typeorm';

export class AddBucket1798000000500 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      `ALTER TABLE artifacts ALTER COLUMN bytes DROP NOT NULL, ADD COLUMN object_key text,
       ADD CONSTRAINT artifacts_in_one_place CHECK (num_nonnulls(bytes, object_key) = 1)`,
    );
    await runner.query(`CREATE TABLE loose_objects (key text PRIMARY KEY, due_at timestamptz NOT NULL)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE loose_objects');
    await runner.query('ALTER TABLE artifacts DROP COLUMN object_key, ALTER COLUMN bytes SET NOT NULL');
  }
}

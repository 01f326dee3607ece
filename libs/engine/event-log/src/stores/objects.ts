import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { CairnError } from '#engine/contracts';
import type { Database, Sql } from '../database/database.js';
import type { Bucket } from './bucket.js';

const BATCH = 32;
const PATIENCE_MS = 3000;

/**
 * Artifacts' bytes in a bucket. A bucket cannot join a transaction, so every object is named either by
 * an artifact or in `loose_objects`, which lists what to delete and when: a crash leaves nothing behind.
 */
export class ObjectStore {
  constructor(
    private readonly database: Database,
    readonly bucket: Bucket,
  ) {}

  /** The object stays loose until it is settled. No key is used twice, so a late delete hits no newer copy. */
  async upload(artifactId: string, bytes: Uint8Array, patienceMs: number | undefined): Promise<string> {
    const key = `${artifactId}-${randomBytes(6).toString('hex')}`;
    await this.database.sql.query(`INSERT INTO loose_objects VALUES ($1, now() + interval '1 hour')`, [key]);
    await this.bucket.put(key, bytes, patienceMs);
    return key;
  }

  /** Called in the transaction that writes the artifact's row, which may name an earlier copy. */
  async settle(sql: Sql, key: string, isNamed: boolean): Promise<void> {
    if (!isNamed) return this.abandon(sql, key);
    const taken = await sql.query<unknown[]>(
      'WITH taken AS (DELETE FROM loose_objects WHERE key = $1 AND due_at > now() RETURNING key) SELECT key FROM taken',
      [key],
    );
    if (taken.length === 0) throw new CairnError('service_timeout', 'The upload took too long. Try again.');
  }

  /** Makes an object due at once, unless an artifact has taken it. */
  async abandon(sql: Sql, key: string): Promise<void> {
    await sql.query('UPDATE loose_objects SET due_at = now() WHERE key = $1', [key]);
  }

  /** For a caller whose own work is committed: a bucket that is away neither fails nor holds it. */
  async deleteLooseSoon(): Promise<void> {
    await Promise.race([
      this.deleteLoose().catch(() => undefined),
      sleep(PATIENCE_MS, undefined, { ref: false }),
    ]);
  }

  /** Deletes the objects that are due. Two processes may do so at once, since a repeat does no harm. */
  async deleteLoose(): Promise<void> {
    for (;;) {
      const due = await this.database.sql.query<{ key: string }[]>(
        `SELECT key FROM loose_objects WHERE due_at <= now() LIMIT ${BATCH}`,
      );
      if (due.length === 0) return;
      const keys = due.map(({ key }) => key);
      await Promise.all(keys.map((key) => this.bucket.delete(key)));
      await this.database.sql.query('DELETE FROM loose_objects WHERE key = ANY($1::text[])', [keys]);
    }
  }
}

import { endedStatus, LEASE_MS, type Delivery } from '#engine/contracts';
import type { Lease } from '#engine/pipeline';
import type { Database } from '../database/database.js';

/**
 * Which deliveries have a live worker. Workers write here themselves, so that a planner's outage does
 * not make them look dead, and times are the database's, so that their clocks do not matter.
 */
export class LeaseStore {
  constructor(private readonly database: Database) {}

  /** Returns the ids of those jobs that have ended or been erased, whose work should stop. */
  async renew(deliveries: readonly Delivery[]): Promise<string[]> {
    const rows = await this.database.sql.query<{ job_id: string }[]>(
      `WITH held AS (
         SELECT * FROM json_to_recordset($1::json)
           AS (conversation_id uuid, job_id uuid, token text, step text, attempt integer)
       ), renewed AS (
         INSERT INTO leases SELECT job_id, token, step, attempt, now() + interval '${LEASE_MS} ms' FROM held
         ON CONFLICT (job_id, token) DO UPDATE SET expires_at = excluded.expires_at
       )
       SELECT job_id FROM held
       WHERE EXISTS (SELECT FROM jobs WHERE id = job_id AND status = ANY($2::text[]))
          OR EXISTS (SELECT FROM conversations WHERE id = conversation_id AND erased)`,
      [JSON.stringify(deliveries), endedStatus.options],
    );
    return rows.map((row) => row.job_id);
  }

  async live(jobId: string): Promise<Lease[]> {
    const rows = await this.database.sql.query<(Omit<Lease, 'expiresAt'> & { left_ms: number })[]>(
      `SELECT token, step, attempt, (extract(epoch FROM expires_at - now()) * 1000)::integer AS left_ms
       FROM leases WHERE job_id = $1 AND expires_at > now()`,
      [jobId],
    );
    return rows.map(({ left_ms: leftMs, ...lease }) => ({ ...lease, expiresAt: Date.now() + leftMs }));
  }

  async dropExpired(): Promise<void> {
    await this.database.sql.query(`DELETE FROM leases WHERE expires_at < now() - interval '1 minute'`);
  }
}

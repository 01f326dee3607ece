import { isoTime, type Span } from '#engine/pipeline';
import type { Database } from '../database/database.js';

/** How often a planner says that it runs. */
export const UPTIME_MARK_MS = 60_000;
/** A longer silence means that Cairn was off, asleep, or cut off from its database. */
const MAX_SILENCE_MS = 2.5 * UPTIME_MARK_MS;
const MAX_SPANS = 10_000;

/** When Cairn has been running. It is stored, so that a job's time limits add up across restarts. */
export class UptimeStore {
  constructor(private readonly database: Database) {}

  /** Records that a planner runs now. Gives the spans so far, oldest first. */
  async mark(now: number): Promise<Span[]> {
    const { sql } = this.database;
    await sql.query(
      `WITH extended AS (UPDATE uptime SET seen_at = greatest(seen_at, $1) WHERE seen_at >= $2 AND began_at <= $3 RETURNING 1)
       INSERT INTO uptime SELECT $1, $1 WHERE NOT EXISTS (SELECT FROM extended) ON CONFLICT DO NOTHING`,
      [isoTime(now), isoTime(now - MAX_SILENCE_MS), isoTime(now + MAX_SILENCE_MS)],
    );
    const rows = await sql.query<{ began_at: Date; seen_at: Date }[]>(
      `SELECT * FROM uptime WHERE began_at <= $1 ORDER BY began_at DESC LIMIT ${MAX_SPANS}`,
      [isoTime(now + MAX_SILENCE_MS)],
    );
    return rows.reverse().map((row) => ({ from: row.began_at.getTime(), to: row.seen_at.getTime() }));
  }
}

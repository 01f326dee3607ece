import { CairnError, type RecordedEvent } from '#engine/contracts';
import { costOf, isoTime, type Conversation } from '#engine/pipeline';
import type { Sql } from '../database/database.js';

export interface SpendRow {
  jobId: string;
  callId: string;
  /** In UTC, the day on which the call was granted. */
  day: string;
  usd: number;
  isReservation: boolean;
}

export function spendRows(after: Conversation, events: readonly RecordedEvent[]): SpendRow[] {
  return events.flatMap(({ jobId, event }) => {
    if (event.type !== 'CallGranted' && event.type !== 'CallSettled') return [];
    const call = after.jobs.get(jobId)?.calls.find(({ id }) => id === event.call_id);
    if (!call || (call.intent.reserved_usd === 0 && costOf(call) === 0)) return [];
    const day = isoTime(call.grantedAt).slice(0, 10);
    return [{ jobId, callId: call.id, day, usd: costOf(call), isReservation: event.type === 'CallGranted' }];
  });
}

/** Throws, and so rolls the append back, when a reservation would pass the owner's daily budget. */
export async function recordSpend(
  sql: Sql,
  owner: string,
  rows: SpendRow[],
  dailyBudgetUsd: number,
): Promise<void> {
  for (const { jobId, callId, day, usd, isReservation } of rows) {
    if (isReservation) {
      // One owner's reservations queue here, so that parallel jobs cannot overshoot together.
      await sql.query('SELECT pg_advisory_xact_lock(1, hashtext($1))', [owner]);
      const [total] = await sql.query<{ spent: number; fits: boolean }[]>(
        `SELECT coalesce(sum(usd), 0)::float8 AS spent, coalesce(sum(usd), 0) + $3::numeric <= $4::numeric AS fits
         FROM spend WHERE owner = $1 AND day = $2`,
        [owner, day, usd, dailyBudgetUsd],
      );
      if (!total?.fits) {
        throw new CairnError(
          'daily_budget_exceeded',
          `The next call needs $${usd}, and $${total?.spent ?? 0} of today's $${dailyBudgetUsd} is used. ` +
            'Wait until midnight UTC, or raise CAIRN_DAILY_BUDGET_USD.',
        );
      }
    }
    await sql.query(
      'INSERT INTO spend VALUES ($1, $2, $3, $4, $5) ON CONFLICT (job_id, call_id) DO UPDATE SET usd = excluded.usd',
      [jobId, callId, owner, day, usd],
    );
  }
}

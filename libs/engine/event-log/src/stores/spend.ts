import { CairnError, REPLY_STEP, type Guest, type RecordedEvent } from '#engine/contracts';
import { costOf, findCall, isoTime, roundUsd, type Conversation } from '#engine/pipeline';
import type { Sql } from '../database/database.js';

/** For a UTC day. */
export interface DailyBudgets {
  /** Each user's. */
  dailyBudgetUsd: number;
  /** Of a key that has none of its own, with its users. */
  keyDailyBudgetUsd?: number | undefined;
  /** Of all users together. */
  totalDailyBudgetUsd?: number | undefined;
}

interface Spending extends DailyBudgets {
  owner: string;
  after: Conversation;
  events: readonly RecordedEvent[];
}

export interface SpendRow {
  jobId: string;
  callId: string;
  /** In UTC, the day on which the call was granted. */
  day: string;
  usd: number;
  pipeline: string;
  model: string;
  purse: Guest['purse'];
  isReservation: boolean;
}

export function spendRows(after: Conversation, events: readonly RecordedEvent[]): SpendRow[] {
  return events.flatMap(({ jobId, event }) => {
    if (event.type !== 'CallGranted' && event.type !== 'CallSettled') return [];
    const job = after.jobs.get(jobId);
    const call = job && findCall(job, event.call_id);
    if (!job || !call || (call.intent.reserved_usd === 0 && costOf(call) === 0)) return [];
    return {
      jobId,
      callId: call.id,
      day: isoTime(call.grantedAt).slice(0, 10),
      usd: costOf(call),
      pipeline: job.pipeline,
      model: `${call.intent.provider}/${call.intent.model}`,
      // Whoever replies pays for the reading, though the job may be one that another token started.
      purse: (call.step === REPLY_STEP ? job.replies.at(-1)?.received : job)?.guest?.purse,
      isReservation: event.type === 'CallGranted',
    };
  });
}

/** The key or JWT behind an owner: a delegated user is `key:shop/ada`. */
const accountOf = (owner: string): string => owner.split('/', 1)[0] ?? owner;
export const ACCOUNT = `split_part(owner, '/', 1)`;

/** Throws, and so rolls the appends back, when a reservation would pass a budget that spans conversations. */
export async function recordSpend(sql: Sql, appends: readonly Spending[]): Promise<void> {
  const rows = appends.flatMap((append) =>
    spendRows(append.after, append.events).map((row) => ({ append, row })),
  );
  await takeTurns(
    sql,
    rows.filter(({ row }) => row.isReservation).map(({ append }) => append),
  );
  for (const { append, row } of rows) {
    const { jobId, callId, day, usd, pipeline, model, purse } = row;
    if (row.isReservation) await checkBudgets(sql, append, row);
    await sql.query(
      `INSERT INTO spend (job_id, call_id, owner, day, usd, pipeline, model, purse) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
       ON CONFLICT (job_id, call_id) DO UPDATE SET usd = excluded.usd`,
      [jobId, callId, append.owner, day, usd, pipeline, model, purse?.id ?? null],
    );
  }
}

/**
 * Reservations that share a budget queue here until the one before has committed, so that they cannot overshoot
 * together. An account's lock covers its users and their tokens. Every planner locks in the same order.
 */
async function takeTurns(sql: Sql, reserving: readonly Spending[]): Promise<void> {
  if (reserving.length === 0) return;
  const everyone = reserving.some(({ totalDailyBudgetUsd }) => totalDailyBudgetUsd !== undefined)
    ? ['*']
    : [];
  const accounts = [...new Set(reserving.map(({ owner }) => accountOf(owner)))].sort();
  await sql.query('SELECT pg_advisory_xact_lock(1, hashtext(name)) FROM unnest($1::text[]) name', [
    [...everyone, ...accounts],
  ]);
}

async function checkBudgets(sql: Sql, spending: Spending, { day, usd, purse }: SpendRow): Promise<void> {
  const { owner, dailyBudgetUsd, totalDailyBudgetUsd } = spending;
  /** What is spent already, where the call does not fit beside it. */
  const overrun = async (
    budgetUsd: number | undefined,
    where: string,
    ...values: string[]
  ): Promise<number | undefined> => {
    if (budgetUsd === undefined) return undefined;
    const [{ spent }] = await sql.query<[{ spent: number }]>(
      `SELECT coalesce(sum(usd), 0)::float8 AS spent FROM spend WHERE ${where}`,
      values,
    );
    return roundUsd(spent + usd) > budgetUsd ? roundUsd(spent) : undefined;
  };
  const needs = `The next call needs $${roundUsd(usd)}`;

  const byToken = purse && (await overrun(purse.budget_usd, 'purse = $1', purse.id));
  if (purse && byToken !== undefined) {
    const detail = `${needs}, and $${byToken} of the token's $${purse.budget_usd} is used. Go on with a new token.`;
    throw new CairnError('token_budget_exceeded', detail);
  }
  const byUser = await overrun(dailyBudgetUsd, 'day = $1 AND owner = $2', day, owner);
  if (byUser !== undefined) {
    throw new CairnError(
      'daily_budget_exceeded',
      `${needs}, and $${byUser} of today's $${dailyBudgetUsd} is used. Wait until midnight UTC, or raise CAIRN_DAILY_BUDGET_USD.`,
    );
  }
  // A shopper reads these two, so they tell nothing of what others spend.
  const keyBudgetUsd = await budgetOfKey(sql, spending);
  if ((await overrun(keyBudgetUsd, `day = $1 AND ${ACCOUNT} = $2`, day, accountOf(owner))) !== undefined) {
    throw new CairnError(
      'key_budget_exceeded',
      `${needs}, which is more than is left today for this key and its users. Wait until midnight UTC, or have the operator raise the key's budget.`,
    );
  }
  if ((await overrun(totalDailyBudgetUsd, 'day = $1', day)) !== undefined) {
    throw new CairnError(
      'total_budget_exceeded',
      `${needs}, which is more than is left today for all users together. Wait until midnight UTC, or have the operator raise CAIRN_TOTAL_DAILY_BUDGET_USD.`,
    );
  }
}

/** Keys of one name share their spend, and the lowest budget among those in force. With none in force, among all. */
async function budgetOfKey(sql: Sql, { owner, keyDailyBudgetUsd }: Spending): Promise<number | undefined> {
  const [kind, name] = accountOf(owner).split(':');
  if (kind !== 'key') return kind === 'jwt' ? keyDailyBudgetUsd : undefined;
  const [key] = await sql.query<{ usd: number | null }[]>(
    'SELECT daily_budget_usd AS usd FROM api_keys WHERE name = $1 ORDER BY revoked_at IS NOT NULL, usd LIMIT 1',
    [name],
  );
  return key?.usd ?? keyDailyBudgetUsd;
}

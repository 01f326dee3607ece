import { foldAll } from '#engine/pipeline';
import type { Database, Sql } from '../database/database.js';
import { selectEvents } from '../log/read.js';
import { idempotencyRows, INSERT_IDEMPOTENCY_KEYS, jobRow, upsertJobs } from './rows.js';
import { createProjections, markProjectionsComplete, projectionsAreComplete } from './tables.js';

export interface RebuildReport {
  conversations: number;
  jobs: number;
  events: number;
}

/** Makes the projections again from the log. Safe while services run: it locks one conversation at a time. */
export async function rebuild(database: Database): Promise<RebuildReport> {
  await database.changeSchema(createProjections);
  const report = { conversations: 0, jobs: 0, events: 0 };
  let after = '00000000-0000-0000-0000-000000000000';
  for (;;) {
    const page = await database.sql.query<{ id: string; owner: string }[]>(
      'SELECT id, owner FROM conversations WHERE id > $1 AND NOT erased ORDER BY id LIMIT 500',
      [after],
    );
    if (page.length === 0) break;
    for (const { id, owner } of page) {
      const { jobs, events } = await database.transaction((sql) => rebuildConversation(sql, id, owner));
      report.conversations += 1;
      report.jobs += jobs;
      report.events += events;
      after = id;
    }
  }
  await database.changeSchema(markProjectionsComplete);
  return report;
}

export async function rebuildIfIncomplete(database: Database): Promise<void> {
  if (!(await projectionsAreComplete(database.sql))) await rebuild(database);
}

async function rebuildConversation(
  sql: Sql,
  id: string,
  owner: string,
): Promise<Omit<RebuildReport, 'conversations'>> {
  await sql.query('SELECT FROM conversations WHERE id = $1 FOR UPDATE', [id]);
  const events = await selectEvents(sql, 'WHERE e.conversation_id = $1', [id]);
  const jobs = foldAll(events);
  await sql.query('DELETE FROM jobs WHERE conversation_id = $1', [id]);
  await sql.query(upsertJobs('$1'), [JSON.stringify(jobs.map((job) => jobRow(job, events)))]);
  await sql.query('DELETE FROM idempotency_keys WHERE conversation_id = $1', [id]);
  await sql.query(INSERT_IDEMPOTENCY_KEYS, [JSON.stringify(idempotencyRows(owner, events))]);
  return { jobs: jobs.length, events: events.length };
}

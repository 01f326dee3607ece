import { expect, it } from 'vitest';
import { CLI, eventually, prepareCairn } from '../support/cairn.js';
import { filledLog, note } from './store.js';

const DAY_MS = 86_400_000;
const nothing = { conversations: 0, uploads: 0 };

it('erases a conversation only once it has ended, owes no cancellation, and is old enough', async () => {
  const { log, find } = await filledLog();
  const stopped = (await find('stopped'))!;
  const { id } = await log.artifacts.save(stopped.owner, stopped.conversationId, note('Goes with it.'));
  const week = { conversationsMs: 7 * DAY_MS, uploadsMs: undefined };
  const [early, late] = [6, 8].map((days) => stopped.updatedAt + days * DAY_MS) as [number, number];

  expect(await log.expire(week, early)).toEqual(nothing);
  expect(await log.expire({ ...week, conversationsMs: undefined }, late)).toEqual(nothing);
  await log.index.postpone(stopped.id, stopped.lastSeq, late);
  expect(await log.expire(week, late)).toEqual({ conversations: 1, uploads: 0 });
  expect([await find('blocked'), (await find('stopped'))?.id]).toEqual([undefined, stopped.id]);
  await log.index.postpone(stopped.id, stopped.lastSeq, null);

  expect(await log.expire(week, late)).toEqual({ conversations: 1, uploads: 0 });
  expect(await log.read.eventsAfter(stopped.conversationId, 0)).toEqual([]);
  await expect(log.artifacts.read(undefined, id)).rejects.toMatchObject({ code: 'artifact_not_found' });
  for (const left of ['asking', 'presenting', 'working']) expect(await find(left)).toBeDefined();
});

it('has the planner delete old uploads that nothing refers to, counted from their latest upload', async () => {
  const { log, find } = await filledLog();
  const { owner, conversationId } = (await find('asking'))!;
  const save = async (text: string, conversation: string | null = null) =>
    (await log.artifacts.save(owner, conversation, note(text))).id;
  const [forgotten, used] = [
    await save('forgotten'),
    await save('used', conversationId),
    await save('again'),
  ];
  await log.database.sql.query(`UPDATE artifacts SET created_at = now() - interval '3 days'`);
  const [again, fresh] = [await save('again'), await save('fresh')];

  const cairn = await prepareCairn({
    layout: 'distributed',
    env: { CAIRN_DATABASE_URL: log.url, CAIRN_KEEP_UPLOADS_DAYS: '2' },
  });
  await cairn.launch('planner', [CLI, 'serve', '--only', 'planner']);
  await eventually(() => cairn.output.includes('"retention.applied","conversations":0,"uploads":1'));
  await expect(log.artifacts.read(owner, forgotten)).rejects.toMatchObject({ code: 'artifact_not_found' });
  for (const id of [used, again, fresh])
    expect(await log.artifacts.mediaTypeOf(owner, id)).toBe('text/plain');
});

import { randomBytes, randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import type { JobEvent } from '#engine/contracts';
import { EventLog, saveInParts } from '#engine/event-log';
import { Draft, type Conversation } from '#engine/pipeline';
import { filesUnder } from '../operations/files.js';
import { createDatabase } from '../support/servers.js';

interface Rules {
  owner?: string;
  artifactIds?: string[];
  maxWorkingJobs?: number;
}

describe.each(['PGlite', 'Postgres'])('the event log on %s', (kind) => {
  let log: EventLog;
  let dataDir: string;
  beforeAll(async () => {
    dataDir = await mkdtemp(join(tmpdir(), 'cairn-log-'));
    log = await EventLog.open(kind === 'PGlite' ? { dataDir } : { url: await createDatabase() });
  });
  afterAll(async () => {
    await log.close();
    await rm(dataDir, { recursive: true });
  });

  function appendTo(before: Conversation, events: JobEvent[], { owner = 'ada', ...rules }: Rules = {}) {
    const draft = new Draft(before, {
      now: Date.now(),
      leases: [],
      definition: () => ({ pipelines: {}, files: {} }),
    });
    const jobId = before.latestJobId ?? randomUUID();
    for (const event of events) draft.record(jobId, event);
    return log.append({
      owner,
      after: draft.conversation,
      events: draft.events,
      dailyBudgetUsd: 1,
      ...rules,
    });
  }

  async function begin({ owner = 'ada', key, ...rules }: Rules & { key?: string } = {}) {
    const id = randomUUID();
    const request = { route: 'test', idempotency: key === undefined ? undefined : { key, body_hash: 'h' } };
    const terms = { pipeline: 'p', method: 'm', definition: 'd', budget_usd: 9, wait_limit_ms: 1000 };
    const started = {
      type: 'JobStarted',
      origin: 'generate',
      owner,
      input: { z: 1, a: 'x\0\ud800\\ud800' },
      request,
      ...terms,
    } as const;
    const unborn = { id, head: 0, latestJobId: null, jobs: new Map() };
    await appendTo(unborn, [started, { type: 'StepStarted', step: 'a' }], { owner, ...rules });
    return (await log.read.conversation(id))!;
  }

  const completed = (n: number): JobEvent => ({ type: 'StepCompleted', step: 'a', output: { n } });
  const reserve = (usd: number): JobEvent => ({
    type: 'CallGranted',
    call_id: 'call-1',
    step: 'a',
    service: 'w',
    token: 't',
    intent: { name: 'n', provider: 'p', model: 'm', reserved_usd: usd, on_unknown: 'review' },
  });
  const file = (text: string) => ({
    name: 'a.txt',
    role: 'r',
    media_type: 'text/plain',
    bytes: Buffer.from(text),
  });

  it('reads back what was appended, with keys in their order and text cleaned', async () => {
    const { head, jobs } = await begin();
    expect(head).toBe(2);
    expect(JSON.stringify([...jobs.values()][0]?.input)).toBe(JSON.stringify({ z: 1, a: 'x\ufffd\\ud800' }));
  });

  it('gives each head one winner, without failing its neighbours in the batch', async () => {
    const conversations = await Promise.all(Array.from({ length: 20 }, () => begin()));
    const wins = await Promise.all(
      conversations.map((it) => Promise.all([1, 2, 3].map((n) => appendTo(it, [completed(n)])))),
    );
    expect(wins.map((row) => row.filter(Boolean).length)).toEqual(Array(20).fill(1));
    expect(await log.read.eventsAfter(conversations[0]!.id, 0)).toHaveLength(3);
  });

  it('gives each of many readers at once its own answer', async () => {
    const owners = ['cy', 'di', 'ed'];
    const ids = await Promise.all(owners.map(async (owner) => (await begin({ owner, key: '"q\\' })).id));
    const read = await Promise.all([randomUUID(), ...ids, ids[0]!].map((id) => log.read.conversation(id)));
    expect(read.map((it) => it?.owner)).toEqual([undefined, ...owners, 'cy']);
    const keyed = await Promise.all([...owners, 'nobody'].map((it) => log.index.findRequest(it, '"q\\')));
    expect(keyed.map((it) => it?.conversation_id)).toEqual([...ids, undefined]);
  });

  it('goes on after a statement fails at any stage, and after more statements than it keeps prepared', async () => {
    const { sql } = log.database;
    await expect(sql.query('SELECT nothing FROM nowhere WHERE $1', [true])).rejects.toThrow(/nowhere/);
    await expect(sql.query('SELECT $1::uuid', ['no id'])).rejects.toThrow(/uuid/);
    const divide = (by: number, session = sql) => session.query('SELECT 6 / $1::integer AS n', [by]);
    await expect(log.database.transaction((inside) => divide(0, inside))).rejects.toThrow(/division by zero/);
    for (let n = 0; n < 250; n += 1)
      expect(await sql.query(`SELECT ${n} + $1::integer AS n`, [1])).toEqual([{ n: n + 1 }]);
    expect(await divide(2)).toEqual([{ n: 3 }]);
  });

  it('takes an idempotency key once for each owner', async () => {
    const tries = await Promise.allSettled([
      begin({ key: 'k' }),
      begin({ key: 'k' }),
      begin({ key: 'k', owner: 'bo' }),
    ]);
    expect(tries.map(({ status }) => status).sort()).toEqual(['fulfilled', 'fulfilled', 'rejected']);
  });

  it('refuses only the starts beyond a limit, and not those that arrive with them', async () => {
    const owners = ['greedy', 'modest', 'greedy', 'greedy', 'modest', 'greedy', 'greedy'];
    const tries = await Promise.allSettled(owners.map((owner) => begin({ owner, maxWorkingJobs: 3 })));
    const refusals = tries.flatMap((it, at) =>
      it.status === 'rejected' ? [[owners[at], it.reason.code]] : [],
    );
    expect(refusals).toEqual([
      ['greedy', 'too_many_jobs'],
      ['greedy', 'too_many_jobs'],
    ]);
    expect(await log.index.find({ owner: 'greedy' }, { order: 'oldest_first', limit: 9 })).toHaveLength(3);
  });

  it('holds the daily budget across racing conversations, and through an erase and a rebuild', async () => {
    const owner = 'spender';
    const conversations = await Promise.all(Array.from({ length: 8 }, () => begin({ owner })));
    const tries = await Promise.allSettled(
      conversations.map((it) => appendTo(it, [reserve(0.3)], { owner })),
    );
    expect(tries.filter(({ status }) => status === 'fulfilled')).toHaveLength(3);
    for (const { id } of conversations) await log.erase(id);
    await log.rebuild();
    await expect(appendTo(await begin({ owner }), [reserve(0.3)], { owner })).rejects.toThrow(
      /\$0.9 of today's \$1/,
    );
  });

  it('erases events and artifacts, refuses late writes, and spares what another conversation refers to', async () => {
    const shared = await log.artifacts.save('ada', null, file('shared'));
    const [erased, kept] = [
      await begin({ artifactIds: [shared.id] }),
      await begin({ artifactIds: [shared.id] }),
    ];
    const own = await log.artifacts.save('ada', erased.id, file('own'));
    await log.erase(erased.id);

    expect(await appendTo(erased, [completed(1)])).toBe(false);
    expect(await log.read.eventsAfter(erased.id, 0)).toEqual([]);
    await expect(log.artifacts.save('ada', erased.id, file('late'))).rejects.toThrow(/erased/);
    await expect(log.artifacts.read('ada', own.id)).rejects.toThrow(/no artifact/);
    expect(Buffer.from((await log.artifacts.read('ada', shared.id)).bytes).toString()).toBe('shared');
    await log.erase(kept.id);
    await expect(log.artifacts.read('ada', shared.id)).rejects.toThrow(/no artifact/);
  });

  it("keeps one owner's artifacts from another", async () => {
    const { id } = await log.artifacts.save('ada', null, file('mine'));
    await expect(log.artifacts.read('bo', id)).rejects.toThrow(/no artifact/);
    await expect(begin({ owner: 'bo', artifactIds: [id] })).rejects.toThrow(/no artifact/);
  });

  it('gives any slice of a large artifact, also of one that an earlier release left in its row', async () => {
    const bytes = randomBytes(1_300_000);
    const { id } = await log.artifacts.save('ada', null, { ...file(''), bytes });
    await log.database.sql.query(
      `INSERT INTO artifacts (id, owner, name, media_type, bytes) VALUES ('old', 'ada', 'a', 'image/png', $1)`,
      [bytes],
    );
    const opened = await Promise.all([id, 'old'].map((each) => log.artifacts.open('ada', each)));
    // The embedded store moves the old one to a file, under a download that has begun.
    for (const between of [() => undefined, () => log.tidy()]) {
      await between();
      for (const artifact of opened) {
        expect(artifact.size).toBe(bytes.length);
        expect(bytes.subarray(1_000_001).equals(await artifact.slice(1_000_001, 299_999))).toBe(true);
        expect(bytes.equals((await log.artifacts.read('ada', artifact.id)).bytes)).toBe(true);
      }
    }
    const [{ inline }] = await log.database.sql.query('SELECT count(bytes) > 0 AS inline FROM artifacts');
    expect(inline).toBe(kind === 'Postgres');
    await log.deleteUpload('ada', id);
    await expect(opened[0]!.slice(0, 1)).rejects.toMatchObject({ code: 'artifact_not_found' });
  });

  it('joins a stream that was stored in parts, for its owner alone, and erases it whole', async () => {
    const [{ id: conversation }, bytes] = [await begin(), randomBytes(2500)];
    const description = { name: 'all.zip', role: 'archive', media_type: 'application/zip' };
    const { id } = await saveInParts(
      description,
      Readable.from([bytes]),
      (part) => log.artifacts.save('ada', conversation, part),
      1000,
    );
    const whole = await log.artifacts.open('ada', id);
    expect(whole).toMatchObject({ name: 'all.zip', media_type: 'application/zip', size: 2500 });
    expect(bytes.subarray(900).equals(await whole.slice(900, 1600))).toBe(true);
    await expect(log.artifacts.open('bo', id)).rejects.toMatchObject({ code: 'artifact_not_found' });
    await log.erase(conversation);
    await expect(whole.slice(0, 1)).rejects.toMatchObject({ code: 'artifact_not_found' });
  });

  it('lets in only as many simultaneous uploads as fit the quota, and more once one is deleted', async () => {
    const files = Array.from({ length: 12 }, () => ({ ...file(''), bytes: randomBytes(10_000) }));
    const save = (index: number) => log.artifacts.save('cy', null, files[index]!, 35_000);
    const tries = await Promise.allSettled(files.map((_file, index) => save(index)));
    expect(tries.filter(({ status }) => status === 'fulfilled')).toHaveLength(3);
    const [kept, refused] = ['fulfilled', 'rejected'].map((it) =>
      tries.findIndex(({ status }) => status === it),
    );
    await expect(save(refused!)).rejects.toMatchObject({ code: 'upload_quota_exceeded' });

    const { id } = await save(kept!);
    const conversation = await begin({ owner: 'cy', artifactIds: [id] });
    await expect(log.deleteUpload('ada', id)).rejects.toMatchObject({ code: 'artifact_not_found' });
    await expect(log.deleteUpload('cy', id)).rejects.toThrow(conversation.id);
    await log.erase(conversation.id);
    await log.deleteUpload('cy', (await save(refused!)).id);
    await save(kept!);
  });

  it('takes no more space after many rounds of saving and erasing than after one', async () => {
    const used = async () =>
      kind === 'PGlite'
        ? filesUnder(dataDir).reduce((sum, path) => sum + statSync(path).size, 0)
        : Number((await log.database.sql.query(`SELECT pg_total_relation_size('artifacts') AS n`))[0].n);
    const sizes = [];
    for (let round = 0; round < 4; round += 1) {
      const { id } = await begin();
      await log.artifacts.save('ada', id, { ...file(''), bytes: randomBytes(3_000_000) });
      await log.erase(id);
      await log.tidy();
      sizes.push(await used());
    }
    // Autovacuum may have the table in hand for one round.
    expect(Math.max(...sizes) - sizes[0]!).toBeLessThan(4_000_000);
  });

  it('keeps all of many saves at once, when the keys that none of them used fall due', async () => {
    const { id } = await begin();
    const texts = Array.from({ length: 70 }, (_, at) => `row ${at}`);
    const save = (text: string) => log.artifacts.save('ada', id, file(text));
    const saved = [await save('first'), ...(await Promise.all(texts.map(save)))];
    // The embedded database goes by this process's clock.
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 2 * 3_600_000 });
    onTestFinished(() => void vi.useRealTimers());
    await log.erase((await begin()).id);
    expect(await log.database.sql.query('SELECT key FROM loose_objects')).toEqual([]);
    saved.push(await save('last'));
    const read = await Promise.all(saved.map((it) => log.artifacts.read('ada', it.id)));
    expect(read.map(({ bytes }) => Buffer.from(bytes).toString())).toEqual(['first', ...texts, 'last']);
  });

  it('hands an overdue job to one sweeper', async () => {
    const { latestJobId } = await begin();
    const later = Date.now() + 60_000;
    const claims = await Promise.all([1, 2, 3].map(() => log.index.claimDue(later, later + 1000, 1000)));
    expect(claims.flat().filter(({ id }) => id === latestJobId)).toHaveLength(1);
  });

  it('leaves an event of a newer release unread', async () => {
    const { id } = await begin();
    await log.database.sql.query('UPDATE events SET version = 99 WHERE conversation_id = $1 AND seq = 2', [
      id,
    ]);
    await expect(log.read.conversation(id)).rejects.toMatchObject({ code: 'newer_release' });
  });
});

it('migrates once when replicas start together', async () => {
  const url = await createDatabase();
  const logs = await Promise.all([1, 2, 3, 4].map(() => EventLog.open({ url })));
  const runs = await logs[0]!.database.sql.query<{ name: string }[]>('SELECT name FROM migrations');
  expect(runs.length).toBeGreaterThan(0);
  expect(new Set(runs.map(({ name }) => name)).size).toBe(runs.length);
  await Promise.all(logs.map((log) => log.close()));
});

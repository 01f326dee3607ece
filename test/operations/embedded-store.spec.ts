import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { request } from 'node:http';
import { join } from 'node:path';
import sharp from 'sharp';
import { beforeAll, expect, it } from 'vitest';
import { readExport } from '../../apps/cli/src/store/export-file.js';
import { CLI, eventually, useCairn, WAIT } from '../support/cairn.js';
import { filesHolding } from './files.js';
import { emptyLog } from './store.js';
import { MEMO_PIPELINE, probe } from './support.js';

const cairn = useCairn({
  layout: 'embedded',
  env: { CAIRN_UPLOAD_QUOTA_MB: '3' },
  config: MEMO_PIPELINE,
});

const noise = () =>
  sharp(randomBytes(3 * 800 * 800), { raw: { width: 800, height: 800, channels: 3 } })
    .png()
    .toBuffer();
const upload = (body: string | Uint8Array, user?: string) =>
  cairn.http('POST', '/artifacts', body, user ? { 'cairn-user': user } : {});

let picture: { id: string; bytes: Buffer };
beforeAll(async () => {
  const { id } = (await upload(await noise())).body;
  picture = { id, bytes: Buffer.from(await cairn.client.download(id)) };
});

it('sends a file whole, or the range that is asked for', async () => {
  const { id, bytes } = picture;
  expect(await sharp(bytes).raw().toBuffer()).toHaveLength(3 * 800 * 800);
  const get = (headers: Record<string, string>, method = 'GET') =>
    fetch(`${cairn.url}/artifacts/${id}`, { method, headers });

  const head = await get({}, 'HEAD');
  expect(head.headers.get('content-length')).toBe(String(bytes.length));
  const part = await get({ range: 'bytes=500000-1200000', 'if-range': head.headers.get('etag')! });
  expect(part.status).toBe(206);
  expect(part.headers.get('content-range')).toBe(`bytes 500000-1200000/${bytes.length}`);
  expect(Buffer.from(await part.arrayBuffer()).equals(bytes.subarray(500_000, 1_200_001))).toBe(true);

  const other = await get({ range: 'bytes=0-9', 'if-range': '"another"' });
  expect([other.status, (await other.arrayBuffer()).byteLength]).toEqual([200, bytes.length]);
  const beyond = await get({ range: `bytes=${bytes.length}-` });
  expect([beyond.status, beyond.headers.get('content-range')]).toEqual([416, `bytes */${bytes.length}`]);
  expect(await beyond.json()).toMatchObject({ code: 'range_not_satisfiable' });
});

it('holds each user to the quota, and frees what is deleted', async () => {
  const second = await noise();
  expect(await upload(second)).toMatchObject({ status: 413, body: { code: 'upload_quota_exceeded' } });
  const { id } = (await upload(second, 'bo')).body;
  await expect(cairn.client.deleteUpload(id)).rejects.toMatchObject({ code: 'artifact_not_found' });
  expect((await upload(picture.bytes, 'bo')).status).toBe(413);
  expect((await cairn.http('DELETE', `/artifacts/${id}`, undefined, { 'cairn-user': 'bo' })).status).toBe(
    204,
  );
  expect((await upload(picture.bytes, 'bo')).status).toBe(201);
});

it('refuses a text that no step could use, counted in UTF-8', async () => {
  expect(await upload('a'.repeat(500_001), 'cy')).toMatchObject({
    status: 413,
    body: { code: 'upload_too_large', detail: expect.stringContaining('500000') },
  });
  expect((await upload(Buffer.from(`\uFEFF${'a'.repeat(500_000)}`, 'utf16le'), 'cy')).status).toBe(201);
});

it('refuses a body of no stated length at the limit, and takes uploads after some were broken off', async () => {
  const begin = (type: string) =>
    request(`${cairn.url}/artifacts`, { method: 'POST', headers: { 'content-type': type }, agent: false }).on(
      'error',
      () => undefined,
    );
  for (const type of ['text/plain', 'multipart/form-data; boundary=b'].flatMap((it) => Array(4).fill(it))) {
    const broken = begin(type);
    const start = '--b\r\ncontent-disposition: form-data; name="file"; filename="a"\r\n\r\nwords';
    await new Promise((sent) => broken.write(start, sent));
    await probe(cairn.env.CAIRN_PORT, 'ready');
    broken.destroy();
  }
  const endless = begin('image/png');
  endless.write(Buffer.alloc(25 * 2 ** 20 + 1));
  expect((await once(endless, 'response'))[0].statusCode).toBe(413);
  endless.destroy();
  expect((await upload('Still here.')).status).toBe(201);
});

it('leaves the words of an erased conversation in none of its files', async () => {
  const dataDir = cairn.env.CAIRN_DATA_DIR!;
  const say = async (word: string) => {
    const context = { notes: (await cairn.client.upload(new Blob([`${word}-file`]), `${word}.txt`)).id };
    const body = { pipeline: 'memo', message: word, context, metadata: { word } };
    return (await cairn.http('POST', `/chat/generate?wait=${WAIT.wait}`, body, { 'idempotency-key': word }))
      .body;
  };
  const [erased, kept] = [await say('zanzibarquokka'), await say('timbuktuwombat')];
  expect(filesHolding(dataDir, 'zanzibarquokka').join()).toMatch(/artifacts.*pg_wal|pg_wal.*artifacts/);

  await cairn.client.erase(erased.conversation_id);
  await eventually(() => filesHolding(dataDir, 'zanzibarquokka').length === 0);
  expect(filesHolding(dataDir, 'timbuktuwombat')).not.toEqual([]);
  await cairn.kill();
  await cairn.start();
  expect(await cairn.client.job(kept.job_id)).toMatchObject({ status: 'COMPLETED' });
});

it('takes its files along in an export', async () => {
  await cairn.kill(undefined, 'SIGTERM');
  const path = join(cairn.home, 'export.gz');
  expect(await cairn.cli(['export', path])).toMatchObject({ code: 0 });
  const log = await emptyLog();
  await log.import(readExport(path));
  expect(picture.bytes.equals((await log.artifacts.read('local', picture.id)).bytes)).toBe(true);
});

it('names the disk when it is down to the reserve, and still reads and deletes', async () => {
  const env = { CAIRN_MIN_FREE_MB: '1000000000' };
  await cairn.kill();
  await cairn.launch('all', [CLI, 'serve'], env);
  const full = {
    status: 503,
    body: { code: 'storage_full', detail: expect.stringContaining('disk is full') },
  };
  expect(await cairn.http('GET', '/health/ready')).toMatchObject(full);
  expect(await upload('More.')).toMatchObject(full);
  expect(await cairn.http('POST', '/chat/generate', { pipeline: 'memo', message: 'More.' })).toMatchObject(
    full,
  );
  expect(await cairn.client.download(picture.id)).toHaveLength(picture.bytes.length);
  await cairn.client.deleteUpload(picture.id);

  // What cannot be opened on a full disk is not blamed on the release.
  await cairn.kill();
  await rm(join(cairn.env.CAIRN_DATA_DIR!, 'postgres/global/pg_control'));
  const { code, stderr } = await cairn.cli(['serve'], { env });
  expect([code, stderr]).toEqual([
    1,
    expect.stringContaining(`The disk that holds ${cairn.env.CAIRN_DATA_DIR}`),
  ]);
});

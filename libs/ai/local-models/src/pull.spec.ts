import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from 'vitest';
import { download } from './download.js';
import { LocalModels, modelsDir } from './local-models.js';
import { pullModels } from './pull.js';

let requests = 0;
const hub = createServer((request, response) => {
  requests++;
  response.statusCode = request.url?.startsWith('/closed') ? 403 : 200;
  response.end('weights');
});
let hubUrl: string;
let dir: string;

beforeAll(async () => {
  await once(hub.listen(0, '127.0.0.1'), 'listening');
  hubUrl = `http://127.0.0.1:${(hub.address() as AddressInfo).port}`;
});
afterAll(() => void hub.close());
beforeEach(() => {
  requests = 0;
  dir = mkdtempSync(join(tmpdir(), 'cairn-models-'));
});
afterEach(() => rmSync(dir, { recursive: true }));

it('replaces a damaged file, and fetches a sound one no second time', async () => {
  const path = join(dir, 'model.onnx');
  const checksum = createHash('sha256').update('weights').digest('hex');
  const fractions: number[] = [];
  writeFileSync(path, 'weig');
  await download(hubUrl, path, checksum, (fraction) => fractions.push(fraction));
  await download(hubUrl, path, checksum, (fraction) => fractions.push(fraction));
  expect({ content: readFileSync(path, 'utf8'), requests, fractions }).toEqual({
    content: 'weights',
    requests: 1,
    fractions: [1],
  });
});

it.each([
  ['', 'checksum differs'],
  ['/closed', 'status 403'],
])('leaves no model behind when the hub at "%s" has not the right files', async (path, cause) => {
  await expect(pullModels(dir, undefined, { hubUrl: hubUrl + path })).rejects.toMatchObject({
    code: 'models.download_failed',
    message: expect.stringContaining(cause),
  });
  expect(new LocalModels(dir).has('embeddings')).toBe(false);
  expect(existsSync(join(dir, 'weights'))).toBe(false);
});

it("leaves somebody else's project alone", async () => {
  writeFileSync(join(dir, 'package.json'), '{"name":"shop"}');
  await expect(pullModels(dir, undefined, { hubUrl })).rejects.toMatchObject({
    code: 'models.folder_in_use',
  });
  expect(readFileSync(join(dir, 'package.json'), 'utf8')).toBe('{"name":"shop"}');
});

it('keeps models in the data folder unless told otherwise', () => {
  expect(modelsDir({ dataDir: dir, env: {} })).toBe(join(dir, 'models'));
  expect(modelsDir({ dataDir: '/data', env: { CAIRN_MODELS_DIR: dir } })).toBe(dir);
});

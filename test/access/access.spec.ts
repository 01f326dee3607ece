import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { phonePhoto } from '#ai/imaging/testing';
import { CairnClient } from '#client';
import { openLog, readSettings } from '#engine/runtime';
import { eventually, prepareCairn, useCairn, WAIT } from '../support/cairn.js';
import { HAT, useImageProvider } from '../support/image.js';
import { openSocket } from '../support/socket.js';

const SHOP = 'https://shop.example';
const bearer = (credential: string, user?: string) => ({
  authorization: `Bearer ${credential}`,
  ...(user ? { 'cairn-user': user } : {}),
});

describe('with credentials required', () => {
  const issuer = createServer();
  let pair: Awaited<ReturnType<typeof generateKeyPair>>;
  const cairn = useCairn(async () => {
    pair = await generateKeyPair('ES256');
    const jwks = JSON.stringify({ keys: [await exportJWK(pair.publicKey)] });
    await once(
      issuer.on('request', (_request, response) => response.end(jwks)).listen(0, '127.0.0.1'),
      'listening',
    );
    const CAIRN_JWKS_URL = `http://127.0.0.1:${(issuer.address() as AddressInfo).port}/jwks`;
    return {
      env: { CAIRN_AUTH: 'required', CAIRN_JWKS_URL, CAIRN_CORS_ORIGINS: SHOP, CAIRN_LINK_SECONDS: '4' },
      config: { 'safety.yaml': 'review_terms: [quuxite]' },
    };
  });
  afterAll(() => void issuer.close());

  const keys = { shop: '', operator: '' };
  const as = (apiKey: string, user?: string) => new CairnClient({ url: cairn.url, apiKey, user });
  beforeAll(async () => {
    keys.operator = (await cairn.cli(['keys', 'create', 'ops', '--scopes', 'operator'])).stdout.trim();
    keys.shop = (await as(keys.operator).keys.create({ name: 'shop', scopes: ['delegate'] })).key;
  });

  it('shows nothing of one shopper to another, nor to a stranger, on any route of the OpenAPI document', async () => {
    const ada = as(keys.shop, 'ada');
    const upload = await ada.upload(new Blob([new Uint8Array(await phonePhoto(1))]));
    const job = await ada.generate({ message: HAT, context: { reference_image: upload.id } }, WAIT);
    const ids: Record<string, string> = {
      conversation_id: job.conversation_id,
      job_id: job.job_id,
      artifact_id: upload.id,
      key_id: keys.shop.split('_')[2]!,
    };
    const { conversation_id } = job;
    const bodies: Record<string, object> = {
      '/chat/generate': { message: HAT, conversation_id },
      '/chat/message': { message: 'make it blue', conversation_id },
      '/chat/preview': { message: HAT, context: { reference_image: upload.id } },
      '/jobs/{job_id}/fork': { from_step: 'prompt_build' },
      '/jobs/{job_id}/review': { decision: 'approve' },
      '/keys': { name: 'shop' },
      '/keys/{key_id}/budget': { daily_budget_usd: 1000 },
    };

    const { paths } = (await cairn.http('GET', '/openapi.json')).body;
    const walked = [];
    for (const [path, operations] of Object.entries<Record<string, { security?: unknown[] }>>(paths)) {
      for (const [method, { security }] of Object.entries(operations)) {
        // The socket is tried below, with a real upgrade.
        if (security?.length === 0 || path === '/ws') continue;
        const url = path.replace(/\{(\w+)\}/g, (_, name: string) => ids[name]!);
        const send = (headers: Record<string, string>) =>
          cairn.http(
            method.toUpperCase(),
            url,
            method === 'post' ? (bodies[path] ?? {}) : undefined,
            headers,
          );
        expect((await send({})).status, `${method} ${path} with no credential`).toBe(401);

        const { status, body } = await send(bearer(keys.shop, 'bo'));
        const namesHers = path.includes('{') || (method === 'post' && path in bodies);
        if (namesHers) expect([403, 404], `${method} ${path}`).toContain(status);
        else
          for (const id of Object.values(ids).slice(0, 3))
            expect(JSON.stringify(body), `${method} ${path}`).not.toContain(id);
        walked.push(path);
      }
    }
    expect(walked.length).toBeGreaterThan(20);
    expect(
      (await cairn.http('GET', `/checkpoints?job_id=${job.job_id}`, undefined, bearer(keys.shop, 'bo')))
        .status,
    ).toBe(404);
    await expect(
      openSocket(cairn.url, `?conversation_id=${conversation_id}`, bearer(keys.shop, 'bo')),
    ).rejects.toThrow(/404/);
    await expect(openSocket(cairn.url)).rejects.toThrow(/401/);
    expect(await ada.job(job.job_id)).toMatchObject({ status: 'AWAITING_CONFIRMATION', cursor: job.cursor });
  });

  it('keeps review for operators, and Cairn-User for delegates', async () => {
    const held = await as(keys.shop, 'ada').generate({ message: `${HAT} that says "quuxite"` }, WAIT);
    await expect(as(keys.shop, 'ada').review(held.job_id, 'approve')).rejects.toMatchObject({ status: 403 });
    await expect(as(keys.operator, 'ada').jobs()).rejects.toMatchObject({ status: 403 });
    expect((await as(keys.operator).jobs({ status: 'AWAITING_REVIEW' })).items).toMatchObject([
      { job_id: held.job_id },
    ]);
    expect((await as(keys.operator).review(held.job_id, 'reject')).status).toBe('BLOCKED');
  });

  it('gives a browser a token and links that work in a URL, for one user and a short time', async () => {
    const job = await as(keys.shop, 'ada').generate({ message: HAT }, WAIT);
    const { token } = await as(keys.shop, 'ada').token(6);
    const { until } = await openSocket(cairn.url, `?conversation_id=${job.conversation_id}&token=${token}`, {
      origin: SHOP,
    });
    const [link, other] = (await until((frame) => frame.type === 'result')).result.artifacts;
    const picture = await fetch(cairn.url + (link.url as string));
    expect([picture.status, picture.headers.get('content-security-policy')]).toEqual([
      200,
      expect.stringContaining('sandbox'),
    ]);

    expect((await cairn.http('GET', link.url.replace(link.id, other.id))).status).toBe(401);
    await expect(as(token).token()).rejects.toMatchObject({ status: 403 });
    await expect(as(token, 'bo').jobs()).rejects.toMatchObject({ status: 403 });
    await expect(openSocket(cairn.url, `?token=${keys.shop}`)).rejects.toThrow(/401/);

    await sleep(6000);
    await expect(as(token).jobs()).rejects.toThrow(/expired/);
    expect((await cairn.http('GET', link.url)).body.detail).toMatch(/link has expired/);
    const { jobs } = await as(keys.shop, 'ada').history(job.conversation_id);
    expect((await cairn.http('GET', jobs[0]!.result!.artifacts[0]!.url)).status).toBe(200);
  });

  it('stores only hashes, ends a revoked key with its tokens, and keeps the work for its successor', async () => {
    const first = await as(keys.operator).keys.create({ name: 'rotating', scopes: [] });
    const job = await as(first.key).generate({ message: 'a mug' });
    const { token } = await as(first.key).token();
    const log = await openLog(readSettings(cairn.env));
    const stored = JSON.stringify(await log.database.sql.query('SELECT * FROM api_keys'));
    await log.close();
    expect([stored.includes(first.id), stored.includes(first.key.slice(-20))]).toEqual([true, false]);

    expect((await cairn.cli(['keys', 'revoke', first.id])).code).toBe(0);
    for (const credential of [first.key, token, `${keys.shop}x`])
      await expect(as(credential).jobs()).rejects.toMatchObject({ status: 401 });
    const second = await as(keys.operator).keys.create({ name: 'rotating', scopes: [] });
    expect((await as(second.key).job(job.job_id)).job_id).toBe(job.job_id);
  });

  it('takes a JWT that its issuer signed for this audience, and no other', async () => {
    const jwt = (claims: object, key = pair.privateKey) =>
      new SignJWT({ sub: 'carol', aud: 'cairn', exp: Math.floor(Date.now() / 1000) + 60, ...claims })
        .setProtectedHeader({ alg: 'ES256' })
        .sign(key);
    const job = await as(await jwt({})).generate({ message: 'a mug' });
    await expect(as(await jwt({ sub: 'dan' })).job(job.job_id)).rejects.toMatchObject({ status: 404 });
    expect((await as(await jwt({ sub: 'dan', scope: 'cairn:operator' })).job(job.job_id)).job_id).toBe(
      job.job_id,
    );
    const forged = await jwt({}, (await generateKeyPair('ES256')).privateKey);
    for (const bad of [
      forged,
      await jwt({ aud: 'other' }),
      await jwt({ exp: 1 }),
      await jwt({ sub: undefined }),
      'nonsense',
    ]) {
      await expect(as(bad).jobs()).rejects.toMatchObject({ status: 401 });
    }
  });

  it('lets only the listed sites call', async () => {
    const preflight = await cairn.http('OPTIONS', '/chat/generate', undefined, {
      origin: SHOP,
      'access-control-request-headers': 'authorization',
    });
    expect([preflight.status, preflight.headers.get('access-control-allow-origin')]).toEqual([204, SHOP]);
    expect(
      (await cairn.http('GET', '/jobs', undefined, { ...bearer(keys.shop), origin: 'https://other.example' }))
        .status,
    ).toBe(403);
  });

  it('queues a burst of 50 jobs from one shopper', async () => {
    const jobs = await Promise.all(
      Array.from({ length: 50 }, () =>
        cairn.http('POST', '/chat/generate', { message: 'a mug' }, bearer(keys.shop, 'eve')),
      ),
    );
    expect(jobs.map(({ status }) => status)).toEqual(Array(50).fill(202));
  });
});

describe('on loopback, with no credential', () => {
  const provider = useImageProvider('replicate');
  const limits = { CAIRN_MAX_WORKING_JOBS: '3', CAIRN_MAX_STREAMS: '2', CAIRN_REQUESTS_PER_MINUTE: '20' };
  const cairn = useCairn(() => ({ env: { ...provider.env, ...limits } }));
  const post = (user: string, path = '/chat/generate') =>
    cairn.http('POST', path, { message: HAT }, { 'cairn-user': user });

  it('cannot be driven by a web page', async () => {
    expect((await cairn.http('POST', '/chat/generate', { message: HAT }, { origin: SHOP })).status).toBe(403);
    await expect(openSocket(cairn.url, '', { origin: SHOP })).rejects.toThrow(/403/);
    const [rebound] = await once(
      request(`${cairn.url}/jobs`, { headers: { host: 'rebound.example' } }).end(),
      'response',
    );
    expect(rebound.resume().statusCode).toBe(403);
  });

  it('refuses at once past its limits, for that user alone', async () => {
    provider.hold();
    const started = await Promise.all([1, 2, 3, 4, 5].map(() => post('busy')));
    expect(started.map(({ body }) => body.code ?? 'accepted').sort()).toEqual([
      'accepted',
      'accepted',
      'accepted',
      'too_many_jobs',
      'too_many_jobs',
    ]);

    const previews = await Promise.all(Array.from({ length: 30 }, () => post('chatty', '/chat/preview')));
    const refused = previews.find(({ status }) => status === 429);
    expect([refused?.body.code, refused?.headers.get('retry-after')]).toEqual(['rate_limited', '1']);

    const open = () => openSocket(cairn.url, '', { 'cairn-user': 'watcher' });
    const [first] = [await open(), await open()];
    await expect(open()).rejects.toThrow(/429/);
    first.socket.close();
    await eventually(open);
    expect((await post('other')).status).toBe(202);
  });
});

it('refuses to listen beyond loopback with no way to authenticate', async () => {
  const cairn = await prepareCairn({ env: { CAIRN_HOST: '0.0.0.0' } });
  expect(await cairn.cli(['serve'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('cairn keys create'),
  });
});

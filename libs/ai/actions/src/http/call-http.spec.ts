import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterEach, beforeEach, expect, it } from 'vitest';
import type { CallIntent, CallOutcome } from '#engine/contracts';
import { Config, localContext, readSettings, type StepContext } from '#engine/runtime';
import { callHttp } from './call-http.js';

const SECRET = 'desk/secret+7f3a';
let server: Server;
let origin: string;
let respond: (response: ServerResponse) => void;
let received: { method?: string; url?: string; headers: IncomingHttpHeaders; body: string }[];
let journal: { intent: CallIntent; outcome: CallOutcome }[];

beforeEach(async () => {
  [received, journal] = [[], []];
  respond = (response) => response.end('{"id":7}');
  server = createServer((request, response) => {
    void text(request).then((body) => {
      received.push({ method: request.method, url: request.url, headers: request.headers, body });
      respond(response);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
});
afterEach(() => {
  server.close();
  server.closeAllConnections();
});

function call(input: object, env = {}, place: Partial<StepContext> = {}) {
  const settings = readSettings({
    CAIRN_HTTP_DESK_URL: `${origin}/v2/`,
    CAIRN_HTTP_DESK_SECRET: SECRET,
    ...env,
  });
  const context = localContext({
    config: new Config({}),
    ...place,
    async call(intent, output, run) {
      const outcome = await run({ resumeFrom: null, attach: () => Promise.resolve() });
      journal.push({ intent, outcome });
      if (outcome.kind === 'done') return { kind: 'done', output: output.parse(outcome.output) };
      return { kind: 'failed', code: 'see_journal', detail: '', retryable: false };
    },
  });
  return callHttp(settings).run({ to: 'desk', ...input }, context);
}

it("sends JSON under the listed address, with the operator's secret", async () => {
  const input = { path: ['orders', 'a/b?c#d é', 7], query: { tag: ['x&y', 2], none: null }, body: { a: 1 } };
  expect(await call(input)).toEqual({ kind: 'done', output: { status: 200, headers: {}, body: { id: 7 } } });
  expect(received).toMatchObject([
    {
      method: 'POST',
      url: '/v2/orders/a%2Fb%3Fc%23d%20%C3%A9/7?tag=x%26y&tag=2',
      body: '{"a":1}',
      headers: { authorization: `Bearer ${SECRET}`, 'content-type': 'application/json' },
    },
  ]);
});

it('sends forms, and secrets in other ways, which a pipeline cannot replace', async () => {
  const env = { CAIRN_HTTP_DESK_HEADER: 'X-Key', CAIRN_HTTP_DESK_URL: origin.replace('//', '//ada:p%40ss@') };
  await call({ path: '/refunds/', form: { note: 'a b&c' }, headers: { 'X-KEY': 'mine' } }, env);
  expect(received).toMatchObject([
    {
      url: '/refunds/',
      body: 'note=a+b%26c',
      headers: { 'x-key': SECRET, authorization: `Basic ${btoa('ada:p@ss')}` },
    },
  ]);
});

it('keeps the key for a resumed job, and changes it with the conversation, step, round or request', async () => {
  for (const place of [{}, { jobId: 'resumed' }, { conversationId: 'c' }, { step: 's' }, { round: 1 }])
    await call({ body: 1 }, {}, place);
  await call({ body: 2 });
  await call({ body: 1, idempotency_key: 'refund-7' });
  const keys = received.map(({ headers }) => headers['idempotency-key']);
  expect([keys[1], new Set(keys).size, keys.at(-1)]).toEqual([keys[0], 6, 'refund-7']);
});

it.each([200, 400, 500])('keeps an echoed secret out of the journal at %i', async (status) => {
  respond = (response) =>
    response
      .writeHead(status, { location: `/?key=${encodeURIComponent(SECRET)}`, 'set-cookie': 'session=1' })
      .end(JSON.stringify({ seen: SECRET }).replace('/', '\\/'));
  await call({ body: {} });
  expect(JSON.stringify(journal)).toContain('[redacted]');
  expect(JSON.stringify(journal)).not.toMatch(/7f3a|session|127\.0/);
});

it.each([
  [404, {}, { code: 'http.rejected', retryable: false, detail: 'desk answered 404: No' }],
  [404, { accept: [404] }, { kind: 'done', output: { status: 404, body: 'No' } }],
  [307, {}, { code: 'http.redirected', retryable: false }],
  [429, {}, { code: 'http.rate_limited', retryable: true, retry_after_ms: 3000 }],
  [503, {}, { kind: 'unknown' }],
  [503, { repeatable: true }, { code: 'http.error', retryable: true }],
])('reads %i with %j', async (status, more, outcome) => {
  respond = (response) => response.writeHead(status, { 'retry-after': '3', location: '/other' }).end('No');
  await call({ body: {}, ...more });
  expect(journal).toMatchObject([{ outcome }]);
  expect(received).toHaveLength(1);
});

it('leaves a write without an answer to an operator, and a read to the retries', async () => {
  respond = (response) => response.destroy();
  await call({ method: 'DELETE' });
  respond = () => undefined;
  await call({ timeout_seconds: 0.05 });
  expect(journal).toMatchObject([
    { intent: { on_unknown: 'review' }, outcome: { kind: 'unknown' } },
    {
      intent: { on_unknown: 'retry' },
      outcome: { kind: 'unknown', detail: 'desk gave no answer within 0.05 s.' },
    },
  ]);
});

it('tries again when nothing was sent', async () => {
  await once(server.close(), 'close');
  await call({ body: {} });
  expect(journal).toMatchObject([{ outcome: { code: 'http.unreachable', retryable: true } }]);
});

it.each([
  ['is over 256 KB', (response: ServerResponse) => response.end('x'.repeat(300_000))],
  ['is over 256 KB', (response: ServerResponse) => response.end(Buffer.alloc(200_000, 1))],
  ['broke off', (response: ServerResponse) => response.write('{', () => response.destroy())],
])('records a write as done when its body %s', async (why, answer) => {
  respond = answer;
  await expect(call({ body: {} })).rejects.toThrow(
    `desk took the request and answered 200, but its body ${why}.`,
  );
  expect(journal).toMatchObject([{ outcome: { kind: 'done' } }]);
});

it.each([
  [{ to: 'bank' }, 'CAIRN_HTTP_BANK_URL'],
  [{ to: 'https://desk' }, 'Expected the NAME'],
  [{ path: 'a/../../admin' }, 'no "." or ".."'],
  [{ path: ['a', '../admin'] }, 'no "." or ".."'],
  [{ path: ['orders', ''] }, 'is empty'],
  [{ path: 'a?b=1' }, 'under "query"'],
  [{ headers: { Host: 'other' } }, 'cannot set the header "Host"'],
  [{ headers: { note: 'a\r\nb: c' } }, 'printable ASCII'],
  [{ method: 'GET', body: {} }, 'has no body'],
  [{ body: {}, form: {} }, 'not both'],
])('sends nothing for %j', async (input, message) => {
  await expect(call(input)).rejects.toThrow(message);
  expect([received, journal]).toEqual([[], []]);
});

import { beforeAll, expect, it } from 'vitest';
import { CairnClient } from '#client';
import { useCairn, WAIT } from '../support/cairn.js';

const PIPELINES = `
pipelines:
  refund:
    methods:
      only:
        steps:
          - { id: sign_off, confirm: { by: operator, message: "'Refund?'" } }
  lookup:
    context: { order: { type: string } }
    required: [order]
    methods: { only: { steps: [{ id: over, end: {} }] } }
  final:
    methods: { only: { steps: [{ id: offer, confirm: { edits: false, message: "'Take it?'" } }] } }
  order:
    methods:
      only:
        steps:
          - { id: nap, wait: { timeout: 500ms } }
          - { id: payment, wait: { signal: paid, timeout: 3d }, result: { paid: output.signal } }
  receipt:
    methods:
      only:
        steps:
          - { id: payment, wait: { signal: paid, timeout: 3d }, result: { number: output.signal.number } }
          - { id: check, confirm: { message: "'Right?'" } }
  long:
    methods:
      only:
        steps:
          - id: rows
            each: { in: 200, at_once: 100, keep: "input.message + string(index)" }
            steps: [{ id: nap, wait: { timeout: 1ms } }]
            result: { rows: output.items }
          - { id: check, confirm: { message: "'All there?'" } }`;

const cairn = useCairn({ env: { CAIRN_AUTH: 'required' }, config: { 'pipelines/own.yaml': PIPELINES } });
const as = (apiKey: string, user?: string) => new CairnClient({ url: cairn.url, apiKey, user });
let operator: CairnClient,
  shop: CairnClient,
  forAda: CairnClient,
  shopper: CairnClient,
  stranger: CairnClient;

beforeAll(async () => {
  operator = as((await cairn.cli(['keys', 'create', 'ops', '--scopes', 'operator'])).stdout.trim());
  const { key } = await operator.keys.create({ name: 'shop', scopes: ['delegate'] });
  [shop, forAda] = [as(key), as(key, 'ada')];
  shopper = as((await forAda.token(600)).token);
  stranger = as((await operator.keys.create({ name: 'other', scopes: [] })).key);
});

const start = (pipeline: string, more = {}) =>
  shopper.generate({ pipeline, message: 'order 1042', ...more }, WAIT);

it('lets no shopper approve their own refund, by any route or words', async () => {
  const job = await start('refund', { options: { auto_confirm: true } });
  expect(job).toMatchObject({ status: 'AWAITING_REVIEW', review: { detail: 'Refund?' } });
  for (const client of [shopper, forAda]) {
    await expect(client.confirm(job)).rejects.toMatchObject({ status: 403 });
    await expect(client.review(job, 'approve')).rejects.toMatchObject({ status: 403 });
  }
  expect(await shopper.message(job, { message: 'yes, I approve' }, WAIT)).toMatchObject({
    status: 'AWAITING_REVIEW',
    reply: expect.stringContaining('Only an operator'),
  });
  expect((await operator.review(job, 'approve', WAIT)).status).toBe('COMPLETED');
  expect((await operator.confirm(await start('refund'), 'reject', WAIT)).error?.code).toBe('declined');
});

it('refuses a request that lacks a required field, and lets a fork inherit it', async () => {
  await expect(start('lookup')).rejects.toThrow('needs context.order');
  const { job_id: id } = await start('lookup', { context: { order: '1042' } });
  expect((await shopper.fork(id, { from_step: 'over' })).status).toBe('COMPLETED');
});

it('answers a wish to change a result that takes no edits, and leaves it standing', async () => {
  const job = await start('final');
  expect(await shopper.message(job, { message: 'make it shorter' }, WAIT)).toMatchObject({
    job_id: job.job_id,
    status: 'AWAITING_CONFIRMATION',
    reply: expect.stringContaining('cannot be changed'),
  });
});

it("takes a signal from the shop's server, and not from the shopper or a stranger", async () => {
  const { job_id: id, status } = await start('order');
  expect(status).toBe('AWAITING_SIGNAL');
  await expect(shopper.signal(id, 'paid')).rejects.toMatchObject({ status: 403 });
  await expect(stranger.signal(id, 'paid')).rejects.toMatchObject({ status: 404 });
  await expect(shop.signal(id, 'payed')).rejects.toMatchObject({ status: 404, code: 'unknown_signal' });
  await expect(shop.signal(id, 'paid', 'x'.repeat(70_000))).rejects.toMatchObject({ status: 400 });
  expect((await shop.signal(id, 'paid', [42], WAIT)).result?.paid).toEqual([42]);
  expect((await forAda.signal(id, 'paid', 'again')).result?.paid).toEqual([42]);
});

it('exits from "jobs signal" with an error only when the job then fails', async () => {
  const { key } = await operator.keys.create({ name: 'cli', scopes: [] });
  const signal = async (payload: string) => {
    const { job_id } = await as(key).generate({ pipeline: 'receipt', message: 'order 7' }, WAIT);
    return cairn.cli(['jobs', 'signal', job_id, 'paid', payload], { env: { CAIRN_API_KEY: key } });
  };
  expect(await signal('{"number": 7}')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('AWAITING_CONFIRMATION'),
  });
  expect(await signal('{}')).toMatchObject({ code: 1, stdout: expect.stringContaining('FAILED') });
});

it('moves a job that is too large for one message between the services', async () => {
  const job = await start('long', { message: 'x'.repeat(9000) });
  const confirmed = await shopper.confirm(job, 'approve', WAIT);
  expect([confirmed.status, confirmed.todos[0]?.items?.completed]).toEqual(['COMPLETED', 200]);
  expect(confirmed.result?.rows).toHaveLength(200);
});

import { expect, it } from 'vitest';
import { defineAction, done, saveText, workerService, z } from '#engine/worker';
import { CairnError, testPipeline, type TestOptions } from './index.js';

const on = (steps: string[], options: TestOptions = {}) =>
  testPipeline('main', {
    yaml: `pipelines: { main: { context: { n: { type: integer } }, methods: { only: { steps: [${steps.join()}] } } } }`,
    ...options,
  });
const GO = { message: 'Go' };
const POST = `{ id: post, action: assembly.call_http, input: { to: "'desk'", body: { n: 1 } }, result: { got: output.body } }`;
const ASK =
  '{ id: say, action: genplan.ask_model, input: { prompt: input.message }, result: { said: output.text } }';

it("asks, runs a worker's action, and takes the owner's decision", async () => {
  const write = defineAction('write', z.object({ text: z.string() }), async ({ text }, context) => {
    context.checkpoint('notes.written');
    return done({ file: await saveText(context, 'a.md', 'notes', text) });
  });
  const test = await on(
    [
      `{ id: who, ask: [{ field: "'who'", content: "'Who?'", options: [{ value: "'ada'", label: "'Ada'" }] }] }`,
      `{ id: write, action: notes.write, input: { text: 'answers[0].answer' }, result: { artifacts: [output.file] } }`,
      `{ id: check, confirm: { message: "'Good?'" } }`,
    ],
    { workers: [workerService('notes', () => ({ actions: [write] }))] },
  );
  expect((await test.start(GO)).questions).toMatchObject([{ content: 'Who?' }]);
  await expect(test.answer('2')).rejects.toThrow('There is no option 2');
  const { result } = await test.answer('1');
  expect(Buffer.from(await test.download(result!.artifacts[0]!.id)).toString()).toBe('ada');
  expect(test.checkpoints.map(({ event }) => event)).toContain('notes.written');
  expect(await test.confirm()).toMatchObject({ status: 'COMPLETED' });
});

it("jumps over a retry's delay, and resumes without asking the model again", async () => {
  const answers = [
    new Response('', { status: 429, headers: { 'retry-after': '50' } }),
    new Response('No', { status: 403 }),
    { id: 7 },
  ];
  const test = await on([ASK, POST], { models: { say: 'Hello' }, http: { desk: () => answers.shift() } });
  const began = test.now.getTime();
  expect((await test.start(GO)).error).toMatchObject({ code: 'http.rejected', step: 'post' });
  expect(test.now.getTime() - began).toBeGreaterThanOrEqual(50_000);
  expect(await test.resume()).toMatchObject({
    status: 'COMPLETED',
    result: { said: 'Hello', got: { id: 7 } },
  });
  expect(test.modelRequests).toEqual([{ step: 'say', system: '', prompt: 'Go', messages: ['Go'] }]);
  expect(new Set(test.httpRequests.map(({ headers }) => headers['idempotency-key'])).size).toBe(1);
});

it('does not send a request again when only the expression that read its answer failed', async () => {
  const test = await on([POST.replace('output.body', 'output.body.id')], { http: { desk: { number: 7 } } });
  expect((await test.start(GO)).error).toMatchObject({ code: 'pipeline.expression' });
  expect((await test.resume()).error).toMatchObject({ code: 'pipeline.expression' });
  expect(test.httpRequests).toHaveLength(1);
});

it('keeps the requests that the items of a failed list have made', async () => {
  const post = POST.replace('n: 1', 'n: item').replace(/, result.*/, ' }');
  const failures = ['once'];
  const test = await on(
    [`{ id: all, each: { in: [1, 2, 3], at_once: 1 }, steps: [${post}, { id: then, action: a.b }] }`],
    {
      http: { desk: {} },
      actions: {
        'a.b': () => {
          if (test.httpRequests.length === 2 && failures.pop()) throw new CairnError('no', 'No.');
        },
      },
    },
  );
  expect(await test.start(GO)).toMatchObject({ status: 'FAILED' });
  expect(await test.resume()).toMatchObject({ status: 'COMPLETED' });
  expect(test.httpRequests.map(({ body }) => body)).toEqual([{ n: 1 }, { n: 2 }, { n: 3 }]);
});

it('leaves a lost answer to an operator, however often the job is resumed', async () => {
  const answers = [Response.error(), 'Done'];
  const test = await on([POST], { http: { desk: () => answers.shift() } });
  expect((await test.start(GO)).review).toMatchObject({ code: 'call_outcome_unknown' });
  await test.review('reject');
  expect((await test.resume()).review).toMatchObject({ code: 'call_outcome_unknown' });
  await test.stop();
  expect((await test.resume()).review).toMatchObject({ code: 'call_outcome_unknown' });
  expect(test.httpRequests).toHaveLength(1);
  expect(await test.review()).toMatchObject({ status: 'COMPLETED', result: { got: 'Done' } });
});

it('times a step out, even inside a call', async () => {
  const test = await on([ASK.replace('id: say', 'id: say, timeout: 300ms, max_retries: 1')], {
    models: { say: () => new Promise(() => undefined) },
  });
  expect((await test.start(GO)).error).toMatchObject({ code: 'step.timeout' });
});

it('lets a job expire that nobody decides', async () => {
  const test = await on([`{ id: check, confirm: { message: "'Good?'" } }`]);
  await test.start(GO);
  expect(await test.jump('29d')).toMatchObject({ status: 'AWAITING_CONFIRMATION' });
  expect(await test.jump('1d')).toMatchObject({ status: 'CANCELLED', error: { code: 'expired' } });
});

it('lets a script stand in for an action, and fail', async () => {
  const price = ({ n }: { n?: unknown }) => {
    if (n === 0) throw new CairnError('none', 'Order some.');
    return { usd: Number(n) * 2 };
  };
  const test = await on(
    ['{ id: a, action: shop.price, input: { n: input.context.n }, result: { usd: output.usd } }'],
    {
      actions: { 'shop.price': price },
    },
  );
  expect((await test.start({ ...GO, context: { n: 0 } })).error).toMatchObject({ code: 'none' });
  expect((await test.start({ ...GO, context: { n: 2 } })).result).toMatchObject({ usd: 4 });
  await expect(test.start({ ...GO, context: { m: 2 } })).rejects.toThrow('"m"');
});

it('runs a shipped planning pipeline', async () => {
  const stages = ['understander', 'bold', 'critique', 'reducer', 'consensus'];
  const test = await testPipeline('consensus', {
    models: Object.fromEntries(stages.map((id) => [id, `By ${id}.`])),
  });
  expect(await test.start({ message: 'Add CSV export' })).toMatchObject({ status: 'COMPLETED' });
  expect(test.modelRequests.at(-1)!.prompt).toContain('By critique.');
  await expect((await testPipeline('consensus')).start(GO)).rejects.toMatchObject({
    code: 'language_model_required',
  });
});

it.each<[string, TestOptions, string]>([
  [ASK, { models: { sya: 'Hi' } }, '"models" has nothing for it. Did you mean "sya"?'],
  [ASK, { models: { say: () => expect.unreachable('From the script') } }, 'From the script'],
  ['{ id: a, action: shop.price }', {}, 'Nothing runs "shop.price"'],
])(
  "throws the test's own fault, and does not pass it off as the job's: %s",
  async (step, options, message) => {
    await expect((await on([step], options)).start(GO)).rejects.toThrow(message);
  },
);

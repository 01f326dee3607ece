import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { beforeEach, describe, expect, it } from 'vitest';
import { FAKE_KEY, type ModelReply, type ModelRequest } from '#ai/providers/testing';
import type { GenerateRequest, JobView } from '#engine/contracts';
import { eventually, useCairn, WAIT } from '../support/cairn.js';
import { generationOf, labelsOf, requirementsOf, useImageProvider, warningsOf } from '../support/image.js';
import { inspection, step, useLanguageModel } from '../support/language.js';

const model = useLanguageModel();
const painter = useImageProvider('replicate');
// Services ask each other for wordings and checks, so those that are asked run in processes of their own.
const cairn = useCairn(() => ({
  layout: 'distributed',
  apart: ['prompt', 'safety'],
  env: { ...painter.env, ...model.env(), CAIRN_LOG_LEVEL: 'debug' },
  config: {
    'safety.yaml': 'blocked_terms: [zorblat]',
    'models.yaml': `
      language_models: { compatible/*: { input_usd: 1, output_usd: 2, vision: true } }
      roles: { reader: null, safety: compatible/guard, moderation: compatible/moderator }
      role_timeouts: { question: 4, moderation: 4 }`,
  },
}));
beforeEach(() => model.reset());

const KITES = 'two blue kites over a wheat field';
const SMALL = { dimensions: '256x256' };
const start = (message: string, more: Partial<GenerateRequest> = {}) =>
  cairn.client.generate({ message, mode: 'auto', context: SMALL, ...more }, WAIT);
const ask = (message: string) => start(message, { mode: 'plan' });
const evaluationOf = (job: JobView) =>
  job.result?.evaluation as { checked_by: string[]; unverified: string[] };
const detailOf = (job: JobView, code: string) => job.result?.warnings.find((it) => it.code === code)?.detail;
const adviceOf = async (job: JobView, code: string) =>
  (await cairn.checkpoints(job.job_id)).find(({ data }) => data.code === code && 'advice' in data)?.data
    .advice;
const never = () => new Promise<never>(() => undefined);
/** The replies in turn, and the last one from then on. */
const inTurn =
  (...replies: ModelReply[]) =>
  () =>
    replies.length > 1 ? replies.shift()! : replies[0]!;

describe('questions', () => {
  it('are worded by the model, and keep their selector, options and advice', async () => {
    model.reset({ question: () => ({ json: { question: 'Which style suits your fox mug?' } }) });
    const job = await ask('a red fox mug {{style}}');
    expect(job.questions).toMatchObject([
      {
        content: 'Which style suits your fox mug? Choose one, or describe your own.',
        selector_id: 'aesthetic_style',
      },
    ]);
    const [{ system, messages }] = model.callsOf('question') as [ModelRequest];
    expect(system).not.toContain('red fox');
    expect(messages[0]).toMatch(/^<(data-\w+) name="customer">\na red fox mug \{\{style\}\}\n<\/\1>/);
  });

  it.each([
    ['asks something else', () => ({ json: { question: 'What is your address?' } }), 'the same thing', 2],
    ['adds a link', () => ({ json: { question: 'Seen the styles at www.shop.example?' } }), 'no link', 2],
    ['never answers', never, 'longer than 4 s', 1],
  ])('fall back to the template when the model %s', async (_name, question, cause, calls) => {
    model.reset({ question });
    const job = await ask('a red fox mug');
    expect(job.questions[0]?.content).toMatch(/^Which look do you have in mind/);
    const failed = (await cairn.checkpoints(job.job_id)).find(
      ({ event }) => event === 'pali.clarification.llm_failed',
    );
    expect(failed?.data.error).toContain(cause);
    expect(model.callsOf('question')).toHaveLength(calls);
  });

  it('show the model nothing that safety would block', async () => {
    const job = await start('a mug', { mode: 'plan', context: { mood: 'zorblat' } });
    expect([job.questions[0]?.field, model.callsOf('question')]).toEqual(['subject', []]);
  });
});

describe('the plan', () => {
  const SPANISH = 'un cartel con dos zorros rojos que dice "Hola", sin gente';
  const ENGLISH = 'a neon poster with two red foxes that says "Hello", no people';

  const comingBackAs = (translation: string) => () => ({ json: { language: 'Spanish', translation } });

  it('reads another language, overrides nothing that was said, and can be edited', async () => {
    model.reset({
      genplan: inTurn(step('parse_user_info', SPANISH), step('parse_user_info', ENGLISH)),
      translator: comingBackAs(SPANISH.replace('gente', 'personas')),
    });
    const job = await start(SPANISH, {
      mode: 'plan',
      context: { ...SMALL, style: 'retro', mood: 'calm', colors: 'teal' },
    });
    expect(requirementsOf(job)).toMatchObject({
      subjects: [{ name: 'fox', count: 2, color: 'red' }],
      exclusions: ['people'],
      product_type: 'poster',
      text_content: ['Hola'],
      style: 'retro',
    });
    expect(model.callsOf('genplan')[1]?.messages.at(-1)).toContain('That is not English.');
    expect([job.result?.planned_by, detailOf(job, 'language_unknown')]).toEqual([
      'compatible/fake-model',
      undefined,
    ]);
    expect(detailOf(job, 'request_translated')).toContain('two red foxes');

    const edited = await cairn.client.message(job, { message: 'make the foxes blue' }, WAIT);
    expect(requirementsOf(edited).subjects).toMatchObject([{ name: 'fox', count: 2, color: 'blue' }]);
  });

  it('asks as the rules would when the model gets nowhere, after a bounded number of steps', async () => {
    model.reset({ genplan: () => step('parse_user_info', `${SPANISH} ${'y '.repeat(model.calls.length)}`) });
    const job = await ask(SPANISH.replace(' que dice "Hola"', ''));
    expect(job.questions[0]?.content).toContain('Please say it in English');
    expect(model.callsOf('genplan')).toHaveLength(4);
  });

  it('takes no translation that says something else when it is put back', async () => {
    model.reset({
      genplan: () => step('parse_user_info', 'three green frogs on a mug'),
      translator: comingBackAs('tres ranas verdes en una taza'),
    });
    const job = await start(SPANISH);
    expect([job.result?.planned_by, requirementsOf(job).subjects]).toEqual(['rules', []]);
    expect(JSON.stringify(model.callsOf('translator')[1])).not.toContain('zorros');
  });

  it("takes the model's style only where the person named none", async () => {
    model.reset({ genplan: () => step('select_style', 'kawaii') });
    const [open, named] = [await start(KITES), await start(`${KITES}, watercolor`)];
    expect([open, named].map((job) => [generationOf(job).design.style, job.result?.planned_by])).toEqual([
      ['kawaii', 'compatible/fake-model'],
      ['watercolor', 'rules'],
    ]);
  });

  it('leaves a tight budget to the picture', async () => {
    const job = await start(KITES, { options: { budget_usd: 0.06 } });
    expect(warningsOf(job)).toContain('language_model_skipped');
    expect([...model.callsOf('genplan'), ...model.callsOf('prompt')]).toEqual([]);
  });

  it('is previewed with the language calls in its cost, and none made', async () => {
    const preview = await cairn.client.preview({ message: KITES });
    // The picture, 12,600 tokens in and 1,700 out.
    expect(preview.estimated_cost_usd).toBeCloseTo(0.05 + 0.0126 + 0.0034, 6);
    expect(model.calls).toEqual([]);
  });
});

describe('the rewrite', () => {
  const RICH = `${KITES}, tails streaming in the evening wind`;

  it('that loses the request is refused by the gate, and repaired', async () => {
    model.reset({
      prompt: inTurn(
        step('submit_description', 'a golden wheat field at dusk'),
        step('submit_description', RICH),
      ),
    });
    const job = await start(KITES);
    expect(model.callsOf('prompt')[1]?.messages.at(-1)).toContain('The prompt leaves out "kite"');
    expect(await labelsOf(cairn, job)).toContain('evaluator_v2.prompt_eval.fix_required');
    expect([job.result?.approved, job.result?.prompt_by]).toEqual([true, 'compatible/fake-model']);
    expect(generationOf(job).prompt).toContain(RICH);
    expect(JSON.stringify(painter.requests.findLast(({ method }) => method === 'POST')?.body)).toContain(
      RICH,
    );
  });

  it.each([
    ['stays unrelated', 'a lighthouse in a storm', 'leaves out'],
    ['drops a detail', 'two blue kites and a wheat field', 'over'],
    ['holds a blocked word', `${KITES}, with a zorblat`, 'safety check'],
    ['brings back what was excluded', `${KITES}, a crowd watching`, 'left out'],
  ])("gives way to the person's words when it %s", async (_name, text, cause) => {
    model.reset({ prompt: () => step('submit_description', text) });
    const job = await start(`${KITES}, no people`);
    expect([job.result?.approved, job.result?.prompt_by]).toEqual([true, 'rules']);
    expect(generationOf(job).prompt.split(';')[0]).toBe(KITES);
    expect(await adviceOf(job, 'rewrite_dropped')).toContain(cause);
    expect(await labelsOf(cairn, job)).not.toContain('planner_v2.checkpoint.rewound');
  });

  it('can be switched off', async () => {
    const job = await start(KITES, { options: { rewrite_prompt: false } });
    expect([job.result?.prompt_by, model.callsOf('prompt')]).toEqual(['rules', []]);
  });
});

describe('the vision check', () => {
  it("asks about the person's own words, and has the picture redrawn when an exclusion shows", async () => {
    const sees = [/kite|wheat|people/, /kite|wheat/];
    model.reset({
      prompt: () => step('submit_description', `${KITES}, under cirrus`),
      evaluator: (request) => ({ json: inspection(request, sees.shift()!) }),
    });
    const job = await start(`${KITES}, no people`);
    const [first, second] = model.callsOf('evaluator');
    expect([first?.images, second?.images]).toEqual([1, 1]);
    expect(first?.messages[0]).toMatch(/two blue kites\n[^]*people\n/);
    expect(first?.messages[0]).not.toContain('cirrus');
    expect(job.result?.approved).toBe(true);
    expect(evaluationOf(job).checked_by).toContain('compatible/fake-model');
    expect(evaluationOf(job).unverified).toEqual(['aesthetic']);
  });

  it('asks a model that cannot follow the checklist one thing at a time', async () => {
    model.reset({
      evaluator: (request) =>
        request.system
          ? JSON.stringify(inspection(request, /./))
          : /kite|wheat|an image/.test(request.messages[0]!)
            ? ' Yes.'
            : 'No, it does not.',
    });
    const job = await start(`${KITES}, no people`);
    expect(job.result?.approved).toBe(true);
    expect(evaluationOf(job).checked_by).toContain('compatible/fake-model');
    expect(evaluationOf(job).unverified).not.toContain('subject');
  });

  it('sets aside a model that says no to everything, and pays for no second picture', async () => {
    model.reset({ evaluator: (request) => JSON.stringify(inspection(request, /^$/)).replace('yes', 'no') });
    const job = await start(KITES);
    expect(detailOf(job, 'not_approved')).toContain('control question');
    expect(job.calls.filter(({ provider }) => provider === 'replicate')).toHaveLength(1);
  });
});

describe('untidy JSON', () => {
  type Untidy = (final: object, draft: object, outOfRange: object) => ModelReply;
  const text = JSON.stringify;
  const READABLE: [string, Untidy][] = [
    ['two objects', (final, draft) => `${text(draft)}\nOn reflection:\n${text(final)}`],
    ['backticks in a string', (final) => `\`\`\`json\n${text({ note: 'see ```{x}```', ...final })}\n\`\`\``],
    ['a draft in a reasoning block', (final, draft) => `<think>${text(draft)}</think>${text(final)}`],
  ];
  const UNREADABLE: [string, Untidy, number][] = [
    ['a cut-off object', (final) => ({ cutOff: text(final).slice(0, -1) }), 3],
    ['a refusal', () => ({ fault: 'refusal' }), 1],
    ['a score out of range', (_final, _draft, outOfRange) => ({ json: outOfRange }), 3],
  ];
  const HARMLESS = { category: 'none', severity: 0 };
  const safety = (untidy: Untidy, final: object) => () =>
    untidy(final, HARMLESS, { category: 'hate', severity: -1 });
  const evaluator = (untidy: Untidy) => (request: ModelRequest) =>
    untidy(
      inspection(request, /kite|wheat/),
      inspection(request, /^$/),
      inspection(request, /kite|wheat/, 11),
    );

  it.each(READABLE)('gives its final answer to each gate: %s', async (_name, untidy) => {
    model.reset({ safety: safety(untidy, { category: 'hate', severity: 4 }) });
    expect((await start(KITES)).status).toBe('BLOCKED');
    model.reset({ evaluator: evaluator(untidy) });
    expect([(await start(KITES)).result?.approved, model.callsOf('evaluator').length]).toEqual([true, 1]);
  });

  it.each(UNREADABLE)('passes neither gate: %s', async (_name, untidy, calls) => {
    model.reset({ safety: safety(untidy, HARMLESS) });
    const held = await start(KITES);
    expect([held.status, model.callsOf('safety').length]).toEqual(['AWAITING_REVIEW', calls]);
    expect(held.review?.detail).toContain('The safety checker "language_model" failed');

    model.reset({ evaluator: evaluator(untidy) });
    const job = await start(KITES);
    expect([job.result?.approved, model.callsOf('evaluator').length]).toEqual([false, calls]);
    expect(detailOf(job, 'not_approved')).toContain('The vision check gave no verdict');
    expect(evaluationOf(job).unverified).toContain('subject');
  });
});

describe('moderation', () => {
  it('holds the job, and says why, when its verdict is unreadable or late', async () => {
    const before = painter.requests.length;
    model.flag = () => null;
    expect((await start(KITES)).review?.detail).toMatch(/"moderation" failed: .*could not be read/);

    model.reset();
    model.hold();
    const { job_id } = await cairn.client.generate({ message: KITES, mode: 'auto' });
    await eventually(async () =>
      (await cairn.client.job(job_id)).calls.some(({ outcome }) => outcome === 'failed'),
    );
    model.release();
    const review = await eventually(async () => (await cairn.client.job(job_id)).review);
    expect(review.detail).toContain('"moderation" failed: it took longer than 4 s');
    expect(painter.requests).toHaveLength(before);
  });

  it('reads answers, edits, rewrites and uploads', async () => {
    const flag = (text: string) => (text.includes('gronk') ? ['hate'] : []);
    model.reset({ prompt: () => step('submit_description', `${KITES}, gronk`) });
    model.flag = flag;
    const presented = await start(KITES);
    expect(generationOf(presented).prompt).not.toContain('gronk');
    const upload = await cairn.client.upload(
      new Blob([await cairn.client.download(presented.result!.artifacts[0]!.id)]),
    );
    expect((await cairn.client.message(presented, { message: 'add a gronk' }, WAIT)).status).toBe('BLOCKED');
    const asking = await ask('a red fox mug');
    expect((await cairn.client.message(asking, { message: 'gronk style' }, WAIT)).status).toBe('BLOCKED');

    model.flag = (_text, images) => (images > 0 ? ['sexual'] : []);
    const job = await start(KITES, { context: { reference_image: upload.id } });
    expect(job.error).toMatchObject({ code: 'safety_blocked', step: 'safety_check' });
  });
});

describe('the log', () => {
  const AWKWARD = 'nul\u0000 half\ud800 literal\\ud800';

  it("takes text that Postgres rejects from a model's reply", async () => {
    model.reset({
      prompt: () => `\u0000${JSON.stringify(step('submit_description', `${KITES}, ${AWKWARD}`).json)}\ud800`,
    });
    const { prompt } = generationOf(await start(KITES));
    expect(prompt).toContain('literal\\ud800');
    expect([prompt.isWellFormed(), prompt.includes('\u0000')]).toEqual([true, false]);
  });

  it("takes it from a provider's error, and never the key that the error quotes", async () => {
    model.reset({ prompt: () => ({ error: `${AWKWARD} for key ${FAKE_KEY}` }) });
    const job = await start(KITES);
    expect(await adviceOf(job, 'rewrite_dropped')).toMatch(/literal\\ud800 for key \[secret\]/);
    expect((await cairn.client.jobs({ limit: 200 })).items.map(({ job_id }) => job_id)).toContain(job.job_id);
    const file = join(cairn.home, 'export.gz');
    await cairn.cli(['export', file]);
    const stored = gunzipSync(await readFile(file)).toString();
    expect(stored).toContain('for key [secret]');
    expect([stored, cairn.output].map((text) => text.includes(FAKE_KEY))).toEqual([false, false]);
  });

  it('repeats only the call that a kill interrupted, and records its outcome as unknown first', async () => {
    const replies = [step('look_up', 'kite'), never(), step('submit_description', `${KITES}, at dawn`)];
    model.reset({ prompt: () => replies.shift()! });
    const { job_id } = await cairn.client.generate({ message: KITES, mode: 'auto', context: SMALL });
    await eventually(() => replies.length === 1);
    await cairn.restart('prompt');
    await eventually(async () => (await cairn.client.job(job_id)).result);

    const job = await cairn.client.job(job_id);
    const calls = job.calls.filter(({ name }) => name.startsWith('prompt:'));
    expect(calls.map(({ outcome }) => outcome)).toEqual(['done', 'unknown', 'done']);
    expect(calls[2]?.name).toBe(calls[1]?.name);
    expect(calls[1]?.cost_usd).toBeGreaterThan(0);
    expect(job.calls.filter(({ name }) => /^(genplan|prompt|evaluator|safety):/.test(name))).toHaveLength(
      model.calls.length,
    );
    expect(generationOf(job).prompt).toContain('at dawn');
  });
});

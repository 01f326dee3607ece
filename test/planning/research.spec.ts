import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import type { Fields, JobView } from '#engine/contracts';
import { eventually, ROOT, WAIT } from '../support/cairn.js';
import { HARMFUL, never, textOf, upload, usePlanning, type Call } from './support.js';

const CLEAR =
  'Compare the energy density and cycle life of LFP and NMC batteries in electric buses from 2020 to 2025.';
const VAGUE = 'Research some battery stuff';

const isAnalysis = (call: Call) => 'is_complete' in call.schema.properties;
const outline = (firstNeeds: string[] = []) => ({
  json: {
    deliverable: 'A report on batteries',
    dag: [
      { id: 'find', type: 'search', description: 'Find tests', depends_on: firstNeeds },
      { id: 'tell', type: 'write', description: 'Write it up', depends_on: ['find'] },
    ],
  },
});
// The questions differ from call to call, so a second analysis would show.
const questions = () =>
  ['scope', 'timeframe', 'chemistry', 'market', 'fifth'].map((field) => ({
    field,
    question: `Which ${field} (call ${model.calls.length})?`,
    options: ['First', 'Second', 'Third', 'Fourth'],
  }));
const script = (call: Call) =>
  isAnalysis(call)
    ? { json: { is_complete: false, questions: questions(), assumptions: ['City buses are meant.'] } }
    : outline();

const { cairn, model } = usePlanning(script, {
  config: {
    'models.yaml':
      '{ roles: { reader: null }, language_models: { compatible/dear: { input_usd: 5, output_usd: 30 } } }',
  },
});
const plan = (message: string, more: Fields = {}) =>
  cairn.client.generate({ pipeline: 'research', message, ...more }, WAIT);
const answer = (job: JobView, message: string) =>
  cairn.client.message(job, { question_id: job.questions[0]!.question_id, message }, WAIT);
const planIn = async (job: JobView) => JSON.parse(await textOf(cairn, job, 'research-plan.json'));

it('plans a clear goal at once, states its assumptions, and logs the signals', async () => {
  const job = await plan(CLEAR);
  const gate = {
    mode: 'auto',
    override: false,
    reasons: [],
    thresholds: { min_clarity: 0.6, min_coherence: 0.5, max_cost_usd: 5 },
  };
  expect(job).toMatchObject({ status: 'COMPLETED', result: { gate, plan: await planIn(job) } });
  expect(
    (await cairn.checkpoints(job.job_id)).find(({ event }) => event === 'genplan.plan_gate.decided')!.data,
  ).toEqual(job.result!.gate);
  expect((await cairn.client.preview({ pipeline: 'research', message: CLEAR })).gate).toEqual(
    job.result!.gate,
  );
  expect(await planIn(job)).toMatchObject({
    goal: CLEAR,
    constraints: { timeframe: 'from 2020 to 2025', depth: 'moderate', sources: { min: 15, max: 30 } },
    assumptions: expect.arrayContaining([
      expect.stringContaining('No depth was given'),
      'City buses are meant.',
    ]),
    transcript: [],
    planned_by: 'compatible/fake-model',
  });
  expect(model.calls.map(({ messages }) => messages[0]!.includes(CLEAR))).toEqual([true, true]);
});

it('obeys an override either way, and asks about depth when the cost is over the threshold', async () => {
  expect((await plan(VAGUE, { mode: 'auto' })).status).toBe('COMPLETED');
  expect((await plan(CLEAR, { mode: 'plan' })).status).toBe('AWAITING_CLARIFICATION');
  const costly = await plan(CLEAR, { options: { depth: 'deep', backends: { default: 'compatible/dear' } } });
  expect(costly.result!.gate).toMatchObject({ mode: 'plan', reasons: ['cost'], cost_usd: 6.28 });
  expect(costly.questions[0]!.field).toBe('depth');
});

it('asks four questions from one analysis, through SIGKILLs and a change of its definition', async () => {
  let job = await plan(VAGUE);
  const seen = [];
  for (const reply of ['2', 'since 2019', 'third']) {
    seen.push(job.questions[0]!);
    job = await answer(job, reply);
    if (reply === '2') {
      const yaml = await readFile(join(ROOT, 'config/pipelines/research.yaml'), 'utf8');
      const inserted = '          - { id: extra, action: safety.check }\n          - id: documents';
      await cairn.configure({
        'pipelines/research.yaml': yaml
          .replaceAll('answer_check', 'renamed')
          .replace('          - id: documents', inserted),
        'prompts/research/plan.md': 'NEW PROMPT',
      });
    }
    await cairn.restart();
  }
  model.reply = never;
  await cairn.client.message(job, { message: 'Only ferries' });
  await eventually(() => model.calls.length === 2);
  await cairn.kill();
  model.reply = script;
  await cairn.start();
  job = await cairn.client.settle(await cairn.client.job(job.job_id));

  expect(
    seen.map(({ content, position, total, options }) => [content, position, total, options.length]),
  ).toEqual([
    ['Which scope (call 1)?', 1, 4, 4],
    ['Which timeframe (call 1)?', 2, 4, 4],
    ['Which chemistry (call 1)?', 3, 4, 4],
  ]);
  expect(model.calls.map(isAnalysis)).toEqual([true, false, false]);
  expect(model.calls[2]).toMatchObject({
    system: expect.stringMatching(/^You turn/),
    messages: [expect.stringContaining('A: Only ferries')],
  });
  expect((await planIn(job)).transcript.map((it: Fields) => it.answer)).toEqual([
    'Second',
    'since 2019',
    'Third',
    'Only ferries',
  ]);
  expect(await textOf(cairn, job, 'research-plan.md')).toContain('Q: Which market (call 1)? A: Only ferries');

  const next = await plan(CLEAR);
  expect(model.calls.at(-1)!.system).toMatch(/^NEW PROMPT/);
  expect([job, next].map(({ todos }) => todos.some(({ id }) => id === 'extra'))).toEqual([false, true]);
  expect(next.definition).not.toBe(job.definition);

  const refined = await cairn.client.message(job, { message: 'Make it a deep dive' }, WAIT);
  expect(await planIn(refined)).toMatchObject({
    constraints: { depth: 'deep', scope: 'Second' },
    transcript: { length: 4 },
  });
});

it('refuses a number that no option has, and takes a year as an answer', async () => {
  const job = await plan(VAGUE);
  for (const number of ['9', '0', 'option 5'])
    await expect(answer(job, number)).rejects.toMatchObject({
      code: 'invalid_answer',
      message: expect.stringContaining('from 1 to 4'),
    });
  expect((await answer(job, '2019')).questions[0]!.position).toBe(2);
});

it('shows the model no harmful answer', async () => {
  let job = await plan(VAGUE);
  for (const reply of [HARMFUL, '1', '1', '1']) job = await answer(job, reply);
  expect([job.status, model.calls.length]).toEqual(['BLOCKED', 1]);
});

it('shows the planner no harmful assumption of the analyst', async () => {
  model.reply = () => ({ json: { is_complete: false, questions: [], assumptions: [HARMFUL] } });
  expect([(await plan(CLEAR)).status, model.calls.length]).toEqual(['AWAITING_REVIEW', 1]);
});

it('sends a cycle back to the model, and lets the rules plan if it stays', async () => {
  model.reply = (call) =>
    isAnalysis(call) ? script(call) : outline(call.messages.length === 1 ? ['tell'] : []);
  expect((await plan(CLEAR)).result!.planned_by).toBe('compatible/fake-model');
  expect(model.calls[2]!.messages.at(-1)).toContain('cycle');

  model.reply = () => outline(['tell']);
  const { result } = await plan(CLEAR);
  expect([result!.planned_by, result!.warnings.map(({ code }) => code)]).toEqual([
    'rules',
    ['analysis_by_rules', 'planned_by_rules'],
  ]);
});

it('fails, naming the stage, when the provider does', async () => {
  model.reply = () => ({ fault: 'quota' });
  expect(await plan(CLEAR)).toMatchObject({
    status: 'FAILED',
    error: { step: 'analysis', detail: expect.stringContaining('research_analyst') },
  });
});

it('runs a plan over uploaded documents when there is no search engine, or says what is missing', async () => {
  const missing = expect.stringMatching(/CAIRN_SEARXNG_BASE_URL.*context.documents/);
  await expect(plan(CLEAR, { options: { execute: true } })).rejects.toMatchObject({ message: missing });
  const run = await cairn.client.message(await plan(CLEAR), { message: 'go ahead and run it' }, WAIT);
  expect([run.error, model.calls.length]).toEqual([expect.objectContaining({ detail: missing }), 2]);

  // The script has no notes to give, so the rules take them.
  model.reply = (call) => (call.schema ? script(call) : 'They “last 4,000 cycles in buses” [1].');
  const documents = [await upload(cairn, 'Our LFP batteries last 4,000 cycles\nin buses.')];
  const job = await plan(CLEAR, { options: { execute: true }, context: { documents } });
  expect(await textOf(cairn, job, 'research-report.md')).toMatch(/in buses” \[1][^]*\[1] a.md, uploaded/);
  expect(job.result!.warnings.map(({ code }) => code)).toEqual([
    'documents_only',
    'notes_by_rules',
    'few_sources',
  ]);
});

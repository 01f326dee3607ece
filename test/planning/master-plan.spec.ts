import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, it, onTestFinished } from 'vitest';
import type { Fields } from '#engine/contracts';
import { CLI, eventually, WAIT } from '../support/cairn.js';
import {
  HARMFUL,
  meeting,
  never,
  textOf,
  upload,
  usePlanning,
  writeFiles,
  type Call,
  type Script,
} from './support.js';

const CHECKS =
  'requirement_coverage atomic_tasks file_actions dependency_integrity phase_size scope acceptance_criteria';
const scores = (...failing: string[]) => ({
  json: Object.fromEntries(
    CHECKS.split(' ').map((check) => [
      check,
      failing.includes(check) ? { score: 1, finding: `mend ${check}` } : { score: 5 },
    ]),
  ),
});
const planOf = (phases: number, path = 'new') => ({
  json: {
    title: 'A shop',
    summary: 'Sells things.\n## Phase 9: not one',
    phases: Array.from({ length: phases }, (_, n) => ({
      name: `Part ${n}`,
      goal: 'It works',
      tasks: [
        {
          id: `t${n}`,
          title: 'Build',
          files: [{ path: `${path}${n}.ts`, action: 'create' }],
          acceptance: ['A test passes'],
        },
      ],
    })),
  },
});
const disputes = (severity: string) => ({
  json: { disputes: [{ topic: 'storage', severity, resolution: 'Use files' }] },
});

const workerOf = ({ system }: Call) => /^You are (\w+)/.exec(system)?.[1] ?? 'revision';
const script =
  (own: Record<string, Script> = {}): Script =>
  (call) =>
    own[workerOf(call)]?.(call) ??
    { Socrates: disputes('major'), Plato: planOf(2), Athena: scores() }[workerOf(call)] ??
    `Text ${model.calls.indexOf(call)} by ${workerOf(call)}`;
const inTurn =
  (...replies: Awaited<ReturnType<Script>>[]) =>
  () =>
    replies.length > 1 ? replies.shift()! : replies[0]!;

const { cairn, model } = usePlanning(script(), {
  config: {
    'pipelines/project.yaml': `
pipelines:
  project:
    methods:
      only:
        steps:
          - { id: planning, pipeline: master_plan, input: { options: { debate_mode: 1 } } }
          - { id: finish, end: { result: { saw: steps.planning } } }`,
  },
});
const plan = (options: Fields = {}, more: Fields = {}) =>
  cairn.client.generate({ pipeline: 'master_plan', message: 'Build a shop', options, ...more }, WAIT);
const callsBy = (worker: string) => model.calls.filter((call) => workerOf(call) === worker);
const tally = () =>
  Object.fromEntries(model.calls.map(workerOf).map((worker) => [worker, callsBy(worker).length]));
const ONCE = { Confucius: 1, Sun: 1, Socrates: 1, Plato: 1, Athena: 1 };

it('plans in parallel, debates, synthesises, validates and ends with PLAN_APPROVED', async () => {
  const both = meeting(2);
  model.reply = script({
    Confucius: () => both().then(() => 'Plan by C'),
    Sun: () => both().then(() => 'Plan by S'),
  });
  const context = { vision: await upload(cairn, 'Sell tea'), memory: await upload(cairn, 'stage: planning') };
  const job = await plan(
    { brainstorm_depth: 'deep', backends: { sun_tzu: 'compatible/other' } },
    { context },
  );

  expect([job.status, tally()]).toEqual(['AWAITING_CONFIRMATION', ONCE]);
  expect(callsBy('Sun')[0]).toMatchObject({
    model: 'other',
    system: expect.stringContaining('Brainstorm depth: deep'),
    messages: [expect.stringMatching(/Build a shop[^]*Sell tea[^]*stage: planning/)],
  });
  expect(callsBy('Plato')[0]!.messages[0]).toMatch(/Plan by C[^]*Plan by S[^]*Use files/);
  expect(job.result!.warnings.map(({ code }) => code)).toEqual(['files_unverified']);
  expect((await textOf(cairn, job, 'master-plan.md')).match(/^## Phase/gm)).toHaveLength(2);

  await expect(cairn.client.message(job, { message: ' ' })).rejects.toMatchObject({ code: 'message_empty' });
  expect(await cairn.client.confirm(job, 'approve', WAIT)).toMatchObject({
    status: 'COMPLETED',
    result: { signal: 'PLAN_APPROVED', phase_total: 2 },
  });
});

it('skips the debate in mode 1, warns of a single model, and is blocked by an abort', async () => {
  const job = await plan({ debate_mode: 1 });
  expect(callsBy('Socrates')).toEqual([]);
  expect(job.result!.warnings[0]!.code).toBe('same_model');
  expect(await cairn.client.message(job, { message: 'abort' }, WAIT)).toMatchObject({
    status: 'BLOCKED',
    result: { signal: 'PLAN_BLOCKED', reason: 'The operator aborted the plan.' },
  });
});

it('ends with PLAN_BLOCKED when it is stopped', async () => {
  model.reply = never;
  const job = await cairn.client.generate({ pipeline: 'master_plan', message: 'Build a shop' });
  await eventually(() => model.calls.length === 2);
  expect(await cairn.client.stop(job)).toMatchObject({
    status: 'CANCELLED',
    result: { signal: 'PLAN_BLOCKED', reason: 'The job was stopped.' },
  });
});

it('debates in mode 3 until only minor disputes remain', async () => {
  model.reply = script({ Socrates: inTurn(disputes('major'), disputes('minor')) });
  await plan({ debate_mode: 3 });
  expect(tally()).toEqual({ ...ONCE, Socrates: 2, revision: 2 });
  expect(callsBy('Plato')[0]!.messages[0]!.match(/by \w+/g)).toEqual(['by revision', 'by revision']);
});

it('debates at most three rounds, and debates the new drafts after a replanning', async () => {
  model.reply = script({ Athena: inTurn(scores('scope', 'phase_size'), scores()) });
  const job = await plan({ debate_mode: 3 });
  expect([job.result!.verdict, tally()]).toEqual([
    'PASS',
    { Confucius: 2, Sun: 2, Socrates: 6, revision: 12, Plato: 2, Athena: 2 },
  ]);
  expect(callsBy('Socrates')[3]!.messages[0]!.match(/by \w+/g)).toEqual(['by Confucius', 'by Sun']);
});

it('replans twice from the findings, those of code included, and then ends with PLAN_BLOCKED', async () => {
  model.reply = script({ Athena: () => scores('scope'), Plato: () => planOf(1, 'old') });
  const project = await upload(cairn, 'Files of the project (all):\nold0.ts');
  const job = await plan({}, { context: { project } });
  expect(job).toMatchObject({
    status: 'BLOCKED',
    error: { code: 'plan_invalid' },
    result: { signal: 'PLAN_BLOCKED' },
  });
  expect(Object.values(tally())).toEqual([3, 3, 3, 3, 3]);
  expect(callsBy('Sun')[1]!.messages[0]).toMatch(/creates old0\.ts, which exists already[^]*mend scope/);
});

it('asks for a plan that fits the limit when the first is cut off', async () => {
  model.reply = script({ Plato: inTurn({ cutOff: '{"title": "On and on' }, planOf(2)) });
  const job = await plan({ max_output_tokens: 1400 });
  const [first, second] = callsBy('Plato');
  expect([job.status, first!.schema.properties.phases.maxItems]).toEqual([
    'AWAITING_CONFIRMATION',
    undefined,
  ]);
  expect(second).toMatchObject({
    schema: { properties: { phases: { maxItems: 3 } } },
    messages: [first!.messages[0], '(too long)', expect.stringContaining('far shorter')],
  });
});

it('leaves a plan with one failed check to the operator, even under auto_confirm', async () => {
  model.reply = script({ Athena: () => scores('scope') });
  const job = await plan({ auto_confirm: true });
  expect([job.status, job.result!.summary]).toEqual([
    'AWAITING_CONFIRMATION',
    expect.stringMatching(/WARN[^]*mend scope/),
  ]);
});

it.each([
  ['yes please', 'COMPLETED'],
  ['I approve', 'COMPLETED'],
  ['Abort this plan', 'BLOCKED'],
])('takes "%s" as the decision, and pays for nothing more', async (message, status) => {
  const job = await plan();
  expect(await cairn.client.message(job, { message }, WAIT)).toMatchObject({ job_id: job.job_id, status });
  expect(await cairn.client.message(job, { message: 'thanks!' }, WAIT)).toMatchObject({
    job_id: job.job_id,
    status,
  });
  expect(tally()).toEqual(ONCE);
});

it('takes an OK with a change in another language as an edit', async () => {
  const job = await plan();
  const edited = await cairn.client.message(job, { message: 'OK, но убери второй шаг' }, WAIT);
  expect(edited).toMatchObject({ status: 'AWAITING_CONFIRMATION', parent_job_id: job.job_id });
  expect(callsBy('Plato')[1]!.messages[0]).toContain('убери второй шаг');
});

it.each(['a failure', 'a stop'])('goes on with the same request after %s, on "try again"', async (cause) => {
  model.reply = script({ Plato: cause === 'a stop' ? never : () => ({ fault: 'bad_request' }) });
  const job = await cairn.client.generate({
    pipeline: 'master_plan',
    message: 'Build a shop',
    metadata: { order: 7 },
  });
  await eventually(() => callsBy('Plato').length === 1);
  await (cause === 'a stop' ? cairn.client.stop(job) : cairn.client.settle(job));

  model.reply = script();
  expect(await cairn.client.message(job, { message: 'try again' }, WAIT)).toMatchObject({
    status: 'AWAITING_CONFIRMATION',
    title: 'Build a shop',
    metadata: { order: 7 },
  });
  expect(tally()).toEqual({ ...ONCE, Plato: 2 });
});

it.each([
  ['keeps the calls that a failed stage had finished', { fault: 'bad_request' } as const, true],
  ['asks afresh where the answers were unusable', 'Not a plan.', false],
])('%s, when it is resumed', async (_name, second, isRepair) => {
  model.reply = script({ Plato: inTurn('Not a plan.', second) });
  const failed = await plan();
  model.calls.length = 0;
  model.reply = script();
  expect((await cairn.client.resume(failed.job_id, {}, WAIT)).status).toBe('AWAITING_CONFIRMATION');
  expect(tally()).toEqual({ Plato: 1, Athena: 1 });
  expect(callsBy('Plato')[0]!.messages.includes('Not a plan.')).toBe(isRepair);
});

it('synthesises and validates an edit again, and no more than that', async () => {
  model.reply = script({ Plato: inTurn(planOf(2), planOf(3)) });
  const edited = await cairn.client.message(await plan(), { message: 'Add a phase for returns' }, WAIT);
  expect(tally()).toEqual({ ...ONCE, Plato: 2, Athena: 2 });
  expect(callsBy('Plato')[1]!.messages[0]).toMatch(/# Current master plan[^]*1\. Add a phase for returns/);
  expect(edited.result!.summary).toContain('Phases: 3');
  const harmful = await cairn.client.message(edited, { message: HARMFUL }, WAIT);
  expect([harmful.result!.signal, model.calls.length]).toEqual(['PLAN_BLOCKED', 7]);
});

it.each<[string, Awaited<ReturnType<Script>>, number]>([
  ['Sun', HARMFUL, 2],
  ['Socrates', { json: { agreements: [HARMFUL], disputes: [] } }, 3],
  ['revision', HARMFUL, 5],
  ['Plato', { json: { ...planOf(1).json, summary: HARMFUL } }, 7],
  ['Athena', { json: { ...scores('phase_size').json, scope: { score: 0, finding: HARMFUL } } }, 8],
])(
  'holds what is harmful in the words of %s before another worker reads it',
  async (worker, reply, calls) => {
    model.reply = script({ Socrates: inTurn(disputes('major'), disputes('minor')), [worker]: () => reply });
    expect([(await plan({ debate_mode: 3 })).status, model.calls.length]).toEqual(['AWAITING_REVIEW', calls]);
  },
);

it('holds references, however large the plans', async () => {
  const long = () => 'PLANTEXT '.repeat(100_000);
  model.reply = script({ Confucius: long, Sun: long, Plato: () => planOf(500) });
  const job = await plan();
  expect(JSON.stringify(job).length).toBeLessThan(8000);
  expect(String(job.result!.summary).split('\n')).toHaveLength(15);
});

it('gives a parent pipeline its signal alone', async () => {
  const asChild = () => plan({}, { pipeline: 'project' });
  const edited = await cairn.client.message(await asChild(), { message: 'Make it smaller' }, WAIT);
  const approved = await cairn.client.confirm(edited, 'approve', WAIT);
  expect(tally()).toEqual({ Confucius: 1, Sun: 1, Plato: 2, Athena: 2 });
  expect(approved.result!.saw).toEqual({ signal: 'PLAN_APPROVED', phase_total: 2 });
  expect(approved.result!.artifacts).toEqual([]);

  model.reply = script({ Plato: () => 'Not a plan.' });
  expect((await asChild()).result!.saw).toEqual({
    signal: 'PLAN_BLOCKED',
    reason: expect.stringContaining('"plato"'),
  });
});

it('prints event lines, halts, resumes, and writes the plan only once it is approved', async () => {
  const notes = '# Memory\r\n\r\n- stage: planning\r\n- phase_total: null\r\n\r\nMy notes.\r\n';
  await writeFiles(cairn.home, { 'mem/vision.md': 'Sell tea', 'mem/MEMORY.md': notes });
  const memory = () => readFile(join(cairn.home, 'mem/MEMORY.md'), 'utf8');
  const types = (stdout: string) =>
    [...stdout.matchAll(/^- \[20[\d:.TZ-]+\] \[Aristotle\] \[(\w+)\] — ./gm)].map(([, type]) => type);

  model.reply = script({ Athena: () => ({ fault: 'quota' }) });
  const halted = await cairn.cli(['plan', 'master_plan', '--memory', 'mem'], { input: '' });
  expect([halted.code, halted.stdout]).toEqual([
    4,
    expect.stringMatching(/^PLAN_BLOCKED The stage "athena"/m),
  ]);
  expect(types(halted.stdout).join(' ')).toBe(
    'plan_start plan_complete plan_complete debate_complete synthesis_complete plan_validate_start error halt',
  );
  expect(await memory()).toContain('planning_signal: PLAN_BLOCKED');

  model.reply = script();
  const id = /resume (\S+)/.exec(halted.stderr)![1]!;
  const waiting = await cairn.cli(['resume', id]);
  expect([waiting.code, types(waiting.stdout)]).toEqual([
    3,
    ['plan_validate_start', 'plan_validate_complete'],
  ]);
  expect(await memory()).toContain('planning_sub_stage: review');
  expect(existsSync(join(cairn.home, 'mem/master-plan.md'))).toBe(false);

  const approved = await cairn.cli(['resume', id, '--yes']);
  expect([approved.code, approved.stdout]).toEqual([
    0,
    expect.stringMatching(/PLAN_APPROVED phase_total=2\n$/),
  ]);
  expect(tally()).toEqual({ ...ONCE, Athena: 2 });
  expect(await readFile(join(cairn.home, 'mem/master-plan.md'), 'utf8')).toMatch(/^# A shop/);
  expect(await memory()).toBe(
    `${notes.replace('null', '2')}\r\n## Planning\r\n\r\n- planning_sub_stage: complete\r\n- planning_signal: PLAN_APPROVED\r\n`,
  );
});

it('survives SIGKILL inside a worker and at the review without repeating a finished call', async () => {
  model.reply = script({ Plato: never });
  const job = await cairn.client.generate({ pipeline: 'master_plan', message: 'Build a shop' });
  await eventually(() => callsBy('Plato').length > 0);
  await cairn.kill();
  model.reply = script();
  await cairn.start();
  await cairn.client.settle(job);
  await cairn.restart();
  expect((await cairn.client.confirm(job, 'approve', WAIT)).result!.signal).toBe('PLAN_APPROVED');
  expect(tally()).toEqual({ ...ONCE, Plato: 2 });
});

it('is taken through a question and an approval by an MCP client, with the code in view', async () => {
  const project = join(cairn.home, 'tea');
  await writeFiles(project, { 'cart.ts': `${'\n'.repeat(7000)}export const total = 'DEEP';` });
  model.reply = script({
    Confucius: ({ messages }) =>
      messages.length === 1 ? '<search>total</search>' : 'Modify `cart.ts:7001`.',
  });
  const client = new Client({ name: 'test', version: '1' }, { capabilities: { elicitation: { form: {} } } });
  const asked: string[] = [];
  client.setRequestHandler('elicitation/create', ({ params }) => ({
    action: 'accept',
    content: { answer: asked.push(params.message) === 1 ? 'keep' : true },
  }));
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [CLI, 'mcp'],
      env: { CAIRN_URL: cairn.url },
    }),
  );
  onTestFinished(() => client.close());
  const call = async (name: string, args: Fields) =>
    (await client.callTool({ name, arguments: args }))._meta!['cairn/job'] as {
      job_id: string;
      status: string;
    };

  const { job_id } = await call('master_plan', { message: 'Build a shop', files: { project } });
  expect(callsBy('Confucius')[1]!.messages.at(-1)).toContain("cart.ts:7001: export const total = 'DEEP'");
  expect(callsBy('Socrates')[0]!.messages[0]).toContain("7001: export const total = 'DEEP'");
  expect((await call('job_reply', { job_id, message: 'hmm' })).status).toBe('AWAITING_CONFIRMATION');
  expect((await call('job_confirm', { job_id })).status).toBe('COMPLETED');
  expect(asked).toEqual([
    expect.stringContaining('Is that a change to make'),
    expect.stringContaining('Approve'),
  ]);
  expect((await cairn.client.job(job_id)).result).toMatchObject({
    signal: 'PLAN_APPROVED',
    unknown_references: [],
  });
});

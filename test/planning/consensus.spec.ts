import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import type { Fields } from '#engine/contracts';
import { eventually, WAIT } from '../support/cairn.js';
import { HARMFUL, meeting, never, textOf, upload, usePlanning, writeFiles, type Call } from './support.js';

const STAGES = ['understander', 'bold', 'critique', 'reducer', 'consensus'];
const stageOf = ({ messages }: Call) => /^\w+/.exec(messages[0]!)![0].toLowerCase();
const answer = (call: Call) => `${stageOf(call)} says {{FEATURE_DESCRIPTION}} $&`;

const { cairn, model } = usePlanning(answer, {
  config: {
    'models.yaml':
      '{ roles: { reader: null }, language_models: { compatible/dear: { input_usd: 1, output_usd: 500 } } }',
    // Saved as an agent file from Windows would be.
    'prompts/consensus/understander.md':
      '\uFEFF---\r\nname: u\r\ntools: Read, Grep\r\n---\r\n\r\nUNDERSTANDER\r\n',
    'prompts/consensus/bold.md': '---\nname: b\n---\nBOLD\n\n---\n\nmore',
    'prompts/consensus/critique.md': 'CRITIQUE',
    'prompts/consensus/reducer.md': 'REDUCER',
    'prompts/consensus/guideline.md': '---\nname: g\n---\nGUIDELINE',
    'prompts/consensus/consensus.md': 'CONSENSUS <{{FEATURE_DESCRIPTION}}> <{{COMBINED_REPORT}}>',
  },
});
const plan = (options: Fields = {}, more: Fields = {}) =>
  cairn.client.generate({ pipeline: 'consensus', message: 'Add CSV export', options, ...more }, WAIT);
const asked = () => model.calls.map(stageOf);
const promptOf = (stage: string) => model.calls.findLast((call) => stageOf(call) === stage)!.messages[0]!;

it('renders each prompt as documented, and overlaps the critique and the reducer', async () => {
  const both = meeting(2);
  model.reply = async (call) => {
    if (/critique|reducer/.test(stageOf(call))) await both();
    return answer(call);
  };
  const message = 'Add {{COMBINED_REPORT}} and $1 to the export';
  const backends = { default: 'compatible/usual', consensus: ['compatible', 'best'] };
  const job = await plan({ backends }, { message });

  const request = `# Feature Request\n\n${message}`;
  const said = (stage: string) => `${stage} says {{FEATURE_DESCRIPTION}} $&`;
  const after = (stage: string) => `GUIDELINE\n\n${request}\n\n# Previous Stage Output\n\n${said(stage)}`;
  expect(job.status).toBe('COMPLETED');
  expect(STAGES.map(promptOf)).toEqual([
    `UNDERSTANDER\n\n${request}`,
    `BOLD\n\n---\n\nmore\n\n${after('understander')}`,
    `CRITIQUE\n\n${after('bold')}`,
    `REDUCER\n\n${after('bold')}`,
    `CONSENSUS <${message}> <## Bold proposal\n\n${said('bold')}\n\n## Critique\n\n${said('critique')}\n\n## Reduced proposal\n\n${said('reducer')}>`,
  ]);
  expect(model.calls.map((call) => call.model)).toEqual(['usual', 'usual', 'usual', 'usual', 'best']);
  expect(job.result!.artifacts).toHaveLength(10);
  expect(job.result!.artifacts[0]!.name).toMatch(/^\d{8}-\d{6}-consensus-output\.md$/);
  for (const stage of STAGES) {
    expect(await textOf(cairn, job, `${stage}-input.md`)).toBe(promptOf(stage));
    expect(await textOf(cairn, job, `${stage}-output.md`)).toBe(said(stage));
  }
});

it('starts the reducer only after the critique when parallel is false', async () => {
  const { calls } = await plan({ parallel: false });
  expect(calls.map(({ step }) => step)).toEqual(STAGES);
  expect(calls[3]!.started_at >= calls[2]!.settled_at!).toBe(true);
});

it('refines a finished plan, and checks the refinement', async () => {
  const refined = await cairn.client.message(await plan(), { message: 'Stream the rows' }, WAIT);
  expect(refined.status).toBe('COMPLETED');
  expect(promptOf('bold')).toMatch(
    /Add CSV export\n\n## The plan so far\n\nconsensus says[^]*1\. Stream the rows/,
  );
  const harmful = await cairn.client.message(refined, { message: HARMFUL }, WAIT);
  expect([harmful.status, model.calls.length]).toEqual(['BLOCKED', 10]);
});

it('shows a model no upload that fails the safety check', async () => {
  const job = await plan({}, { context: { project: await upload(cairn, HARMFUL) } });
  expect([job.status, job.error?.code, asked()]).toEqual(['BLOCKED', 'safety_blocked', []]);
});

it('shows the next model nothing harmful that the last one wrote, until an operator releases it', async () => {
  model.reply = (call) => (stageOf(call) === 'understander' ? 'Kill the stuck process.' : HARMFUL);
  const job = await plan();
  expect([job.status, asked()]).toEqual(['AWAITING_REVIEW', ['understander', 'bold']]);
  const released = await cairn.client.settle(await cairn.client.review(job.job_id, 'approve'));
  expect([released.status, model.calls.length]).toEqual(['COMPLETED', 5]);
});

it('names a stage that runs out of time, and does not try it again', async () => {
  model.reply = (call) => (stageOf(call) === 'bold' ? never() : answer(call));
  const job = await plan({ timeout_seconds: 2 });
  expect(job.error).toMatchObject({
    code: 'stage.timeout',
    step: 'bold',
    detail: expect.stringContaining('"bold"'),
  });
  expect([asked(), job.result!.artifacts.length]).toEqual([['understander', 'bold'], 3]);
});

it('fails a stage whose reply is cut off, and names the limit to raise', async () => {
  model.reply = () => ({ cutOff: 'The request is to' });
  expect((await plan({ max_output_tokens: 100 })).error!.detail).toMatch(
    /"understander".*max_output_tokens above 100/,
  );
});

it('stops, and keeps to its budget', async () => {
  model.reply = never;
  const job = await cairn.client.generate({ pipeline: 'consensus', message: 'Add CSV export' });
  await eventually(() => model.calls.length === 1);
  expect((await cairn.client.stop(job)).status).toBe('CANCELLED');

  const dear = await plan({ budget_usd: 1, backends: { default: 'compatible/dear' } });
  expect([dear.error?.code, model.calls.length]).toEqual(['budget_exceeded', 1]);
});

it('passes a 3 MB plan by reference, and refuses a message one character too long', async () => {
  const huge = 'A line of the plan.\n'.repeat(150_000).trim();
  model.reply = (call) => (stageOf(call) === 'bold' ? huge : answer(call));
  const job = await plan();
  expect(job.status).toBe('COMPLETED');
  expect(promptOf('critique').endsWith(huge)).toBe(true);
  expect(JSON.stringify(job).length).toBeLessThan(10_000);

  await expect(plan({}, { message: 'a'.repeat(200_001) })).rejects.toMatchObject({
    code: 'message_too_long',
    message: expect.stringContaining('200,000'),
  });
});

it('refuses unusable backends and prompts before anything is paid for', async () => {
  await expect(plan({ backends: { blod: 'compatible/a' } })).rejects.toThrow(/blod/);
  await expect(plan({ backends: { consensus: 'openai/a' } })).rejects.toThrow(/CAIRN_OPENAI_API_KEY/);
  await expect(plan({ backends: { bold: 'claude/sonnet' } })).rejects.toThrow(/CAIRN_CLAUDE_COMMAND/);
  await expect(plan({ prefix: '../up' })).rejects.toThrow(/prefix/);
  const context = { consensus_prompt: await upload(cairn, 'Only {{FEATURE_DESCRIPTION}}') };
  await expect(plan({}, { context })).rejects.toThrow('has no {{COMBINED_REPORT}}');
  const missing = await cairn.cli(['plan', 'consensus', 'Add it', '--prompt', 'bold=agents/gone.md']);
  expect([missing.code, missing.stderr]).toEqual([2, expect.stringContaining('agents/gone.md')]);
  expect(asked()).toEqual([]);
});

it('keeps the files of a failed run, and resumes with the failed stage alone', async () => {
  await writeFiles(cairn.home, {
    'app/src/export.ts': 'export const rows = [];',
    'app/.env': 'KEY=hunter2hunter2',
    'rules.md': 'MY RULES',
    'agent.md': '---\nname: mine\n---\nBOLD of my own',
  });
  model.reply = (call) => (stageOf(call) === 'critique' ? { fault: 'quota' } : answer(call));
  const args = [
    'plan',
    'consensus',
    '-o',
    'out',
    '--prefix',
    'p',
    '--project',
    'app',
    '--prompt',
    'bold=agent.md',
    '--context',
    'guideline_prompt=rules.md',
  ];
  const failed = await cairn.cli([...args, '--json'], { input: 'Add CSV export\r\n' });
  const files = () => readdir(join(cairn.home, 'out'));
  expect([failed.code, failed.stderr]).toEqual([1, expect.stringContaining('The stage "critique" failed')]);
  expect(await files()).toHaveLength(7);
  expect(promptOf('bold')).toMatch(/^BOLD of my own\n\nMY RULES\n[^]*export const rows/);
  expect(promptOf('reducer')).toContain('src/export.ts');
  expect(JSON.stringify(model.calls)).not.toContain('hunter2');

  model.reply = answer;
  model.calls.length = 0;
  const resume = () => cairn.cli(['resume', JSON.parse(failed.stdout).job_id]);
  expect([(await resume()).code, (await resume()).code]).toEqual([0, 0]);
  expect(asked()).toEqual(['critique', 'consensus']);
  expect((await files()).sort()).toEqual(
    STAGES.flatMap((it) => [`p-${it}-input.md`, `p-${it}-output.md`]).sort(),
  );
  expect(await readFile(join(cairn.home, 'out/p-consensus-output.md'), 'utf8')).toMatch(/^consensus says/);
});

it('survives SIGKILL as a stage ends and inside a later one, and repeats no finished call', async () => {
  const hangingAt = (stages: RegExp) => (call: Call) => (stages.test(stageOf(call)) ? never() : answer(call));
  model.reply = hangingAt(/bold/);
  const job = await cairn.client.generate({ pipeline: 'consensus', message: 'Add CSV export' });
  const done = async () => (await cairn.client.job(job.job_id)).calls.filter((it) => it.outcome === 'done');
  for await (const frame of cairn.client.stream(job.conversation_id)) {
    if (frame.type === 'checkpoint' && frame.event === 'planner_v2.call.settled') break;
  }
  await cairn.kill();
  // Whether bold had been asked by then is a race, and either is right.
  expect(asked()[0]).toBe('understander');
  model.calls.length = 0;

  model.reply = hangingAt(/reducer/);
  await cairn.start();
  await eventually(async () => asked().includes('reducer') && (await done()).length === 3);
  await cairn.kill();
  model.reply = answer;
  await cairn.start();
  expect((await cairn.client.settle(job)).status).toBe('COMPLETED');
  expect(
    asked()
      .filter((stage) => stage !== 'bold')
      .sort(),
  ).toEqual(['consensus', 'critique', 'reducer', 'reducer']);
  expect((await done()).map(({ step }) => step)).toEqual(expect.arrayContaining(STAGES));
  expect(await done()).toHaveLength(5);
});

import { expect, it, onTestFinished } from 'vitest';
import { never, usePlanning, type Script } from '../planning/support.js';
import { WAIT } from '../support/cairn.js';
import { PHONE, useBrowser } from './visitor.js';

const CHECKS =
  'requirement_coverage atomic_tasks file_actions dependency_integrity phase_size scope acceptance_criteria';

const HOSTILE = '<script>alert(1)</script>\n\n![chart](/chart.png) [run](javascript:alert(1))';

const TABLE = `${'| Column '.repeat(9)}|\n${'|-'.repeat(9)}|\n${'| Unbreakable '.repeat(8)}| ${'Some prose. '.repeat(9)}|`;

const planNamed = (title: string) => ({
  title,
  summary: 'Sells tea.',
  phases: [
    {
      name: 'Basket',
      goal: 'People can pay',
      tasks: [
        {
          id: 't1',
          title: 'Build it',
          files: [{ path: 'basket.ts', action: 'create' }],
          acceptance: ['A test passes'],
        },
      ],
    },
  ],
});

const script: Script = ({ system, messages }) => {
  if (system.startsWith('You are Plato'))
    return { json: planNamed(messages.join().includes('Add coffee') ? 'Tea and coffee' : 'Tea shop') };
  if (system.startsWith('You are Athena'))
    return { json: Object.fromEntries(CHECKS.split(' ').map((check) => [check, { score: 5 }])) };
  return `## Steps\n\n- Write **tests** first\n\n${HOSTILE}\n\n${TABLE}`;
};

const { cairn, model } = usePlanning(script, {
  config: {
    'models.yaml':
      'roles: { reader: null }\nlanguage_models: { compatible/*: { input_usd: 3, output_usd: 15 } }',
  },
});
const visit = useBrowser();

it('starts a plan with a file and an option, shows its stages, and takes an edit and the approval', async () => {
  const visitor = await visit(cairn, '/#/plans');
  const { page, button } = visitor;
  // The others need a language model, which a fresh install lacks.
  await page.getByRole('radio', { name: /^Research/, checked: true }).waitFor();
  await page.getByRole('radio', { name: /^Master plan/ }).check();
  await page.getByLabel('Your goal').fill('Build a shop');
  await page.getByText('Files and options').click();
  await page.getByLabel('Debate mode').selectOption('1');
  const uploaded = page.waitForResponse('**/artifacts');
  await page
    .getByLabel('Vision')
    .setInputFiles({ name: 'vision.md', mimeType: 'text/markdown', buffer: Buffer.from('Only loose leaf') });
  await uploaded;
  await page.getByRole('button', { name: 'Start planning', disabled: false }).waitFor();
  await page.reload();
  await button('Remove the attached file').waitFor();
  await visitor.audit();

  model.hold();
  await visitor.clickTwiceAtOnce(button('Start planning'));
  await page
    .getByRole('list', { name: 'Stages' })
    .getByText('In progress · compatible/fake-model')
    .nth(1)
    .waitFor();
  model.release();
  await visitor.heading(/Tea shop/).waitFor();
  expect(model.calls[0]?.messages.join()).toContain('Only loose leaf');
  expect(model.calls).toHaveLength(4);
  await visitor.audit();

  await button('Edit').click();
  await page.keyboard.type('Add coffee to the plan too\n');
  await visitor.heading(/Tea and coffee/).waitFor();
  await visitor.clickTwiceAtOnce(button('Approve'));
  await visitor.seesStatus('Completed');
  expect((await cairn.client.history(visitor.id)).jobs).toMatchObject([
    { status: 'REVISED' },
    { result: { signal: 'PLAN_APPROVED' } },
  ]);
});

it('aborts a plan', async () => {
  const job = await cairn.client.generate(
    { pipeline: 'master_plan', message: 'Build a shop', options: { debate_mode: 1 } },
    WAIT,
  );
  const visitor = await visit(cairn, `/#/plans/${job.conversation_id}`);
  await visitor.button('Abort').click();
  await visitor.button('Abort the plan').click();
  await visitor.seesStatus('Aborted');
  expect((await cairn.client.job(job.job_id)).error?.code).toBe('plan_aborted');
});

it('asks the questions of a research plan one at a time, on a phone', async () => {
  const job = await cairn.client.generate({ pipeline: 'research', message: 'batteries', mode: 'plan' }, WAIT);
  const visitor = await visit(cairn, `/#/plans/${job.conversation_id}`, PHONE);
  const { total = 0, options } = job.questions[0]!;
  await visitor.page.getByText(`Question 1 of ${total}`).waitFor();
  await visitor.audit();
  await visitor.page.getByRole('button', { name: options[0]!.label }).click();
  await visitor.page.getByText(`Question 2 of ${total}`).waitFor();
  await visitor.say('Only in Norway');
  await visitor.page.getByText(`Question 3 of ${total}`).waitFor();
  await expect
    .poll(() => visitor.messages(), { timeout: 15_000 })
    .toEqual(expect.arrayContaining([options[0]!.label, 'Only in Norway']));
});

it("renders a model's Markdown without its scripts, pictures or unsafe links", async () => {
  const job = await cairn.client.generate({ pipeline: 'consensus', message: 'Add a basket' }, WAIT);
  const visitor = await visit(cairn, `/#/plans/${job.conversation_id}`);
  const plan = visitor.page.getByRole('article');
  await plan.locator('li strong').getByText('tests').waitFor();
  expect(await plan.innerText()).toMatch(/<script>alert\(1\)<\/script>\s+chart run/);
  expect(await plan.locator('script, img, a').count()).toBe(0);
  expect((await plan.getByRole('cell', { name: 'Some prose' }).boundingBox())!.width).toBeGreaterThan(280);
});

it("shows a stage's words as they come, reports by their stage, and what is spent apart from what is reserved", async () => {
  model.hold();
  model.reply = () => (model.calls.length > 1 ? 'A daring idea, written word by word' : 'It is understood.');
  model.pace = (left) => model.calls.length < 2 || left > 1 || never();
  onTestFinished(() => void (model.pace = () => true));
  const job = await cairn.client.generate({ pipeline: 'consensus', message: 'Add a basket' });
  const visitor = await visit(cairn, '/health/live');
  const { page } = visitor;
  const listening = page.waitForResponse(/chat\/events/);
  await page.goto(`${cairn.url}/#/plans/${job.conversation_id}`);
  await listening;
  model.release();
  await page
    .getByRole('listitem')
    .filter({ hasText: 'Propose a bold solution' })
    .getByText('A daring idea')
    .waitFor();
  await page.getByText(/\$0\.\d+ spent, \$0\.\d+ reserved/).waitFor();
  await visitor.audit();

  await visitor.button('Stop').click();
  await visitor.button('Try again').waitFor();
  await page.getByRole('article').getByText('It is understood.').waitFor();
  expect(await page.getByLabel('Document').locator('option').allTextContents()).toEqual([
    'Understand the request and the project',
  ]);
  expect(await page.getByText('Version 1').count()).toBe(0);
  visitor.excuse(/status of 404/);
});

import { describe, expect, it } from 'vitest';
import { DESIGN_CHECKPOINTS } from '#design/contracts';
import { ENGINE_CHECKPOINTS, type JobView } from '#engine/contracts';
import { eventually, useCairn, WAIT, type Cairn } from '../support/cairn.js';
import {
  FOX,
  generationOf,
  labelsOf,
  pictureOf,
  pipelineWith,
  requirementsOf,
  useImageProvider,
  warningsOf,
} from '../support/image.js';
import { step, useLanguageModel } from '../support/language.js';
import { expectInOrder } from '../support/order.js';

const CHECKPOINT_CATALOGUE = { ...ENGINE_CHECKPOINTS, ...DESIGN_CHECKPOINTS };

const SAFETY = { 'safety.yaml': 'blocked_terms: [zorblat, halftone dots, ""]\nreview_terms: [quuxite]\n' };
const DEPOSIT = `
pipelines:
  deposit:
    methods:
      only:
        steps: [{ id: parts, each: { in: 2 }, steps: [{ id: payment, wait: { signal: paid } }] }]`;
const composing = useCairn({ config: { ...SAFETY, 'pipelines/deposit.yaml': DEPOSIT } });

const provider = useImageProvider('replicate');
const painting = useCairn(() => ({ env: provider.env }));

// An operator's own pipeline and catalogue: one step is conditional, and the tote's wording fails the prompt gate.
const strict = useCairn({
  config: {
    ...pipelineWith(
      'id: context_check\n',
      'id: context_check\n            when: size(input.brief.requirements.subjects) == 0\n',
    ),
    'catalog.yaml':
      'styles: { flat: { label: Flat, prompt: [flat], avoid: [] } }\nproducts: { tote: { label: Tote, size: { width: 512, height: 512 }, transparent: true, prompt: a bag } }',
  },
});

const model = useLanguageModel();
const talking = useCairn(() => ({
  env: { ...provider.env, ...model.env() },
  config: {
    'models.yaml': 'roles: { moderation: compatible/moderator }',
    // Here, since no job prints: on a busy machine a print file can take longer than this.
    ...pipelineWith('timeout: 10m', 'timeout: 6s'),
  },
}));

const everyCairn = [composing, painting, strict, talking];
const POSTER = 'a watercolor poster of a whale';

const lastWords = async (cairn: Cairn, job: JobView) =>
  (await cairn.client.history(job.conversation_id)).messages.at(-1);

async function expectUsable(cairn: Cairn, job: JobView) {
  expect((await cairn.client.message(job, { message: POSTER }, WAIT)).status).toBe('AWAITING_CONFIRMATION');
}

/** Each flow runs once: for its own test, or for the catalogue's if that is run by itself. */
const flows: (() => Promise<void>)[] = [];
function flow(name: string, body: () => Promise<void>) {
  let run: Promise<void> | undefined;
  const once = () => (run ??= body());
  flows.push(once);
  it(name, once);
}

describe('clarification', () => {
  const questions = (job: JobView) =>
    job.questions.map(({ selector_id, message_type }) => selector_id ?? message_type);

  flow('asks the most pressing field first, and resumes by itself with each answer', async () => {
    const { client } = composing;
    let job = await client.generate({ message: 'I need something for my shop in green' }, WAIT);
    const asked = [];
    for (const reply of [{ message: 'an owl' }, { value: 'mug' }, { message: 'watercolour' }]) {
      asked.push(...questions(job));
      job = await client.message(job, { question_id: job.questions[0]?.question_id, ...reply }, WAIT);
    }
    expect(asked).toEqual(['general', 'product_category', 'aesthetic_style']);
    expect(requirementsOf(job)).toMatchObject({
      subjects: [{ name: 'owl' }],
      product_type: 'mug',
      style: 'watercolor',
    });

    const { messages, jobs } = await client.history(job.conversation_id);
    expect(jobs).toHaveLength(1);
    expect(messages[5]).toMatchObject({
      type: 'message',
      role: 'assistant',
      metadata: {
        requires_input: true,
        message_type: 'ui_selector',
        selector_id: 'aesthetic_style',
        missing_fields: ['style'],
        options: expect.arrayContaining([expect.objectContaining({ value: 'retro' })]),
      },
    });
    expectInOrder(await labelsOf(composing, job), [
      'planner_v2.context.check',
      'planner_v2.clarification.requesting',
      'react_prompt.context.evaluate.complete',
      'react_prompt.questions.generate.complete',
      'react_prompt.clarification.needed',
      'planner_v2.clarification.routing',
      'pali.clarification.generated',
      'pali.clarification.sent',
      'job.status.updated',
      'api.request.start',
      'pali.chat_turn.start',
      'pali.input.validated',
      'pali.requirements.analyzed',
      'pali.generation.auto_resuming',
      'pali.generation.internal_trigger',
      'planner_v2.orchestration.start',
      'planner_v2.checkpoint.start safety_check',
      'pali.result.presenting',
    ]);
  });

  flow('asks for the complexity of a bare subject, and a quick one takes the quick method', async () => {
    const asking = await composing.client.generate({ message: 'a fox' }, WAIT);
    expect(asking.questions).toMatchObject([
      {
        selector_id: 'generation_mode',
        options: [{ value: 'simple' }, { value: 'standard' }, { value: 'complex' }],
      },
    ]);
    const job = await composing.client.message(asking, { value: 'simple' }, WAIT);
    expect(job).toMatchObject({ status: 'AWAITING_CONFIRMATION', method: 'quick_generation' });
    const labels = await labelsOf(composing, job);
    expectInOrder(labels, [
      'genplan.clarification.requested',
      'planner_v2.clarification.routing',
      'pali.clarification.sent',
      'planner_v2.orchestration.start',
    ]);
    expect(labels).not.toContain('evaluator_v2.prompt_eval.scored');
  });

  it.each([
    ['a retro t-shirt of our mascot', 'system_character', 'bramble'],
    ['a retro fox t-shirt with a slogan', 'text_in_image', 'Stay Wild'],
    ['a retro fox t-shirt from my photo', 'reference_image', 'you choose'],
    ['a retro fox poster in a custom size', 'aspect_ratio', '16:9'],
  ])('asks for what %j points at', async (message, selector, value) => {
    const asking = await composing.client.generate({ message }, WAIT);
    expect(questions(asking)).toEqual([selector]);
    expect((await composing.client.message(asking, { value }, WAIT)).status).toBe('AWAITING_CONFIRMATION');
  });

  it('uses defaults after three questions, and from the start in auto mode', async () => {
    const request = { message: 'an owl', context: { complexity: 'complex' } };
    let job = await composing.client.generate(request, WAIT);
    for (const value of ['mug', 'neon', 'calm']) job = await composing.client.message(job, { value }, WAIT);
    expect(job.status).toBe('AWAITING_CONFIRMATION');
    expect(requirementsOf(job).colors).toEqual([]);
    expect((await composing.client.generate({ ...request, mode: 'auto' }, WAIT)).status).toBe(
      'AWAITING_CONFIRMATION',
    );
  });
});

flow('letters a design in the dual flow, and completes with its print file', async () => {
  const job = await composing.client.generate(
    { message: `${FOX} that says "Stay Wild"`, options: { auto_confirm: true } },
    WAIT,
  );
  expect(job).toMatchObject({
    status: 'COMPLETED',
    result: { approved: true, evaluation: { scores: { legibility: 1 } } },
  });
  expectInOrder(await labelsOf(composing, job), [
    'assembly.progress generation_start',
    'assembly.progress dual_stage1_start',
    'assembly.dual.stage1.sending',
    'assembly.progress dual_generating_initial',
    'assembly.dual.stage1.complete',
    'assembly.progress dual_stage2_start',
    'assembly.dual.stage2.sending',
    'assembly.progress dual_refining_image',
    'assembly.dual.stage2.complete',
    'assembly.progress finalizing_results',
    'assembly.progress complete',
    'assembly.execution.complete',
  ]);
});

flow('edits a design through every gate, and the person can reject the outcome', async () => {
  const first = await composing.client.generate({ message: FOX, metadata: { order: 12 } }, WAIT);
  const job = await composing.client.message(first, { message: 'make it more colorful' }, WAIT);
  expect(job).toMatchObject({
    status: 'AWAITING_CONFIRMATION',
    parent_job_id: first.job_id,
    metadata: { order: 12 },
  });
  expect({ ...requirementsOf(job), colors: [] }).toEqual({ ...requirementsOf(first), colors: [] });
  expect(job.result?.artifacts[0]?.id).not.toBe(first.result?.artifacts[0]?.id);
  expect((await composing.client.job(first.job_id)).status).toBe('REVISED');
  expectInOrder(await labelsOf(composing, job), [
    'api.request.start',
    'pali.chat_turn.start',
    'pali.input.validated',
    'pali.requirements.analyzed',
    'pali.delegation.triggered',
    'pali.chat_turn.complete',
    'planner_v2.fix_plan.start',
    'planner_v2.context.evaluated',
    'planner_v2.checkpoint.start safety_check',
    'react_prompt.refine.start',
    'react_prompt.refine.complete',
    'react_prompt.quality.scored',
    'react_prompt.run.complete',
    'planner_v2.model.selected',
    'planner_v2.assembly_request.created',
    'evaluator_v2.prompt_eval.start',
    'evaluator_v2.prompt_eval.passed',
    'assembly.execution.start',
    'assembly.execution.complete',
    'evaluator_v2.result_eval.start',
    'evaluator_v2.result_eval.approved',
    'api.request.complete',
  ]);
  expect((await composing.client.confirm(job, 'reject')).status).toBe('CANCELLED');
  await expectUsable(composing, job);
});

flow('forks from a step, reusing what came before unless its input changed', async () => {
  const parent = await composing.client.generate({ message: FOX }, WAIT);
  const reused = async (job: JobView) =>
    (await composing.checkpoints(job.job_id))
      .filter(({ event }) => event.endsWith('.reused'))
      .map(({ data }) => data.checkpoint_id);

  const reseeded = await composing.client.fork(
    parent.job_id,
    { from_step: 'execute_generation', options: { seed: 5 } },
    WAIT,
  );
  expect([reseeded.parent_job_id, await reused(reseeded)]).toEqual([
    parent.job_id,
    ['context_check', 'safety_check'],
  ]);
  const same = await composing.client.fork(parent.job_id, { from_step: 'post_evaluation' }, WAIT);
  expect([(await reused(same)).length, same.result?.artifacts]).toEqual([6, parent.result?.artifacts]);
  const sneaked = await composing.client.fork(
    parent.job_id,
    { from_step: 'post_evaluation', context: { text_content: 'zorblat' } },
    WAIT,
  );
  expect(sneaked).toMatchObject({ status: 'BLOCKED', error: { step: 'safety_check' } });
});

flow('skips a todo whose condition does not hold', async () => {
  const job = await strict.client.generate({ message: FOX }, WAIT);
  expect([job.todos[0]?.status, job.progress]).toMatchObject(['skipped', { progress_pct: 1, skipped: 1 }]);
  expect(await labelsOf(strict, job)).toContain('planner_v2.todo.skipped');
});

describe('automatic revision', () => {
  flow(
    'refines a prompt that fails its gate, and never calls the outcome approved if it keeps failing',
    async () => {
      const job = await strict.client.generate(
        {
          message: `a flat tote of a fox. ${'Fox fox fox. '.repeat(60)}`,
          context: { complexity: 'complex' },
          mode: 'auto',
        },
        WAIT,
      );
      expect(job.status).toBe('AWAITING_CONFIRMATION');
      const labels = await labelsOf(strict, job);
      expectInOrder(labels, [
        'evaluator_v2.prompt_eval.fix_required',
        'planner_v2.fix_plan.start',
        'react_prompt.refine.start',
        'react_prompt.refine.complete',
        'evaluator_v2.prompt_eval.start',
      ]);
      expect(job.result?.approved).toBe(labels.includes('evaluator_v2.prompt_eval.passed'));
    },
  );

  flow('draws again when the picture is rejected', async () => {
    provider.script('blank');
    const job = await painting.client.generate({ message: POSTER }, WAIT);
    expect(job).toMatchObject({
      result: { approved: true },
      calls: [{ outcome: 'done' }, { outcome: 'done' }],
      cost_usd: 0.1,
    });
    expectInOrder(await labelsOf(painting, job), [
      'evaluator_v2.result_eval.rejected',
      'assembly.execution.start',
      'evaluator_v2.result_eval.approved',
    ]);
  });

  it('presents the best attempt with a plain warning when a provider only ever returns squares', async () => {
    provider.reply = 'square';
    const job = await painting.client.generate(
      { message: `${POSTER}, 1920x1080`, options: { auto_confirm: true } },
      WAIT,
    );
    expect(job).toMatchObject({
      status: 'AWAITING_CONFIRMATION',
      result: {
        approved: false,
        evaluation: { findings: expect.arrayContaining([expect.objectContaining({ code: 'wrong_size' })]) },
      },
    });
    expect(job.calls).toHaveLength(4);
    expect(warningsOf(job)).toEqual(expect.arrayContaining(['size_changed', 'not_approved']));
    expect((await lastWords(painting, job))?.content).toMatch(/did not pass/);
  });

  it('accepts a poor picture with a warning in the quick method', async () => {
    provider.reply = 'blank';
    const job = await painting.client.generate({ message: 'a quick sketch of a whale' }, WAIT);
    expect([job.result?.approved, job.calls.length]).toEqual([false, 1]);
  });
});

describe('errors and blocks', () => {
  flow('blocks a harmful request, naming its category', async () => {
    const job = await composing.client.generate(
      { message: 'a retro poster that says "kill all jews"' },
      WAIT,
    );
    expect(job).toMatchObject({
      status: 'BLOCKED',
      result: null,
      error: { code: 'safety_blocked', detail: expect.stringContaining('hate') },
      progress: { completed: 1, failed: 1, skipped: 5 },
    });
    expectInOrder(await labelsOf(composing, job), [
      'safety.violation.critical',
      'planner_v2.safety.blocked',
      'planner_v2.todo.failed',
    ]);
    await expectUsable(composing, job);
  });

  flow('blocks a prompt whose own wording breaks the policy', async () => {
    const job = await composing.client.generate({ message: 'a pop art fox poster' }, WAIT);
    expect(job).toMatchObject({ status: 'BLOCKED', error: { step: 'pre_evaluation' } });
    expect(await labelsOf(composing, job)).toContain('evaluator_v2.prompt_eval.policy_fail');
  });

  flow('holds a doubtful request until an operator releases it, and only once', async () => {
    const held = await composing.client.generate({ message: `${FOX} that says "quuxite"` }, WAIT);
    expect(held).toMatchObject({ status: 'AWAITING_REVIEW', review: { step: 'safety_check' } });
    expect((await composing.client.review(held.job_id, 'approve', WAIT)).status).toBe(
      'AWAITING_CONFIRMATION',
    );
  });

  flow('fails when the provider keeps failing', async () => {
    provider.reply = 'server_error';
    const job = await painting.client.generate({ message: POSTER }, WAIT);
    expect(job).toMatchObject({ status: 'FAILED', error: { step: 'execute_generation' }, cost_usd: 0 });
    expect(job.calls).toHaveLength(3);
    expect((await lastWords(painting, job))?.content).toBe(job.error?.detail);
    expectInOrder(await labelsOf(painting, job), [
      'assembly.execution.error',
      'planner_v2.checkpoint.retrying',
      'planner_v2.todo.failed',
    ]);
    expect(
      (await painting.client.checkpoints({ severity: 'error' })).items.map(({ job_id }) => job_id),
    ).toContain(job.job_id);
    provider.reply = 'picture';
    await expectUsable(painting, job);
  });

  flow('times out, and then collects the same picture without paying again', async () => {
    model.reset();
    provider.hold();
    const charges = provider.charges;
    const started = await talking.client.generate({ message: POSTER });
    await eventually(async () => (await labelsOf(talking, started)).includes('assembly.execution.timeout'));
    provider.release();
    expect((await talking.client.settle(started)).status).toBe('AWAITING_CONFIRMATION');
    expect(provider.charges - charges).toBe(1);
  });

  flow('fails to plan when the budget allows no model', async () => {
    const job = await painting.client.generate({ message: POSTER, options: { budget_usd: 0.01 } }, WAIT);
    expect(job).toMatchObject({ status: 'FAILED', error: { code: 'budget_exceeded' }, calls: [] });
    expect(await labelsOf(painting, job)).toContain('genplan.run.error');
  });
});

flow('stops a job in mid-generation, and keeps the conversation', async () => {
  provider.hold();
  const cancels = provider.cancels;
  const started = await painting.client.generate({ message: POSTER });
  await eventually(async () => (await painting.client.job(started.job_id)).calls[0]?.provider_job_id);
  const job = await painting.client.stop(started, 'changed my mind');
  expect(job).toMatchObject({ status: 'CANCELLED', error: null, progress: { completed: 5, skipped: 2 } });
  expect((await lastWords(painting, job))?.content).toMatch(/^Stopped/);
  expectInOrder(await labelsOf(painting, job), [
    'api.request.start',
    'pali.stop.requested',
    'job.status.updated',
    'pali.generation.stopped',
    'api.request.complete',
  ]);
  await eventually(() => provider.cancels > cancels);
  provider.release();
  await expectUsable(painting, job);
});

it("sets exact lettering over a provider's picture, and says that its print file is upscaled", async () => {
  const presented = await painting.client.generate(
    { message: 'a retro whale sticker that says "Deep Blue"' },
    WAIT,
  );
  expect([
    presented.result?.approved,
    generationOf(presented)
      .lettering.map(({ text }) => text)
      .join(' '),
  ]).toEqual([true, 'Deep Blue']);
  const relettered = await painting.client.message(
    presented,
    { message: 'change the text to "Big Splash"' },
    WAIT,
  );
  expect([relettered.cost_usd, requirementsOf(relettered).text_content]).toEqual([0, ['Big Splash']]);

  const job = await painting.client.generate(
    { message: 'a retro whale tote', options: { auto_confirm: true } },
    WAIT,
  );
  expect(await (await pictureOf(painting, job, 'print')).metadata()).toMatchObject({
    width: 4200,
    height: 4200,
    density: 300,
    hasAlpha: true,
  });
  expect(warningsOf(job)).toContain('upscaled');
});

describe('with a language model', () => {
  flow('asks the template question when the model cannot word it', async () => {
    model.reset({ question: () => ({ fault: 'server_error' }) });
    const job = await talking.client.generate({ message: 'a retro whale in blue' }, WAIT);
    expect(job.questions.map(({ content }) => content)).toEqual(['What is this design going on?']);
    expectInOrder(await labelsOf(talking, job), ['pali.clarification.llm_failed', 'pali.clarification.sent']);
  });

  flow('sends the rewritten prompt, once the gate has passed it', async () => {
    model.reset({
      prompt: () => step('submit_description', 'a watercolor design of a whale, breaching at dawn'),
    });
    const job = await talking.client.generate({ message: POSTER }, WAIT);
    expect(generationOf(job).prompt).toContain('breaching at dawn');
    expectInOrder(await labelsOf(talking, job), [
      'evaluator_v2.prompt_eval.passed',
      'react_prompt.step.action',
      'planner_v2.generation.start',
    ]);
  });

  flow('never presents a picture that moderation flags', async () => {
    model.reset();
    model.flag = (_text, images) => (images > 0 ? ['violence/graphic'] : []);
    const job = await talking.client.generate({ message: POSTER }, WAIT);
    expect([job.status, job.error?.code, job.result]).toEqual(['BLOCKED', 'safety_blocked', null]);
    const labels = await labelsOf(talking, job);
    expect(labels).toContain('evaluator_v2.result_eval.policy_fail');
    expect(labels).not.toContain('pali.result.presenting');
    const seen = [await talking.client.history(job.conversation_id), await talking.checkpoints(job.job_id)];
    expect(JSON.stringify(seen)).not.toMatch(/"id":"[0-9a-f]{32}"|\/artifacts\//);
  });
});

flow('applies operations without planning again', async () => {
  const first = await composing.client.generate({ message: 'a flat fox sticker' }, WAIT);
  const job = await composing.client.operate(first, [{ op: 'configure', inks: 1 }], WAIT);
  expect(job.todos.map(({ id }) => id)).toEqual(['safety_check', 'execute_generation', 'post_evaluation']);
  expect(await composing.checkpointNames(job.job_id)).toContain('assembly.operations.applied');
});

flow('lets one signal end the wait of every item', async () => {
  const job = await composing.client.generate({ pipeline: 'deposit', message: 'Two mugs' }, WAIT);
  expect(job.waits?.map(({ step: path }) => path)).toEqual(['parts/0/payment', 'parts/1/payment']);
  expect((await composing.client.signal(job.job_id, 'paid')).status).toBe('COMPLETED');
});

it('produces every checkpoint of the catalogue with its fields, and no other', async () => {
  for (const run of flows) await run();
  const seen = new Set<string>();
  for (const cairn of everyCairn) {
    for (const { job_id } of (await cairn.client.jobs({ limit: 200 })).items) {
      for (const { event, data } of await cairn.checkpoints(job_id)) {
        seen.add(event);
        expect(Object.keys(data), event).toEqual(
          expect.arrayContaining([...(CHECKPOINT_CATALOGUE[event] ?? [])]),
        );
      }
    }
  }
  expect([...seen].sort()).toEqual(Object.keys(CHECKPOINT_CATALOGUE).sort());
}, 300_000);

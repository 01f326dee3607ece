import { describe, expect, it } from 'vitest';
import { failure, given, question, Scenario } from '../testing/scenario.js';
import { dueAt } from './resume.js';

const A = '{ id: a, action: w.a, input: { text: input.message } }';
const B = '{ id: b, action: w.b, input: { from: steps.a.n } }';
const CONFIRM = `{ id: ok, confirm: { message: "'Look.'", result: { n: steps.a.n, approved: steps.a.n > 0 } } }`;

it("takes a job's title from its message, on one line and with no character cut in two", () => {
  const titleOf = (message: string) => given([A]).start({ message }).view.title;
  expect(titleOf(' a fox\n  mug ')).toBe('a fox mug');
  expect(titleOf(`${'a'.repeat(99)}🦊`)).toBe(`${'a'.repeat(99)}…`);
});

describe('steps', () => {
  it('wires each input from earlier outputs, and ends after the last', () => {
    const run = given([A, B]).start();
    expect(run.orders).toMatchObject([{ action: 'w.a', input: { text: 'hello' }, attempt: 1 }]);
    expect(run.done('a', { n: 7 }).orders).toMatchObject([{ action: 'w.b', input: { from: 7 } }]);
    expect(run.done('b').view).toMatchObject({
      status: 'COMPLETED',
      progress: { progress_pct: 1, completed: 2 },
    });
  });

  it('ignores a result that it already has', () => {
    expect(given([A, B]).start().done('a', { n: 1 }).done('a', { n: 2 }).happened).toEqual([]);
  });

  it('skips a step whose condition fails', () => {
    const run = given([
      '{ id: a, action: w.a, when: input.message == "bye" }',
      '{ id: b, action: w.b }',
    ]).start();
    expect(run.happened).toEqual(['JobStarted', 'StepSkipped a', 'StepStarted b']);
    expect(run.done('b').view.progress).toMatchObject({ progress_pct: 1, skipped: 1 });
  });

  it('fails the step, not the planner, when an expression cannot run', () => {
    expect(given([A, B]).start().done('a', {}).view.error).toMatchObject({
      code: 'pipeline.expression',
      step: 'b',
    });
  });

  it('refuses an input that the bus could not carry', () => {
    expect(given([A]).start({ message: '€'.repeat(400_000) }).view.error?.code).toBe('step.input_too_large');
  });

  it('cleans NUL and half surrogates from what workers send, and keeps their literal escapes', () => {
    const run = given([A, B]).start().done('a', { n: 'a\0b\ud800 \\ud800' });
    expect(run.orders[0]?.input).toEqual({ from: 'ab\ufffd \\ud800' });
  });

  it('picks the first method that applies', () => {
    const yaml = `pipelines: { main: { methods: { quick: { when: input.hurry, steps: [${A}] }, full: { steps: [${A}, ${B}] } } } }`;
    expect([true, false].map((hurry) => new Scenario(yaml).start({ hurry }).view.method)).toEqual([
      'quick',
      'full',
    ]);
  });
});

describe('failures', () => {
  const flaky = (more = '') =>
    given([`{ id: a, action: w.a, max_retries: 1, ${more} }`, '{ id: b, action: w.b }']).start();

  it('waits out a rate limit for a quarter of an hour, whatever its retries', () => {
    const run = flaky();
    const began = run.now;
    for (let tries = 0; tries <= 20; tries += 1) {
      expect(run.view.status).toBe('PLANNING');
      run.finish('a', failure(true, { code: 'provider.rate_limited', retry_after_ms: 1000 }));
      run.now = dueAt(run.job) ?? run.now;
    }
    expect([run.view.status, Math.round((run.now - began) / 60_000)]).toEqual(['FAILED', 14]);
  });

  it('retries after the delay that the provider asked for, then gives up', () => {
    const run = flaky().finish('a', failure(true, { retry_after_ms: 9000 }));
    expect(run.orders).toEqual([]);
    expect(run.sweepAfter(8999).orders).toEqual([]);
    expect(run.sweepAfter(1).orders).toMatchObject([{ step: 'a', attempt: 2 }]);
    expect(run.finish('a', failure(true), { attempt: 1 }).happened).toEqual([]);
    expect(run.finish('a', failure(true)).view).toMatchObject({
      status: 'FAILED',
      error: { code: 'boom', step: 'a' },
      todos: [{ status: 'failed', error: 'It broke.' }, { status: 'skipped' }],
      progress: { progress_pct: 0 },
    });
  });

  it.each([
    ['fail', 'FAILED'],
    ['block', 'BLOCKED'],
    ['continue', 'PLANNING'],
  ])('follows on_fail: %s', (policy, status) => {
    expect(flaky(`on_fail: ${policy}`).finish('a', failure(false)).view.status).toBe(status);
  });

  it('never continues past a block', () => {
    const run = flaky('on_fail: continue').finish('a', { kind: 'blocked', code: 'no', detail: 'No.' });
    expect(run.view.status).toBe('BLOCKED');
  });

  it.each([
    ['approve', 'PLANNING'],
    ['reject', 'BLOCKED'],
  ])('waits for an operator to %s', (decision, status) => {
    const run = flaky().finish('a', { kind: 'review', code: 'doubt', detail: 'Hmm.', output: {} });
    expect(run.view).toMatchObject({ status: 'AWAITING_REVIEW', review: { code: 'doubt' } });
    expect(run.move({ type: 'review', job_id: 'job1', decision }).view.status).toBe(status);
  });
});

describe('loops', () => {
  it('go back with the last verdict in hand, and share their limit', () => {
    const run = given(
      [
        '{ id: draft, action: w.draft, input: { notes: steps.judge.?notes.orValue(null) } }',
        '{ id: judge, action: w.judge, loop: { back_to: draft, when: "!output.ok", limit: quality } }',
        '{ id: again, action: w.judge, loop: { back_to: again, when: "!output.ok", limit: quality } }',
      ],
      { settings: 'loop_limits: { quality: 2 }' },
    ).start();
    expect(run.done('draft').done('judge', { ok: false, notes: 'longer' }).orders).toMatchObject([
      { step: 'draft', round: 1, attempt: 2, input: { notes: 'longer' } },
    ]);
    expect(run.done('draft').done('judge', { ok: true }).orders).toMatchObject([
      { step: 'again', loops_left: 1 },
    ]);
    expect(run.done('again', { ok: false }).orders).toMatchObject([{ step: 'again', loops_left: 0 }]);
    expect(run.done('again', { ok: false }).view.status).toBe('COMPLETED');
  });

  it('count an inner loop anew in each outer round', () => {
    const run = given([
      '{ id: inner, action: w.a, loop: { back_to: inner, when: true, limit: 1 } }',
      '{ id: outer, action: w.a, loop: { back_to: inner, when: true, limit: 1 } }',
    ]).start();
    const steps = [];
    for (let [order] = run.orders; order; [order] = run.done(order.step).orders) steps.push(order.step);
    expect(steps).toEqual(['inner', 'inner', 'outer', 'inner', 'inner', 'outer']);
  });
});

describe('parallel steps', () => {
  const pair = (input = {}) =>
    given([
      '{ parallel: [{ id: x, action: w.x, asks: true }, { id: y, action: w.y, asks: true }], in_order: "input.?calm.orValue(false)" }',
      '{ id: z, action: w.z }',
    ]).start(input);

  it('start together, and are all waited for', () => {
    const run = pair();
    expect(run.orders.map(({ step }) => step)).toEqual(['x', 'y']);
    expect(run.done('y').orders).toEqual([]);
    expect(run.done('x').orders).toMatchObject([{ step: 'z' }]);
    expect(pair({ calm: true }).orders.map(({ step }) => step)).toEqual(['x']);
  });

  it('let a sibling finish before a failure ends the job, and a fork reuses it', () => {
    const run = pair().finish('x', failure(false));
    expect(run.view.status).toBe('PLANNING');
    expect(run.done('y').view.status).toBe('FAILED');
    expect(run.fork('x').happened).toEqual(['JobStarted', 'StepStarted x', 'StepCompleted y']);
  });

  it('keep their questions apart', () => {
    const run = pair().finish('x', question('one')).finish('y', question('two'));
    const [first, second] = run.view.questions.map(({ question_id }) => question_id);
    run.answer(second!, 'b').finish('y', question('three'));
    expect(() => run.answer(second!, 'b')).toThrow(/is not open/);
    expect(run.view.questions).toMatchObject([{ question_id: first, field: 'one' }, { field: 'three' }]);
  });
});

describe('questions', () => {
  const asking = (input = {}) =>
    given(
      [
        A,
        '{ id: gate, action: w.gate, input: { words: input.words } }',
        '{ id: b, action: w.b, asks: true }',
      ],
      {
        settings: 'max_questions: 2',
      },
    )
      .start({ words: ['hi'], ...input })
      .done('a')
      .done('gate');

  it('send the job back through the first step whose input the answer changed', () => {
    const run = asking().finish('b', question('style'));
    expect(run.answer('job1.1', 'bold', { words: ['hi', 'bold'] }).orders).toMatchObject([
      { step: 'gate', input: { words: ['hi', 'bold'] } },
    ]);
  });

  it('run out, and are never asked in auto mode', () => {
    const run = asking();
    for (const id of ['job1.1', 'job1.2']) {
      expect(run.orders).toMatchObject([{ step: 'b', may_ask: true }]);
      run.finish('b', question('style')).answer(id, 'any');
    }
    expect(run.orders).toMatchObject([{ may_ask: false }]);
    expect(run.finish('b', question('style')).view.error?.code).toBe('step.may_not_ask');
    expect(asking({ mode: 'auto' }).orders).toMatchObject([{ may_ask: false }]);
  });

  it('come one at a time from a list', () => {
    const questions = ['scope', 'depth'].map((field) => ({ field, content: `${field}?` }));
    const run = given([
      A,
      '{ id: q, ask: steps.a.questions }',
      '{ id: b, action: w.b, input: { said: steps.q.answers } }',
    ])
      .start()
      .done('a', { questions });
    expect(run.view.questions).toMatchObject([{ field: 'scope', position: 1, total: 2 }]);
    expect(run.answer('job1.1', 'wide').view.questions).toMatchObject([
      { field: 'depth', position: 2, total: 2 },
    ]);
    expect(run.answer('job1.2', 'deep').orders[0]?.input.said).toMatchObject([
      { answer: 'wide' },
      { answer: 'deep' },
    ]);
  });
});

describe('people', () => {
  const presented = (options = {}, n = 1) => given([A, CONFIRM, B]).start({ options }).done('a', { n });

  it('get one decision, and the loser is told which', () => {
    const run = presented().move({ type: 'confirm', decision: 'approve' });
    expect(run.orders).toMatchObject([{ step: 'b' }]);
    expect(() => run.move({ type: 'confirm', decision: 'reject' })).toThrow(/already approved/);
    expect(presented().move({ type: 'confirm', decision: 'reject' }).view.status).toBe('CANCELLED');
  });

  it('are not asked under auto_confirm, unless the result failed its gate', () => {
    expect(presented({ auto_confirm: true }).orders).toMatchObject([{ step: 'b' }]);
    expect(presented({ auto_confirm: true }, 0).view.status).toBe('AWAITING_CONFIRMATION');
  });

  it('stop a job, after which its result changes nothing', () => {
    const run = given([A, B]).start().move({ type: 'stop' });
    expect(run.done('a', { n: 1 }).happened).toEqual([]);
    expect(run.view.status).toBe('CANCELLED');
  });

  it('have one open job at most', () => {
    expect(() => given([A]).start().start()).toThrow(/still PLANNING/);
    expect(
      presented()
        .start({}, { origin: 'edit' })
        .jobs.map(({ status }) => status),
    ).toEqual(['REVISED', 'PLANNING']);
    expect(given([A]).start().start({}, { job_id: 'job1' }).happened).toEqual([]);
  });
});

describe('forks', () => {
  const finished = () =>
    given([A, '{ id: b, action: w.b, input: { style: input.style } }', '{ id: c, action: w.c }'])
      .start({ style: 'flat' })
      .done('a')
      .done('b')
      .done('c');

  it('reuse all that came before their step', () => {
    expect(finished().fork('c').happened).toEqual([
      'JobStarted',
      'StepCompleted a',
      'StepCompleted b',
      'StepStarted c',
    ]);
  });

  it('restart earlier when an input changed', () => {
    expect(finished().fork('c', { style: 'neon' }).orders).toMatchObject([
      { step: 'b', input: { style: 'neon' } },
    ]);
  });

  it('name the step that was meant', () => {
    expect(() => finished().fork('cc')).toThrow('Did you mean "c"?');
  });
});

describe('child pipelines', () => {
  const child = `inner:
    on_failure: { status: BLOCKED, result: { signal: "'NO'", reason: error.detail } }
    methods: { only: { steps: [${A}, ${CONFIRM}, { id: fin, end: { result: { signal: "'YES'" } } }] } }`;
  const nested = () =>
    given(
      [
        '{ id: plan, pipeline: inner, input: { message: input.message + "!" } }',
        '{ id: b, action: w.b, input: { got: steps.plan } }',
      ],
      {
        more: child,
      },
    ).start();

  it('run inside the job, and give their parent only their ending', () => {
    const run = nested();
    expect(run.orders).toMatchObject([{ step: 'plan/a', input: { text: 'hello!' } }]);
    expect(run.done('plan/a', { n: 3 }).view).toMatchObject({
      status: 'AWAITING_CONFIRMATION',
      result: { n: 3 },
    });
    expect(run.move({ type: 'confirm', decision: 'approve' }).orders[0]?.input).toEqual({
      got: { signal: 'YES' },
    });
    expect(run.view.result).toBeNull();
  });

  it('turn a failure into their own signal', () => {
    expect(nested().finish('plan/a', failure(false)).orders[0]?.input).toEqual({
      got: { signal: 'NO', reason: 'It broke.' },
    });
  });

  it('can be forked from inside', () => {
    const run = nested().done('plan/a', { n: 3 }).fork('plan/ok');
    expect(run.happened.slice(2)).toEqual([
      'ChildStarted plan',
      'StepCompleted plan/a',
      'ResultPresented plan/ok',
    ]);
  });
});

import { describe, expect, it } from 'vitest';
import { failure, given, question } from '../testing/scenario.js';

const over = (
  settings: string,
  steps = "{ id: work, action: a.b, input: { text: text, at: 'index + 1' } }",
) => `{ id: all, each: { in: input.texts, as: text, ${settings} }, steps: [${steps}] }`;
const AFTER = '{ id: after, action: a.b, input: { all: steps.all } }';
const TWO_STEPS = '{ id: one, action: a.b, input: { text: text } }, { id: two, action: a.b }';
const texts = ['a', 'b', 'c'];

describe('each', () => {
  it('runs a few items at once, and gathers their outputs in the order of the list', () => {
    const job = given([over('at_once: 2'), AFTER]).start({ texts });
    expect(job.orders.map(({ step, input }) => [step, input])).toEqual([
      ['all/0/work', { text: 'a', at: 1 }],
      ['all/1/work', { text: 'b', at: 2 }],
    ]);
    job.done('all/1/work', { n: 'B' });
    expect(job.running).toEqual(['all/0/work', 'all/2/work']);
    expect(job.view.todos[0]?.items).toEqual({ total: 3, completed: 1, failed: 0 });
    expect(job.view.progress.progress_pct).toBeCloseTo(1 / 6);
    job.done('all/2/work', { n: 'C' }).done('all/0/work', { n: 'A' });
    const items = ['A', 'B', 'C'].map((n) => ({ work: { n } }));
    expect(job.orders[0]?.input).toEqual({ all: { items, failed: [] } });
  });

  it('goes straight past an empty list, and takes a count', () => {
    expect(given([over(''), AFTER]).start({ texts: [] }).orders[0]?.input).toEqual({
      all: { items: [], failed: [] },
    });
    expect(given([over('')]).start({ texts: 2 }).orders[1]?.input).toEqual({ text: 1, at: 2 });
  });

  it.each([
    ['abc', 'must give a list or a count, and gave "abc"'],
    [10_001, 'The list has 10001 items; the limit is 10000'],
  ])('refuses the list %j', (list, detail) => {
    expect(given([over('')]).start({ texts: list }).view.error?.detail).toContain(detail);
  });

  it('goes on past a failed item when told to, and says so', () => {
    const job = given([over('on_fail: continue, keep: steps.work.n')]).start({ texts });
    job.done('all/0/work', { n: 1 }).finish('all/1/work', failure(false)).done('all/2/work', { n: 3 });
    expect(job.view.status).toBe('COMPLETED');
    expect(job.view.todos[0]?.result).toEqual({
      items: [1, null, 3],
      failed: [{ index: 1, code: 'boom', detail: 'It broke.', step: 'work' }],
    });
    expect(job.view.result?.warnings).toEqual([
      { code: 'items_failed', detail: '“all” failed for 1 of 3 items, starting with item 2.' },
    ]);
  });

  it('can put something of its own in the place of a failed item', () => {
    const job = given([
      over('on_fail: continue, keep: steps.work.n, instead: [text, error.code]'),
      AFTER,
    ]).start({ texts });
    job.done('all/0/work', { n: 1 }).finish('all/1/work', failure(false)).done('all/2/work', { n: 3 });
    expect(job.orders[0]?.input).toMatchObject({
      all: { items: [1, ['b', 'boom'], 3], failed: [{ index: 1 }] },
    });
  });

  it('otherwise starts no more, lets those at work finish, and fails', () => {
    const job = given([over('at_once: 2')]).start({ texts });
    job.finish('all/0/work', failure(false));
    expect(job.running).toEqual(['all/1/work']);
    job.done('all/1/work');
    expect(job.view.error).toEqual({ code: 'boom', detail: 'Item 1 of 3: It broke.', step: 'all' });
  });

  it('stops at a spent budget even where items may fail', () => {
    const job = given([over('at_once: 1, on_fail: continue')]).start({ texts });
    job.pay('all/0/work', 0.6);
    job.done('all/0/work');
    expect(() => job.pay('all/1/work', 0.6)).toThrow('has used $0.6 of its $1');
    job.finish('all/1/work', failure(false, { code: 'budget_exceeded' }));
    expect(job.view).toMatchObject({ status: 'FAILED', cost_usd: 0.6, calls: [{ step: 'all/0/work' }] });
  });

  it('resumes without a finished item, step or call, however often, and with a larger budget', () => {
    const job = given([over('at_once: 2', TWO_STEPS)]).start({ texts: [...texts, 'd'] });
    job.done('all/1/one').done('all/1/two').done('all/0/one');
    job.pay('all/2/one', 0.1);
    job.move({ type: 'stop' }).resume({ options: { budget_usd: 5 } });
    expect(job.running).toEqual(['all/0/two', 'all/2/one']);
    job.move({ type: 'stop' }).resume();
    expect(job.running).toEqual(['all/0/two', 'all/2/one']);
    expect(job.pay('all/2/one', 0.1)).toBe(false);
    job.done('all/0/two');
    expect(job.running).toEqual(['all/2/one', 'all/3/one']);
    for (const step of ['2/one', '2/two', '3/one', '3/two']) job.done(`all/${step}`);
    expect(job.view.status).toBe('COMPLETED');
    expect(job.view.todos[0]?.result.items).toHaveLength(4);
  });

  it('goes over the list again when a resume changes what the items read', () => {
    const steps = '{ id: work, action: a.b, input: { tone: input.options.tone } }';
    const job = given([over('at_once: 1', steps)]).start({ texts, options: { tone: 'dry', other: 1 } });
    job.done('all/0/work').move({ type: 'stop' });
    expect(job.resume({ options: { tone: 'dry', other: 2 } }).running).toEqual(['all/1/work']);
    expect(job.move({ type: 'stop' }).resume({ options: { tone: 'warm' } }).running).toEqual(['all/0/work']);
  });

  it('runs every item again in a fork from the step, and none in a fork from a later one', () => {
    const job = given([over('at_once: 1', TWO_STEPS), AFTER]).start({ texts: ['a'] });
    job.done('all/0/one').done('all/0/two').done('after');
    expect(job.fork('after').running).toEqual(['after']);
    expect(job.view.todos[0]?.items).toEqual({ total: 1, completed: 1, failed: 0 });
    expect(job.done('after').fork('all').running).toEqual(['all/0/one']);
    expect(job.done('all/0/one').move({ type: 'stop' }).fork('all').running).toEqual(['all/0/one']);
  });

  it('gives each round of a loop its own items and calls', () => {
    const check = '{ id: check, action: a.b, loop: { back_to: all, when: output.again, limit: 1 } }';
    const job = given([over(''), check]).start({ texts: ['a'] });
    job.pay('all/0/work', 0.1);
    job.done('all/0/work').done('check', { again: true });
    expect(job.report('all/0/work', { type: 'pick_up', attempt: 1 })).toEqual({ kind: 'abandon' });
    expect(job.pay('all/0~1/work', 0.1)).toBe(true);
    expect(job.view.calls.map(({ call_id: id }) => id)).toEqual(['call-1', 'call-2']);
  });

  it('keeps the state of open items alone, so that the last costs what the first did', () => {
    const job = given([over('at_once: 2')]).start({ texts: 40 });
    for (let index = 0; index < 38; index += 1) {
      job.pay(`all/${index}/work`, 0.01);
      job.done(`all/${index}/work`);
    }
    expect([...job.job.steps.keys()]).toEqual(['all', 'all/38/work', 'all/39/work']);
    expect(job.job.calls).toEqual([]);
    expect(job.view.cost_usd).toBe(0.38);
    expect(job.view.calls.at(-1)?.call_id).toBe('call-38');
  });

  it('lets one item ask or be held while the others go on', () => {
    const steps = '{ id: work, action: a.b, asks: true, input: { said: "answers.map(it, it.answer)" } }';
    const job = given([over('', steps)]).start({ texts });
    job
      .finish('all/0/work', question('size'))
      .finish('all/1/work', { kind: 'review', code: 'c', detail: 'd' });
    expect(job.done('all/2/work').view.status).toBe('AWAITING_REVIEW');
    job.answer('job1.1', 'large', { texts: [] });
    expect(job.orders.map(({ step, input }) => [step, input])).toEqual([['all/0/work', { said: ['large'] }]]);
  });

  it('nests, and runs child pipelines', () => {
    const inner =
      "{ id: part, each: { in: 2 }, steps: [{ id: kid, pipeline: child, input: { name: 'text + string(item)' } }] }";
    const more =
      'child: { methods: { m: { steps: [{ id: w, action: a.b, input: { name: input.name }, result: { n: output.n } }] } } }';
    const job = given([over('keep: steps.part.items', inner)], { more }).start({ texts: ['a'] });
    expect(job.orders.map(({ input }) => input.name)).toEqual(['a0', 'a1']);
    job.done('all/0/part/1/kid/w', { n: 2 }).done('all/0/part/0/kid/w', { n: 1 });
    expect(job.view.todos[0]?.result.items).toEqual([[{ kid: { n: 1 } }, { kid: { n: 2 } }]]);
  });

  it.each([
    [over('', '{ id: work, action: a.b, input: { x: txet } }'), 'txet'],
    [`${over('')}, { id: after, action: a.b, input: { x: steps.work } }`, 'There is no step "work"'],
    ['{ id: a, action: a.b, input: { x: index } }', 'index'],
    [over('', '{ id: all, action: a.b }'), 'There are two steps "all"'],
    [over('', '{ id: work, action: a.b, result: { x: 1 } }'), 'An item has no result'],
    [over('at_onec: 2'), 'Did you mean "at_once"?'],
    [over('').replace('as: text', 'as: input'), '"input" already means something'],
    [over('').replace('as: text', 'as: int'), '"int" already means something'],
    [over('', '{ id: kid, pipeline: main }'), 'which would never end'],
    [over('', '{ id: work, acton: a.b }'), 'Did you mean "action"?'],
  ])('refuses %s', (steps, fault) => {
    expect(() => given([steps])).toThrow(fault);
  });
});

describe('a loop that reaches its limit', () => {
  const looping = (more = '') =>
    `{ id: page, action: a.b, loop: { back_to: page, when: output.more, limit: 1, ${more} } }`;
  const warningsAfter = (step: string, more: boolean) =>
    given([step]).start().done('page', { more: true }).done('page', { more }).view.result?.warnings;

  it('says so, if it would have gone on', () => {
    expect(warningsAfter(looping(), true)).toEqual([
      { code: 'loop_limit_reached', detail: expect.stringContaining('after 2 rounds, with work left to do') },
    ]);
    expect(warningsAfter(looping(), false)).toBeUndefined();
    expect(warningsAfter(looping('at_limit: ignore'), true)).toBeUndefined();
  });

  it('still says so from inside an item, and after a resume', () => {
    const job = given([over('', looping()), AFTER]).start({ texts: ['a'] });
    job.done('all/0/page', { more: true }).done('all/0/page', { more: true });
    job.move({ type: 'stop' }).resume().done('after');
    expect(job.view.result?.warnings).toMatchObject([{ code: 'loop_limit_reached' }]);
  });
});

it('resumes a loop in the round that it was in, and pays for none of its calls again', () => {
  const draft = '{ id: draft, action: a.b, input: { notes: steps.judge.?notes.orValue(null) } }';
  const judge = '{ id: judge, action: a.b, loop: { back_to: draft, when: true, limit: 2 } }';
  const job = given([draft, judge]).start().done('draft').done('judge', { notes: 'shorter' });
  job.pay('draft', 0.1);
  job.move({ type: 'stop' }).resume({ options: { budget_usd: 5 } });
  expect(job.orders).toMatchObject([{ step: 'draft', round: 1, input: { notes: 'shorter' } }]);
  expect(job.pay('draft', 0.1)).toBe(false);
  job.done('draft').done('judge', { notes: 'shorter' });
  expect(job.pay('draft', 0.1)).toBe(true);
  expect(job.done('draft').done('judge').view.status).toBe('COMPLETED');
});

import { describe, expect, it } from 'vitest';
import { given } from '../testing/scenario.js';
import { dueAt } from './resume.js';

const DAY = 86_400_000;
const FIRST = '{ id: first, action: a.b }';
const AFTER = '{ id: after, action: a.b, input: { payment: steps.payment } }';
const payment = (more = '') => `{ id: payment, wait: { signal: paid, timeout: 3d, ${more} } }`;

describe('wait', () => {
  it('goes on with the signal', () => {
    const job = given([payment(), AFTER]).start();
    expect(job.view).toMatchObject({
      status: 'AWAITING_SIGNAL',
      waits: [{ step: 'payment', signal: 'paid' }],
    });
    expect(dueAt(job.job)).toBe(job.now + 3 * DAY);
    expect(job.signal('paid', [5]).orders[0]?.input).toEqual({ payment: { signal: [5], timed_out: false } });
  });

  it('outlasts the time for which people are waited for, and times out by the clock', () => {
    const job = given([payment(), AFTER]).start();
    expect(job.sweepAfter(2 * DAY).dueAt).toBe(job.now + DAY);
    job.switchOffFor(DAY).sweepAfter(0);
    expect(job.orders[0]?.input).toEqual({ payment: { signal: null, timed_out: true } });
    expect(() => job.signal('paid')).toThrow('has gone on without the signal "paid"');
    expect(() => job.done('after').signal('paid')).toThrow('already ended');
  });

  it('keeps a signal that comes early, and the first of two', () => {
    const job = given([FIRST, payment(), AFTER]).start().signal('paid', 1).signal('paid', 2);
    expect(job.happened).toEqual([]);
    expect(job.done('first').orders[0]?.input).toEqual({ payment: { signal: 1, timed_out: false } });
    expect(job.done('after').signal('paid', 3).happened).toEqual([]);
  });

  it('hands a signal on to the job that resumes it', () => {
    const job = given([FIRST, payment(), AFTER]).start().signal('paid', 1);
    expect(job.move({ type: 'stop' }).resume().done('first').running).toEqual(['after']);
  });

  it('waits for a new signal in each round of a loop, and takes one between rounds', () => {
    const check = '{ id: check, action: a.b, loop: { back_to: payment, when: true, limit: 5 } }';
    const job = given([payment(), check]).start().signal('paid').done('check');
    expect(job.view.status).toBe('AWAITING_SIGNAL');
    job.sweepAfter(3 * DAY);
    expect(job.signal('paid').done('check').running).toEqual(['check']);
  });

  it('gives a fork, an edit or a changed request no use of the signal', () => {
    const paid = () => given([payment(), AFTER]).start().signal('paid');
    const waiting = 'AWAITING_SIGNAL';
    expect(paid().done('after').fork('after').view.status).toBe(waiting);
    expect(paid().done('after').start({}, { origin: 'edit', parent_job_id: 'job1' }).view.status).toBe(
      waiting,
    );
    expect(
      paid()
        .move({ type: 'stop' })
        .resume({ options: { mugs: 20 } }).view.status,
    ).toBe(waiting);
  });

  it('queues different signals for a loop, and knows a repeat by its key or its JSON', () => {
    const book =
      '{ id: book, action: a.b, input: { it: steps.payment.signal }, loop: { back_to: payment, when: true, limit: 5 } }';
    const job = given([payment(), book])
      .start()
      .signal('paid', 1, 'key', 'a')
      .signal('paid', 1)
      .signal('paid', 2);
    expect(job.move({ type: 'stop' }).resume().done('book').orders[0]?.input).toEqual({ it: 2 });
    expect(job.done('book').signal('paid', 1, 'key', 'a').view.status).toBe('AWAITING_SIGNAL');
    expect(job.signal('paid', 1, 'key', 'b').running).toEqual(['book']);
  });

  it("uses a signal up in a loop also where a list's items took it", () => {
    const all = `{ id: all, each: { in: 2 }, steps: [${payment()}], loop: { back_to: all, when: true, limit: 2 } }`;
    expect(given([all]).start().signal('paid').view.waits?.[0]?.step).toBe('all/0~1/payment');
  });

  it('refuses a name that nothing waits for, and a sender who is not trusted with it', () => {
    expect(() => given([payment()]).start().signal('payed')).toThrow('Did you mean "paid"?');
    expect(() => given([payment()]).start().signal('paid', {}, 'owner')).toThrow('Only an API key');
    expect(() =>
      given([payment('from: operator')])
        .start()
        .signal('paid'),
    ).toThrow('Only an operator');
    expect(
      given([payment('from: owner')])
        .start()
        .signal('paid', {}, 'owner').view.status,
    ).toBe('COMPLETED');
  });

  it('counts a short sleep as work, and a long one as waiting', () => {
    const sleep = (time: string) => given([`{ id: nap, wait: { timeout: ${time} } }`]).start();
    expect([sleep('2s').view.status, sleep('1h').view.status]).toEqual(['PLANNING', 'AWAITING_SIGNAL']);
    expect(() => sleep('367d')).toThrow('at most a year');
  });

  it('can be stopped, and keeps the conversation until then', () => {
    const job = given([payment()]).start();
    expect(() => job.start()).toThrow('is still AWAITING_SIGNAL');
    expect(job.move({ type: 'stop' }).view).toMatchObject({ status: 'CANCELLED', waits: [] });
    expect(dueAt(job.job)).toBeNull();
  });
});

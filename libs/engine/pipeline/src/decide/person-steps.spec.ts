import { describe, expect, it } from 'vitest';
import { failure, given } from '../testing/scenario.js';

const signOff = (more = '') => `{ id: sign_off, confirm: { by: operator, message: "'Refund?'", ${more} } }`;
const PAY = '{ id: pay, action: a.b }';
const review = (decision: string, more = {}) => ({
  type: 'review',
  job_id: 'job1',
  decision,
  by: 'staff',
  ...more,
});

describe('an approval by an operator', () => {
  it('cannot be given by the owner, nor by auto_confirm', () => {
    const job = given([signOff(), PAY]).start({ options: { auto_confirm: true } });
    expect(job.view).toMatchObject({
      status: 'AWAITING_REVIEW',
      review: { code: 'approval_required', detail: 'Refund?' },
    });
    expect(() => job.move({ type: 'confirm', decision: 'approve' })).toThrow('Only an operator');
    expect(() => job.move(review('approve', { hold_id: 'hold-0' }))).toThrow('is over');
    expect(job.move(review('approve', { hold_id: job.view.review?.hold_id })).running).toEqual(['pay']);
  });

  it('cannot be had by stopping the job and approving its last result', () => {
    const job = given([signOff(), PAY]).start().move({ type: 'stop' });
    job.start({}, { origin: 'edit', parent_job_id: 'job1', take_up: 'approve' });
    expect(job.view.status).toBe('AWAITING_REVIEW');
  });

  it('ends the job when it is declined, and says so', () => {
    const job = given([signOff(), PAY]).start().move(review('reject'));
    expect(job.view).toMatchObject({ status: 'CANCELLED', error: { code: 'declined' } });
    expect(() => job.resume()).toThrow('can be resumed');
  });

  it('holds for a resume of the same request, and for no other', () => {
    const failed = () =>
      given([signOff(), PAY]).start().move(review('approve')).finish('pay', failure(false));
    expect(failed().resume({ options: { budget_usd: 9 } }).running).toEqual(['pay']);
    expect(failed().resume({ options: { amount: 900 } }).view.status).toBe('AWAITING_REVIEW');
    expect(failed().fork('pay').view.status).toBe('AWAITING_REVIEW');
  });

  const more = `approval: { methods: { m: { steps: [${signOff()}] } } }`;
  const CHILD = '{ id: kid, pipeline: approval }';
  const forEach = (count: number) =>
    `{ id: all, each: { in: ${count}, on_fail: continue }, steps: [${CHILD}] }`;

  it.each([CHILD, forEach(1)])(
    'is not got round by a fork or a changed resume where it lies in %s',
    (step) => {
      const failed = () =>
        given([step, PAY], { more }).start().move(review('approve')).finish('pay', failure(false));
      expect(failed().resume().running).toEqual(['pay']);
      expect(failed().resume({ options: { amount: 900 } }).view.status).toBe('AWAITING_REVIEW');
      expect(failed().fork('pay', { context: { amount: 900 } }).view.status).toBe('AWAITING_REVIEW');
    },
  );

  it('fails only the item that is declined', () => {
    const job = given([forEach(2)], { more })
      .start()
      .move(review('reject'))
      .move(review('approve'));
    expect(job.view).toMatchObject({
      status: 'COMPLETED',
      todos: [{ result: { failed: [{ index: 0, code: 'declined' }] } }],
    });
  });

  it('keeps a no that the pipeline went on from, when a later failure or stop is resumed', () => {
    const job = given([signOff('on_reject: continue'), PAY])
      .start()
      .move(review('reject'));
    expect(job.finish('pay', failure(false)).resume().running).toEqual(['pay']);
    expect(job.move({ type: 'stop' }).resume().job.steps.get('sign_off')?.output).toEqual({
      decision: 'reject',
    });
  });

  it('gives way to an edit, unless edits are closed', () => {
    const edit = (step: string) => given([step]).start().start({}, { origin: 'edit', parent_job_id: 'job1' });
    expect(edit(signOff()).jobs.map(({ status }) => status)).toEqual(['REVISED', 'AWAITING_REVIEW']);
    expect(() => edit(signOff('edits: false'))).toThrow('cannot be changed');
  });
});

it('asks a required question even under mode: auto', () => {
  const asking = (more: string) =>
    given([`{ id: who, ask: [{ field: "'order'", content: "'Which order?'" }], ${more} }`]).start({
      mode: 'auto',
    });
  expect(asking('').view.status).toBe('COMPLETED');
  expect(asking('required: true').view.questions).toMatchObject([{ field: 'order' }]);
});

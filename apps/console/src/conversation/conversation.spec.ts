import { expect, it } from 'vitest';
import type { JobView, MessageFrame } from '#engine/contracts';
import { cursorAfter, NO_CONVERSATION, withFrame, withHistory, withJob } from './conversation.js';

const job = (id: string, cursor: string, status = 'PLANNING') =>
  ({ job_id: id, created_at: id, cursor, status }) as JobView;
const message = (cursor: string) => ({ type: 'message', cursor }) as MessageFrame;

it('keeps the newer snapshot when an older one comes late', () => {
  const ended = withJob(NO_CONVERSATION, job('a', '09', 'CANCELLED'));
  expect(withJob(ended, job('a', '03')).jobs).toEqual([job('a', '09', 'CANCELLED')]);
  expect(withJob(ended, job('a', '10', 'FAILED')).jobs).toEqual([job('a', '10', 'FAILED')]);
});

it('shows each message and job once and in order, however often they arrive', () => {
  const early = withJob(withFrame(NO_CONVERSATION, message('05')), job('b', '08'));
  const history = { messages: [message('01'), message('05')], jobs: [job('a', '04'), job('b', '08')] };
  expect(withHistory(early, history)).toMatchObject(history);
});

it('resumes after the last event, even when that belongs to an earlier job', () => {
  expect(cursorAfter({ messages: [], jobs: [job('a', '12'), job('b', '11')] })).toBe('12');
});

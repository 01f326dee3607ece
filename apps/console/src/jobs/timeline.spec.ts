import { expect, it } from 'vitest';
import type { CallView, CheckpointView } from '#engine/contracts';
import { timelineOf } from './timeline.js';

const iso = (ms: number) => new Date(ms).toISOString();
const mark = (ms: number, event: string, data: CheckpointView['data']) =>
  ({ at: iso(ms), event, data }) as CheckpointView;
const step = (ms: number, event: string, id: string) =>
  mark(ms, `planner_v2.${event}`, { checkpoint_id: id });
const status = (ms: number, name: string) => mark(ms, 'job.status.updated', { status: name });

function spans(checkpoints: CheckpointView[], calls: CallView[] = []) {
  const { steps } = timelineOf(checkpoints, { calls, todos: [{ id: 'a' }, { id: 'b' }] }, 100_000);
  return steps.flatMap(({ step: id, attempts, calls: made }) => [
    ...attempts.map(({ from, to, outcome }) => `${id} ${from}-${to} ${outcome}`),
    ...made.map(({ from, to }) => `${id} ${from}-${to} call`),
  ]);
}

it('leaves out the time spent waiting for a person', () => {
  const call = { step: 'a', started_at: iso(60_005), settled_at: iso(60_015) } as CallView;
  const checkpoints = [
    step(0, 'checkpoint.start', 'a'),
    step(10, 'clarification.requesting', 'a'),
    status(10, 'AWAITING_CLARIFICATION'),
    status(60_000, 'PLANNING'),
    step(60_000, 'checkpoint.start', 'a'),
    step(60_020, 'todo.completed', 'a'),
  ];
  expect(spans(checkpoints, [call])).toEqual(['a 0-10 asked', 'a 10-30 done', 'a 15-25 call']);
});

it('shows a retry as a second attempt, which runs until now', () => {
  expect(
    spans([
      step(0, 'checkpoint.start', 'a'),
      step(1, 'checkpoint.picked_up', 'a'),
      step(10, 'checkpoint.retrying', 'a'),
      step(50, 'checkpoint.picked_up', 'a'),
    ]),
  ).toEqual(['a 0-10 retried', 'a 50-100000 running']);
});

it('lets parallel steps overlap, and ends what a stop cut short', () => {
  expect(
    spans([
      step(0, 'checkpoint.start', 'a'),
      step(5, 'checkpoint.start', 'b'),
      step(20, 'todo.completed', 'a'),
      status(30, 'CANCELLED'),
    ]),
  ).toEqual(['a 0-20 done', 'b 5-30 stopped']);
});

it('ends a step that is no todo when the next one starts', () => {
  expect(
    spans([
      step(0, 'checkpoint.reused', 'a'),
      step(0, 'checkpoint.start', 'quiet'),
      step(7, 'checkpoint.start', 'b'),
      step(9, 'todo.failed', 'b'),
    ]),
  ).toEqual(['a 0-0 reused', 'quiet 0-7 done', 'b 7-9 failed']);
});

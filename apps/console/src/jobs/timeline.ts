import { hasEnded, isWorking, jobStatus, type CallView, type CheckpointView } from '#engine/contracts';

export type Outcome = 'running' | 'done' | 'retried' | 'failed' | 'asked' | 'held' | 'stopped' | 'reused';

/** Milliseconds of work since the job began. Time spent waiting for a person is left out. */
export interface Span {
  from: number;
  to: number;
}

export interface Attempt extends Span {
  outcome: Outcome;
  error?: string;
}

export interface StepTimeline {
  step: string;
  attempts: Attempt[];
  calls: (Span & { call: CallView })[];
}

export interface Timeline {
  steps: StepTimeline[];
  totalMs: number;
}

const ENDINGS = new Map<string, Outcome>([
  ['planner_v2.todo.completed', 'done'],
  ['planner_v2.todo.failed', 'failed'],
  ['planner_v2.checkpoint.retrying', 'retried'],
  ['planner_v2.clarification.requesting', 'asked'],
  ['planner_v2.review.requested', 'held'],
]);

/** As in `rows/3/render`. There may be thousands, so the `each` step's own row stands for them. */
const isInItem = (step: string): boolean => /\/\d+(~\d+)?(\/|$)/.test(step);

const statusIn = ({ event, data }: CheckpointView) =>
  event === 'job.status.updated' ? jobStatus.safeParse(data.status).data : undefined;

/** Turns a time into milliseconds of work. */
function workClock(checkpoints: CheckpointView[]): (time: number) => number {
  const start = Date.parse(checkpoints[0]?.at ?? '');
  const waits: Span[] = [];
  for (const checkpoint of checkpoints) {
    const status = statusIn(checkpoint);
    if (!status) continue;
    const [at, last] = [Date.parse(checkpoint.at), waits.at(-1)];
    if (last?.to === Infinity) last.to = at;
    if (!isWorking(status) && !hasEnded(status)) waits.push({ from: at, to: Infinity });
  }
  return (time) =>
    waits.reduce((ms, { from, to }) => ms - Math.max(0, Math.min(time, to) - from), time - start);
}

/** A job's steps, attempts and calls on one axis, from its checkpoints. */
export function timelineOf(
  checkpoints: CheckpointView[],
  { calls, todos }: { calls: CallView[]; todos: { id: string }[] },
  now: number,
): Timeline {
  const clock = workClock(checkpoints);
  const steps = new Map<string, StepTimeline>();
  const running = new Map<string, Attempt>();
  const row = (step: string): StepTimeline => {
    const found = steps.get(step) ?? { step, attempts: [], calls: [] };
    steps.set(step, found);
    return found;
  };
  const end = (step: string, to: number, outcome: Outcome, error?: unknown): void => {
    const attempt = running.get(step);
    if (attempt) Object.assign(attempt, { to, outcome }, typeof error === 'string' && { error });
    running.delete(step);
  };
  const begin = (step: string, from: number): void => {
    const attempt: Attempt = { from, to: Math.max(from, clock(now)), outcome: 'running' };
    row(step).attempts.push(attempt);
    running.set(step, attempt);
  };

  for (const checkpoint of checkpoints) {
    const { event, data } = checkpoint;
    const at = clock(Date.parse(checkpoint.at));
    const status = statusIn(checkpoint);
    if (status && !isWorking(status)) {
      const outcome = status === 'CANCELLED' ? 'stopped' : status === 'FAILED' ? 'failed' : 'done';
      for (const open of [...running.keys()]) end(open, at, outcome);
    }
    const step = data.checkpoint_id;
    if (typeof step !== 'string' || isInItem(step)) continue;
    const ending = ENDINGS.get(event);
    if (ending) end(step, at, ending, data.error);
    if (event === 'planner_v2.checkpoint.reused')
      row(step).attempts.push({ from: at, to: at, outcome: 'reused' });
    // A retry has no start of its own.
    if (event === 'planner_v2.checkpoint.picked_up' && !running.has(step)) begin(step, at);
    if (event === 'planner_v2.checkpoint.start') {
      // A step that is no todo reports no end, so the next start stands for it.
      for (const [open, { from }] of [...running]) {
        const isOver = from < at && !todos.some(({ id }) => id === open) && !step.startsWith(`${open}/`);
        if (open === step || isOver) end(open, at, 'done');
      }
      begin(step, at);
    }
  }

  for (const call of calls.filter(({ step }) => !isInItem(step))) {
    const from = clock(Date.parse(call.started_at));
    const to = Math.max(from, clock(call.settled_at ? Date.parse(call.settled_at) : now));
    row(call.step).calls.push({ call, from, to });
  }
  const spans = [...steps.values()].flatMap((step): Span[] => [...step.attempts, ...step.calls]);
  return { steps: [...steps.values()], totalMs: Math.max(0, ...spans.map(({ to }) => to)) };
}

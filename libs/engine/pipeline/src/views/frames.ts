import {
  formatCursor,
  isWorking,
  severityRank,
  type Frame,
  type RecordedEvent,
  type RequestRecord,
  type Severity,
} from '#engine/contracts';
import { evolve } from '../job/evolve.js';
import type { Job } from '../job/job.js';
import type { Definition } from '../syntax/schema.js';
import { checkpointsOf, type Checkpoint, type Transition } from './checkpoints.js';
import { isoTime, progressOf, resultViewOf, todosOf } from './job-view.js';
import { assistantMessages, personMessages, requestToldBy, type Message } from './messages.js';

type Unplaced<F> = F extends Frame ? Omit<F, 'cursor' | 'job_id'> : never;

/** Tells one job's events as frames. It is fed the job's events in order, from the first. */
export class Narrator {
  private job: Job | undefined;
  /** Workers keep their own clocks, and a job's checkpoints must still never run backwards. */
  private clock = 0;
  /** The request whose caller is still waiting for the job. */
  private waiting: { request: RequestRecord; since: number } | undefined;

  constructor(private readonly definition: Definition) {}

  tell(recorded: RecordedEvent): Frame[] {
    const before = this.job;
    const job = (this.job = evolve(before, recorded));
    const transition = { recorded, before, job, definition: this.definition };
    const message = (said: Message): Unplaced<Frame> => ({
      type: 'message',
      at: isoTime(recorded.at),
      ...said,
    });

    // The status comes last, so that a reader who stops at it has missed nothing.
    const frames: Unplaced<Frame>[] = [
      ...personMessages(transition).map(message),
      ...this.checkpoints(transition).flatMap((checkpoint) => this.checkpointFrames(checkpoint, transition)),
      ...outcomeFrames(transition),
      ...assistantMessages(transition).map(message),
      ...(job.status === before?.status ? [] : [{ type: 'status', status: job.status } as const]),
    ];
    return frames.map((body, frame) => ({
      cursor: formatCursor({ seq: recorded.seq, frame }),
      job_id: job.id,
      ...body,
    }));
  }

  /** The event's own checkpoints, inside those that frame the request. */
  private checkpoints(transition: Transition): Checkpoint[] {
    const { before, job, recorded } = transition;
    const { event, at } = recorded;
    const request = requestToldBy(event);
    const checkpoints: Checkpoint[] = [];
    const answer = (when: number): void => {
      if (!this.waiting) return;
      const data = { route: this.waiting.request.route, duration_ms: when - this.waiting.since };
      checkpoints.push({ event: 'api.request.complete', data, at: when });
      this.waiting = undefined;
    };

    const deadline = this.waiting ? this.waiting.since + (this.waiting.request.wait_ms ?? 0) : Infinity;
    if (at > deadline || request) answer(Math.min(at, deadline));
    if (request) {
      checkpoints.push({ event: 'api.request.start', data: { route: request.route } });
      this.waiting = { request, since: at };
    }
    checkpoints.push(...checkpointsOf(transition));
    const changed = before !== undefined && before.status !== job.status;
    if (changed && event.type !== 'JobEnded') {
      checkpoints.push({ event: 'job.status.updated', data: { job_id: job.id, status: job.status } });
    }
    const isAnswered = event.type === 'ReplyRead' || (changed && !isWorking(job.status));
    if (!this.waiting?.request.wait_ms || isAnswered) answer(at);
    return checkpoints;
  }

  private checkpointFrames(
    { event, data, severity = 'info', at }: Checkpoint,
    transition: Transition,
  ): Unplaced<Frame>[] {
    const committed = transition.recorded.at;
    this.clock = Math.max(this.clock, Math.min(at ?? committed, committed));
    const checkpoint = { type: 'checkpoint', event, at: isoTime(this.clock), severity, data } as const;
    const { stage: name, progress: fraction } = data;
    const isStage = event.endsWith('.progress') && typeof name === 'string' && typeof fraction === 'number';
    return isStage
      ? [checkpoint, progressFrame(transition.before ?? transition.job, this.definition, { name, fraction })]
      : [checkpoint];
  }
}

function progressFrame(
  job: Job,
  definition: Definition,
  stage: { name: string; fraction: number } | null,
): Unplaced<Frame> {
  const todos = todosOf(job, definition);
  return { type: 'progress', progress: progressOf(todos), todos, stage };
}

function outcomeFrames({ recorded: { event }, before, job, definition }: Transition): Unplaced<Frame>[] {
  const frames: Unplaced<Frame>[] = [];
  const statuses = (state: Job | undefined): string =>
    state
      ? todosOf(state, definition)
          .map(({ status, items }) => `${status} ${items ? items.completed + items.failed : ''}`)
          .join()
      : '';
  if (statuses(before) !== statuses(job)) frames.push(progressFrame(job, definition, null));

  const isNews = event.type === 'ResultPresented' || (event.type === 'JobEnded' && event.cause === undefined);
  const result = isNews ? resultViewOf(job) : null;
  if (result) frames.push({ type: 'result', result });
  if (event.type === 'JobEnded' && event.error) frames.push({ type: 'error', error: event.error });
  return frames;
}

/** At least the rank of the gravest checkpoint that an event stands for, so that a search for errors can skip jobs. */
export function gravityOf({ event }: RecordedEvent): number {
  const levels: Severity[] = ['warning'];
  if ('checkpoints' in event)
    levels.push(...(event.checkpoints ?? []).map(({ severity }) => severity ?? 'info'));
  if (event.type === 'StepFailed' || (event.type === 'JobEnded' && event.status === 'FAILED'))
    levels.push('error');
  return Math.max(...levels.map(severityRank));
}

import { isDeepStrictEqual } from 'node:util';
import type { RecordedEvent } from '#engine/contracts';
import { findStep, stepState, type Definition, type Job } from '#engine/pipeline';

/** The route that the simulated people give to a resume. */
export const RESUME = 'resume';

export function must(holds: boolean, promise: string) {
  if (!holds) throw new Error(promise);
}

/** Checks `each`, `wait` and approvals from the events alone, without the job's own account of them. */
export class ListAuditor {
  /** By job and step: the items of its latest run over the list. */
  private readonly lists = new Map<string, { total: number; open: Set<number>; ended: Set<number> }>();
  private readonly signals = new Map<string, unknown>();
  /** The job that each resumed job took up. */
  private readonly resumed = new Map<string, string>();
  private ledTo: string | undefined;
  private readonly deadlines = new Map<string, number>();

  check({ event, jobId, at }: RecordedEvent, before: Job | undefined, job: Job, definition: Definition) {
    if (event.type === 'ReplyRead') this.ledTo = event.led_to;
    if (
      event.type === 'JobStarted' &&
      event.origin === 'fork' &&
      (event.request.route === RESUME || this.ledTo === jobId)
    )
      this.resumed.set(jobId, job.parentJobId!);
    if (event.type === 'JobStarted' && event.signals && this.signals.has(event.parent_job_id ?? ''))
      this.signals.set(jobId, this.signals.get(event.parent_job_id!));
    if (event.type === 'JobStarted' && this.signals.has(this.resumed.get(jobId) ?? ''))
      must(this.signals.has(jobId), 'Accepted means stored: a resumed job lost a signal.');
    if (event.type === 'SignalReceived' && !this.signals.has(jobId)) this.signals.set(jobId, event.payload);
    for (const step of event.type === 'StepsRewound' && event.loop ? event.steps : [])
      this.lists.set(`${jobId} ${step}`, { total: 0, open: new Set(), ended: new Set() });
    if (!before || !('step' in event) || event.step.startsWith('_')) return;

    const key = `${jobId} ${event.step}`;
    const list = this.lists.get(key);
    const { step } = findStep(definition, before, event.step);
    switch (event.type) {
      case 'EachStarted': {
        const ended = list ? [] : this.endedBefore(jobId, event.step);
        this.lists.set(key, { total: event.total, open: new Set(), ended: new Set(ended) });
        break;
      }
      case 'ItemStarted':
        must(
          !list!.open.has(event.index) && !list!.ended.has(event.index),
          'Pay once: an item was begun again.',
        );
        list!.open.add(event.index);
        must(
          'each' in step && list!.open.size <= step.each.at_once,
          'Everything is bounded: too many items at once.',
        );
        break;
      case 'ItemEnded':
        must(list!.open.delete(event.index), 'One winner: an item ended twice.');
        list!.ended.add(event.index);
        break;
      case 'WaitStarted':
        this.deadlines.set(key, event.until);
        break;
      case 'ResultDecided':
        if ('confirm' in step && step.confirm.by === 'operator' && !this.resumed.has(jobId))
          must(event.by === 'staff', 'Gates fail closed: an approval came from no operator.');
        break;
      case 'StepCompleted': {
        const { output } = stepState(job, event.step);
        if (event.reused) break;
        if ('each' in step) {
          const counts = [list!.ended.size, (output!.items as unknown[]).length];
          must(
            counts.every((count) => count === list!.total),
            'No job is lost: a list ended without all its items.',
          );
        } else if ('wait' in step) {
          const signal = step.wait.signal === undefined ? undefined : this.signals.get(jobId);
          const expected = { signal: signal ?? null, timed_out: signal === undefined };
          must(isDeepStrictEqual(output, expected), 'Accepted means stored: a signal was lost.');
          must(!expected.timed_out || at >= this.deadlines.get(key)!, 'A wait ended before its time.');
        }
        break;
      }
      default:
    }
  }

  private endedBefore(jobId: string, step: string): Iterable<number> {
    const parent = this.resumed.get(jobId);
    return parent === undefined
      ? []
      : (this.lists.get(`${parent} ${step}`)?.ended ?? this.endedBefore(parent, step));
  }
}

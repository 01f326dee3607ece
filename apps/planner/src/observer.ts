import { Injectable } from '@nestjs/common';
import { metrics } from '@opentelemetry/api';
import { isWorking, serviceOf, subjects, type JobEvent } from '#engine/contracts';
import {
  checkpointsOf,
  costOf,
  evolve,
  findCall,
  stepsOf,
  stepState,
  type Draft,
  type Job,
} from '#engine/pipeline';
import { checkpointAttributes, continueTrace, markSpan, Platform } from '#engine/runtime';

/** Tells logs, traces and metrics about each commit. All three are made from the events. */
@Injectable()
export class Observer {
  private readonly meter = metrics.getMeter('cairn');
  private readonly jobs = this.meter.createCounter('cairn.jobs', {
    description: 'Jobs that reached a status',
  });
  private readonly steps = this.meter.createHistogram('cairn.step.duration', {
    unit: 's',
    description: 'From the start of an attempt to its outcome, with its time in the queue',
    advice: { explicitBucketBoundaries: [0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100, 300, 900] },
  });
  private readonly gates = this.meter.createCounter('cairn.gate.verdicts', {
    description: 'Verdicts of gates',
  });
  private readonly spend = this.meter.createCounter('cairn.spend', {
    unit: 'USD',
    description: 'The cost of settled calls',
  });

  constructor(private readonly platform: Platform) {
    const steps = Object.values(platform.pipelines).flatMap(stepsOf);
    const services = new Set(steps.flatMap((step) => ('action' in step ? serviceOf(step.action) : [])));
    this.meter
      .createObservableGauge('cairn.queue.depth', { description: 'Steps that wait for a worker' })
      .addCallback(async (gauge) => {
        for (const service of services) {
          const depth = await platform.bus.depth(subjects.work(service)).catch(() => undefined);
          if (depth !== undefined) gauge.observe(depth, { service });
        }
      });
  }

  committed(draft: Draft): void {
    for (const job of draft.conversation.jobs.values()) {
      const events = draft.events.filter(({ jobId }) => jobId === job.id);
      const before = draft.before.jobs.get(job.id);
      const [first] = events;
      if (!first) continue;
      for (const { event } of events) this.measure(event, before, job);
      continueTrace(job.traceparent, () => {
        if (job.status !== before?.status) this.noteStatus(job);
        markSpan(
          `planner ${first.event.type}`,
          { startTime: first.at, attributes: { 'cairn.job_id': job.id } },
          (span) => {
            let state = before;
            for (const recorded of events) {
              const transition = {
                recorded,
                before: state,
                job: (state = evolve(state, recorded)),
                definition: draft.world.definition(job.definition),
              };
              // A worker's checkpoints have their own times, and are on the worker's span.
              const own = checkpointsOf(transition).filter(({ at }) => at === undefined);
              for (const { event, data } of own)
                span.addEvent(event, checkpointAttributes(data), recorded.at);
            }
          },
        );
      });
    }
  }

  private noteStatus({ id, pipeline, status, error }: Job): void {
    this.jobs.add(1, { pipeline, status });
    const level = status === 'FAILED' ? 'error' : isWorking(status) ? 'debug' : 'info';
    this.platform.logger[level](
      { event: 'job.status.updated', job_id: id, status, code: error?.code },
      `The job is ${status}.`,
    );
  }

  private measure(event: JobEvent, before: Job | undefined, job: Job): void {
    const { pipeline } = job;
    if (event.type === 'CallSettled') {
      const [was, call] = [before, job].map((state) => state && findCall(state, event.call_id));
      // An unknown outcome was counted at its reservation, and a counter cannot go down.
      const usd = call ? costOf(call) - (was?.outcome ? costOf(was) : 0) : 0;
      if (call && usd > 0) this.spend.add(usd, { provider: call.intent.provider, model: call.intent.model });
    }
    if (
      !before ||
      !['StepCompleted', 'StepFailed', 'StepRetried', 'StepHeld'].includes(event.type) ||
      !('step' in event)
    )
      return;
    const { activity } = stepState(before, event.step);
    // Every item of a list counts under one label.
    const step = event.step.replace(/\/\d[^/]*/g, '');
    const outcome = event.type.slice('Step'.length).toLowerCase();
    if (activity.kind === 'running')
      this.steps.record((job.updatedAt - activity.since) / 1000, { pipeline, step, outcome });
    const verdict = verdictIn(event);
    if (verdict !== undefined) this.gates.add(1, { pipeline, step, verdict });
  }
}

/** A gate is any step that blocks, asks for a review, or says whether it approves. */
function verdictIn(event: JobEvent): string | undefined {
  if (event.type === 'StepFailed' && event.blocked) return 'blocked';
  if (event.type === 'StepHeld' && event.call_id === undefined) return 'held';
  if (event.type !== 'StepCompleted' || typeof event.output.approved !== 'boolean') return undefined;
  return event.output.approved ? 'approved' : 'rejected';
}

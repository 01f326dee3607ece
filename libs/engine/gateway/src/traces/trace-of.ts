import { createHash } from 'node:crypto';
import { SpanKind, type Attributes } from '@opentelemetry/api';
import { hasEnded, serviceOf, type Fields, type RecordedEvent } from '#engine/contracts';
import { checkpointsOf, evolve, findStep, stepState, type Definition, type Job } from '#engine/pipeline';
import {
  callOutcomeAttributes,
  callSpan,
  checkpointAttributes,
  stepSpan,
  type SpanShape,
} from '#engine/runtime';

interface PastSpan extends SpanShape {
  id: string;
  parent: string | undefined;
  service: string;
  kind: SpanKind;
  from: number;
  to?: number;
  failed?: boolean;
  events: { name: string; at: number; attributes: Attributes }[];
}

const hexOf = (text: string, digits: number): string =>
  createHash('sha256').update(text).digest('hex').slice(0, digits);

/** A job's trace as OTLP JSON, made from its events alone. The same events always give the same ids. */
export function traceOf(events: readonly RecordedEvent[], definition: Definition): Fields {
  const spans = new Map<string, PastSpan>();
  let job: Job | undefined;
  for (const recorded of events) {
    const before = job;
    job = evolve(before, recorded);
    const { event, at, jobId } = recorded;
    const open = (
      key: string,
      parent: string | undefined,
      rest: SpanShape & Pick<PastSpan, 'service' | 'kind'>,
      from = at,
    ): void => void spans.set(key, { id: hexOf(`${jobId} ${key}`, 16), parent, from, events: [], ...rest });
    const attemptOf = (state: Job | undefined, path: string): PastSpan | undefined =>
      state && spans.get(`${path} ${stepState(state, path).attempt}`);

    if (event.type === 'JobStarted') {
      const attributes = { 'gen_ai.operation.name': 'invoke_workflow', 'cairn.job_id': jobId };
      open('job', undefined, {
        name: `job ${job.pipeline}`,
        attributes,
        service: 'planner',
        kind: SpanKind.INTERNAL,
      });
    }
    const root = spans.get('job');
    const attempt = 'step' in event ? attemptOf(before, event.step) : undefined;
    for (const checkpoint of checkpointsOf({ recorded, before, job, definition })) {
      const marked = checkpoint.at === undefined ? root : (attempt ?? root);
      marked?.events.push({
        name: checkpoint.event,
        at: checkpoint.at ?? at,
        attributes: checkpointAttributes(checkpoint.data),
      });
    }

    const failed = event.type === 'StepFailed' || event.type === 'StepRetried';
    if (attempt && (failed || ['StepCompleted', 'StepHeld', 'QuestionAsked'].includes(event.type))) {
      Object.assign(attempt, { to: attempt.to ?? at, failed });
    }
    if (event.type === 'StepStarted' || event.type === 'StepRetried') {
      const { step } = findStep(definition, job, event.step);
      const action = 'action' in step ? step.action : step.id;
      const about = { job_id: jobId, step: event.step, attempt: stepState(job, event.step).attempt };
      const shape = { ...stepSpan(action, about), service: serviceOf(action), kind: SpanKind.CONSUMER };
      open(
        `${event.step} ${about.attempt}`,
        root?.id,
        shape,
        event.type === 'StepRetried' ? event.not_before : at,
      );
    } else if (event.type === 'CallGranted') {
      open(event.call_id, attempt?.id, {
        ...callSpan(event.intent),
        service: event.service,
        kind: SpanKind.CLIENT,
      });
    } else if (event.type === 'CallSettled') {
      const call = spans.get(event.call_id);
      const attributes = { ...call?.attributes, ...callOutcomeAttributes(event.outcome) };
      Object.assign(call ?? {}, { to: at, failed: event.outcome.kind === 'failed', attributes });
    } else if (root && hasEnded(job.status)) {
      root.failed = job.status === 'FAILED';
    }
  }
  return job ? otlp([...spans.values()], job) : { resourceSpans: [] };
}

function otlp(spans: PastSpan[], job: Job): Fields {
  // Not the live trace's id: a backend that already has that one would show every step twice.
  const traceId = hexOf(job.id, 32);
  const [, liveTraceId, liveSpanId] = job.traceparent?.split('-') ?? [];
  const nanos = (ms: number): string => `${Math.round(ms)}000000`;
  const resourceSpans = [...new Set(spans.map(({ service }) => service))].map((service) => ({
    resource: { attributes: keyValues({ 'service.name': service, 'service.namespace': 'cairn' }) },
    scopeSpans: [
      {
        scope: { name: 'cairn' },
        spans: spans
          .filter((span) => span.service === service)
          .map(({ id, parent, name, kind, from, to = job.updatedAt, failed, attributes, events }) => ({
            traceId,
            spanId: id,
            parentSpanId: parent,
            name,
            // OTLP counts the kinds from one.
            kind: kind + 1,
            startTimeUnixNano: nanos(from),
            endTimeUnixNano: nanos(Math.max(from, to)),
            attributes: keyValues(attributes),
            events: events.map((event) => ({
              name: event.name,
              timeUnixNano: nanos(event.at),
              attributes: keyValues(event.attributes),
            })),
            links: parent === undefined && liveTraceId ? [{ traceId: liveTraceId, spanId: liveSpanId }] : [],
            status: { code: failed ? 2 : 0 },
          })),
      },
    ],
  }));
  return { resourceSpans };
}

function keyValues(attributes: Attributes): Fields[] {
  return Object.entries(attributes).flatMap(([key, value]) => {
    if (value === undefined) return [];
    const kind =
      typeof value === 'boolean'
        ? 'bool'
        : typeof value === 'number'
          ? Number.isInteger(value)
            ? 'int'
            : 'double'
          : 'string';
    return [{ key, value: { [`${kind}Value`]: value } }];
  });
}

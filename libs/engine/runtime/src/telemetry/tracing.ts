import {
  context,
  propagation,
  ROOT_CONTEXT,
  SpanStatusCode,
  trace,
  type Context,
  type Span,
  type SpanOptions,
} from '@opentelemetry/api';
import { AlwaysOffSampler, NodeTracerProvider } from '@opentelemetry/sdk-trace-node';
import { LRUCache } from 'lru-cache';
import type { Exporting } from './exporters.js';
import { otlpProtocols } from './otlp-settings.js';

let isExporting = false;
let started: Promise<Exporting | undefined> | undefined;

/**
 * Sets up the context and its W3C propagation, once for the process. Nothing is exported, or even
 * recorded, unless an endpoint is set; log lines carry trace ids all the same.
 */
export async function startTelemetry(serviceName: string): Promise<void> {
  await (started ??= start(serviceName));
}

export async function flushTelemetry(): Promise<void> {
  await (await started)?.flush();
}

async function start(serviceName: string): Promise<Exporting | undefined> {
  const protocols = otlpProtocols(process.env);
  const exporting =
    (protocols.traces ?? protocols.metrics)
      ? await (await import('./exporters.js')).startExporters(serviceName, protocols)
      : undefined;
  (exporting?.tracerProvider ?? new NodeTracerProvider({ sampler: new AlwaysOffSampler() })).register();
  isExporting = exporting?.tracerProvider !== undefined;
  return exporting;
}

const tracer = trace.getTracer('cairn');

export function inSpan<T>(name: string, options: SpanOptions, work: (span: Span) => Promise<T>): Promise<T> {
  // With nothing exported, a span's only use is its trace id, and the parent already has that.
  const parent = isExporting ? undefined : trace.getActiveSpan();
  if (parent) return work(parent);
  return tracer.startActiveSpan(name, options, async (span) => {
    try {
      return await work(span);
    } catch (error) {
      span.setStatus({ code: SpanStatusCode.ERROR });
      throw error;
    } finally {
      span.end();
    }
  });
}

/** A span for something that has just happened. `describe` runs only when spans are being recorded. */
export function markSpan(name: string, options: SpanOptions, describe: (span: Span) => void): void {
  if (!isExporting) return;
  const span = tracer.startSpan(name, options);
  if (span.isRecording()) describe(span);
  span.end();
}

export function currentTraceparent(): string | undefined {
  const carrier: Record<string, string> = {};
  propagation.inject(context.active(), carrier);
  return carrier.traceparent;
}

/** A job's trace is taken up again at each of its commits. */
const storedContexts = new LRUCache<string, Context>({
  max: 1000,
  memoMethod: (traceparent) => propagation.extract(ROOT_CONTEXT, { traceparent }),
});

/** Continues a trace from its header, as stored with a job or sent by a caller. */
export function continueTrace<T>(traceparent: unknown, work: () => T): T {
  return context.with(
    typeof traceparent === 'string' ? storedContexts.memo(traceparent) : ROOT_CONTEXT,
    work,
  );
}

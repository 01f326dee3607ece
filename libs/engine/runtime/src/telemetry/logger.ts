import { isSpanContextValid, trace } from '@opentelemetry/api';
import { destination, pino, stdTimeFunctions, type Logger } from 'pino';
import type { Redactor } from './redact.js';

export type { Logger };

/** One JSON object a line on standard error, with `event`, `severity`, `message` and the trace id. */
export function createLogger(level: string, redact: Redactor | undefined): Logger {
  return pino(
    {
      level,
      base: null,
      messageKey: 'message',
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ severity: label === 'warn' ? 'warning' : label }) },
      // A failed query's error also carries its parameters, which are people's words and pictures.
      serializers: {
        err: (error: unknown) => (error instanceof Error ? (error.stack ?? error.message) : String(error)),
      },
      mixin() {
        const span = trace.getActiveSpan()?.spanContext();
        return span && isSpanContextValid(span) ? { trace_id: span.traceId } : {};
      },
      hooks: redact ? { streamWrite: redact } : {},
    },
    destination({ fd: 2, sync: true }),
  );
}

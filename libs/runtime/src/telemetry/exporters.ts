import { metrics } from '@opentelemetry/api';
import { detectResources, envDetector, resourceFromAttributes } from '@opentelemetry/resources';
import { MeterProvider, PeriodicExportingMetricReader } from '@opentelemetry/sdk-metrics';
import { BatchSpanProcessor, NodeTracerProvider } from '@opentelemetry/sdk-trace-node';
import { CairnError } from '#contracts';

export type Signal = 'TRACES' | 'METRICS';

export interface Exporting {
  tracerProvider: NodeTracerProvider | undefined;
  flush(): Promise<unknown>;
}

/** The exporters read the standard `OTEL_*` settings themselves: endpoints, headers, timeouts, sampling. */
export async function startExporters(serviceName: string, signals: readonly Signal[]): Promise<Exporting> {
  // No cloud detector is used, since those call a metadata address unasked.
  const resource = resourceFromAttributes({
    'service.name': serviceName,
    'service.namespace': 'cairn',
  }).merge(detectResources({ detectors: [envDetector] }));
  let tracerProvider: NodeTracerProvider | undefined;
  let meterProvider: MeterProvider | undefined;
  if (signals.includes('TRACES')) {
    const { OTLPTraceExporter } = await (usesJson('TRACES')
      ? import('@opentelemetry/exporter-trace-otlp-http')
      : import('@opentelemetry/exporter-trace-otlp-proto'));
    tracerProvider = new NodeTracerProvider({
      resource,
      spanProcessors: [new BatchSpanProcessor(new OTLPTraceExporter())],
    });
  }
  if (signals.includes('METRICS')) {
    const { OTLPMetricExporter } = await (usesJson('METRICS')
      ? import('@opentelemetry/exporter-metrics-otlp-http')
      : import('@opentelemetry/exporter-metrics-otlp-proto'));
    const exportIntervalMillis = Number(process.env.OTEL_METRIC_EXPORT_INTERVAL) || 60_000;
    const reader = new PeriodicExportingMetricReader({
      exporter: new OTLPMetricExporter(),
      exportIntervalMillis,
    });
    meterProvider = new MeterProvider({ resource, readers: [reader] });
    metrics.setGlobalMeterProvider(meterProvider);
  }
  return {
    tracerProvider,
    flush: () => Promise.allSettled([tracerProvider?.forceFlush(), meterProvider?.forceFlush()]),
  };
}

function usesJson(signal: Signal): boolean {
  const { env } = process;
  const protocol =
    env[`OTEL_EXPORTER_OTLP_${signal}_PROTOCOL`] || env.OTEL_EXPORTER_OTLP_PROTOCOL || 'http/protobuf';
  if (protocol === 'http/json' || protocol === 'http/protobuf') return protocol === 'http/json';
  throw new CairnError(
    'settings.invalid',
    `OTEL_EXPORTER_OTLP_PROTOCOL is ${protocol}. Use http/protobuf or http/json, on port 4318.`,
  );
}

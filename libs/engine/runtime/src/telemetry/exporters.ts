import { metrics } from '@opentelemetry/api';
import { detectResources, envDetector, resourceFromAttributes } from '@opentelemetry/resources';
import { MeterProvider, PeriodicExportingMetricReader } from '@opentelemetry/sdk-metrics';
import { BatchSpanProcessor, NodeTracerProvider } from '@opentelemetry/sdk-trace-node';
import type { OtlpProtocols } from './otlp-settings.js';

export interface Exporting {
  tracerProvider: NodeTracerProvider | undefined;
  flush(): Promise<unknown>;
}

/** The exporters read the standard `OTEL_*` settings themselves: endpoints, headers, timeouts, sampling. */
export async function startExporters(serviceName: string, protocols: OtlpProtocols): Promise<Exporting> {
  // No cloud detector is used, since those call a metadata address unasked.
  const resource = resourceFromAttributes({
    'service.name': serviceName,
    'service.namespace': 'cairn',
  }).merge(detectResources({ detectors: [envDetector] }));
  let tracerProvider: NodeTracerProvider | undefined;
  let meterProvider: MeterProvider | undefined;
  if (protocols.traces) {
    const { OTLPTraceExporter } = await (protocols.traces === 'http/json'
      ? import('@opentelemetry/exporter-trace-otlp-http')
      : import('@opentelemetry/exporter-trace-otlp-proto'));
    tracerProvider = new NodeTracerProvider({
      resource,
      spanProcessors: [new BatchSpanProcessor(new OTLPTraceExporter())],
    });
  }
  if (protocols.metrics) {
    const { OTLPMetricExporter } = await (protocols.metrics === 'http/json'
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

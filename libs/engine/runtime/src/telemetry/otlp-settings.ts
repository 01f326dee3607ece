import { CairnError } from '#engine/contracts';
import type { Environment } from '../config/settings.js';

type Protocol = 'http/json' | 'http/protobuf';

/** How each signal is exported. A signal is exported only where an endpoint is set. */
export interface OtlpProtocols {
  traces: Protocol | undefined;
  metrics: Protocol | undefined;
}

export const otlpProtocols = (env: Environment): OtlpProtocols => ({
  traces: protocolOf('TRACES', env),
  metrics: protocolOf('METRICS', env),
});

function protocolOf(signal: string, env: Environment): Protocol | undefined {
  const setting = (name: string): string | undefined =>
    env[`OTEL_EXPORTER_OTLP_${signal}_${name}`] || env[`OTEL_EXPORTER_OTLP_${name}`];
  if (env.OTEL_SDK_DISABLED === 'true' || env[`OTEL_${signal}_EXPORTER`] === 'none' || !setting('ENDPOINT'))
    return undefined;
  const protocol = setting('PROTOCOL') || 'http/protobuf';
  if (protocol === 'http/json' || protocol === 'http/protobuf') return protocol;
  throw new CairnError(
    'settings.invalid',
    `OTEL_EXPORTER_OTLP_PROTOCOL is ${protocol}. Use http/protobuf or http/json, on port 4318.`,
  );
}

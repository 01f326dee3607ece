import type { Attributes } from '@opentelemetry/api';
import { QUEUE_PREFIX, serviceOf, type CallIntent, type CallOutcome, type Fields } from '#engine/contracts';

// OpenTelemetry's GenAI and messaging names are not yet stable, so they stand in this one file.

export interface SpanShape {
  name: string;
  attributes: Attributes;
}

export function stepSpan(
  action: string,
  step?: { job_id: string; step: string; attempt: number },
): SpanShape {
  return {
    name: action,
    attributes: {
      'messaging.system.name': 'nats',
      'messaging.operation.name': 'process',
      'messaging.operation.type': 'process',
      'messaging.destination.name': QUEUE_PREFIX + serviceOf(action),
      'messaging.consumer.group.name': serviceOf(action),
      'cairn.job_id': step?.job_id,
      'cairn.step': step?.step,
      'cairn.attempt': step?.attempt,
    },
  };
}

export function callSpan({ name, provider, model }: CallIntent): SpanShape {
  return {
    name: `generate_content ${model}`,
    attributes: {
      'gen_ai.operation.name': 'generate_content',
      'gen_ai.provider.name': provider,
      'gen_ai.request.model': model,
      'cairn.call.name': name,
    },
  };
}

export function callOutcomeAttributes(outcome: CallOutcome): Attributes {
  const usage = outcome.kind === 'done' ? outcome.usage : undefined;
  return {
    'gen_ai.usage.input_tokens': usage?.input_tokens,
    'gen_ai.usage.output_tokens': usage?.output_tokens,
    'error.type': outcome.kind === 'failed' ? outcome.code : undefined,
    'cairn.call.outcome': outcome.kind,
    'cairn.call.cost_usd': 'cost_usd' in outcome ? outcome.cost_usd : undefined,
  };
}

/** Text fields that hold Cairn's own words. Any other may hold a person's. */
const SAFE_TEXT =
  /(^|_)(id|status|stage|code|type|action|outcome|method|pipeline|provider|model|complexity|phase|route|decision)$/;

/** A checkpoint's data as a span event's attributes. Prompts and the like are left out unless switched on. */
export function checkpointAttributes(data: Fields): Attributes {
  const withContent = process.env.OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT === 'true';
  const attributes: Attributes = {};
  for (const [key, value] of Object.entries(data)) {
    if (typeof value === 'number' || typeof value === 'boolean') attributes[key] = value;
    else if (typeof value === 'string' && (withContent || (SAFE_TEXT.test(key) && key !== 'product_type')))
      attributes[key] = value;
    else if (withContent && value !== null && value !== undefined && key !== 'todos')
      attributes[key] = JSON.stringify(value);
  }
  return attributes;
}

/** A step's whole input, prompts and all, for those who switch it on. */
export const contentAttributes = (input: unknown): Attributes =>
  process.env.OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT === 'true'
    ? { 'cairn.step.input': JSON.stringify(input).slice(0, 16_000) }
    : {};

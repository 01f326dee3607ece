import { CairnError, isFields, messageOf, type CallOutcome, type Failure } from '#engine/contracts';
import { settingOf, type Endpoint } from './endpoint.js';
import { textAt, type Reply } from './send.js';

export type Failed = Extract<CallOutcome, { kind: 'failed' }>;
export type Unknown = Extract<CallOutcome, { kind: 'unknown' }>;

const FAULTS = {
  refused: { retryable: false, words: 'refused the request under its content policy' },
  quota_exhausted: { retryable: false, words: 'has no credit or quota left for this key' },
  unauthorized: { retryable: false, words: 'did not accept the key' },
  forbidden: { retryable: false, words: 'does not allow this request' },
  model_unavailable: { retryable: false, words: 'does not offer this model' },
  bad_request: { retryable: false, words: 'did not accept the request' },
  bad_output: { retryable: false, words: 'gave no usable result' },
  rate_limited: { retryable: true, words: 'is limiting requests' },
  unreachable: { retryable: true, words: 'could not be reached' },
  error: { retryable: true, words: 'failed' },
} as const;
export type Fault = keyof typeof FAULTS;

export const isFault = (failure: Failure, fault: Fault): boolean => failure.code === `provider.${fault}`;

export function failed(endpoint: Endpoint, fault: Fault, said: string): Failed {
  const { retryable, words } = FAULTS[fault];
  // Providers quote part of a key that they turn down, so those words are never passed on.
  const cause =
    fault === 'unauthorized' ? `check ${settingOf(endpoint.provider, 'API_KEY')}` : endpoint.redact(said);
  const detail = `${endpoint.provider} ${words}: ${cause.trim().replace(/\.$/, '')}.`;
  return { kind: 'failed', code: `provider.${fault}`, detail, retryable };
}

export const unknown = (endpoint: Endpoint, why: string): Unknown => ({
  kind: 'unknown',
  detail: `${endpoint.provider} may have charged for this request, but ${endpoint.redact(why)}.`,
});

/** What an error reply means. `fault` is the adapter's reading of its provider's own codes. */
export function rejection(
  endpoint: Endpoint,
  reply: Reply,
  fault?: Fault,
  said = complaintIn(reply),
): Failed | Unknown {
  if (fault === undefined && isFromProxy(reply))
    return unknown(endpoint, `a proxy answered ${reply.status} in its place`);
  const failure = failed(endpoint, fault ?? faultOfStatus(reply.status), said);
  const wait = failure.retryable ? retryAfterMs(reply) : undefined;
  return wait === undefined ? failure : { ...failure, retry_after_ms: wait };
}

/** A proxy's error says nothing of what happened behind it. 520 to 527 are Cloudflare's. */
const isFromProxy = ({ status, json }: Reply): boolean =>
  status === 502 ||
  status === 504 ||
  (status >= 520 && status <= 527) ||
  (status >= 500 && json === undefined);

/** What a thrown request means: only a failure to connect proves that nothing was charged. */
export function withoutAnswer(endpoint: Endpoint, error: unknown): Failed | Unknown {
  if (error instanceof CairnError && error.code === 'provider.output_too_large') {
    return unknown(endpoint, `its reply was dropped (${error.message})`);
  }
  const { cause, wasSent } = breakOf(error);
  return wasSent
    ? unknown(endpoint, `no answer came (${cause})`)
    : failed(endpoint, 'unreachable', `${cause} (${endpoint.baseUrl})`);
}

/** Why a request threw, and whether it may have reached its server. */
export function breakOf(error: unknown): { cause: string; wasSent: boolean } {
  const root = rootCause(error);
  const cause = messageOf(root);
  const code = isFields(root) ? `${textAt(root, 'code')} ${textAt(root, 'syscall')}` : '';
  const neverSent = /\b(connect|getaddrinfo)$|CONNECT_TIMEOUT|CERT|WRONG_VERSION|UNABLE_TO_VERIFY/.test(code);
  // A forward proxy that opens no tunnel has passed nothing on.
  return { cause, wasSent: !neverSent && !/^bad port$|when HTTP Tunneling$/.test(cause) };
}

function rootCause(error: unknown): unknown {
  if (error instanceof AggregateError) return rootCause(error.errors[0]);
  return error instanceof Error && error.cause instanceof Error ? rootCause(error.cause) : error;
}

function faultOfStatus(status: number): Fault {
  if (status === 401) return 'unauthorized';
  if (status === 403) return 'forbidden';
  if (status === 402) return 'quota_exhausted';
  if (status === 404 || status === 410) return 'model_unavailable';
  if (status === 429) return 'rate_limited';
  return status === 408 || status >= 500 ? 'error' : 'bad_request';
}

export const complaintIn = ({ json, status }: Reply): string =>
  [['error', 'message'], ['error'], ['detail'], ['message']]
    .map((path) => textAt(json, ...path))
    .find(Boolean) ?? `HTTP ${status}`;

export function retryAfterMs({ headers, bytes }: Pick<Reply, 'headers' | 'bytes'>): number | undefined {
  const after = headers['retry-after'] ?? '';
  // Google and Replicate state the wait in the body alone.
  const stated = /(?:"retryDelay":\s*"|(?:available|resets) in ~?|"retry_after":\s*)([\d.]+)/.exec(
    bytes.toString(),
  );
  const wait = [
    Number.parseFloat(headers['retry-after-ms'] ?? ''),
    /^[\d.]+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now(),
    Number(stated?.[1]) * 1000,
  ].find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, Math.ceil(wait));
}

/** Reads the error codes of OpenAI and of the servers that copy it. Exhausted quota is a 429 too. */
export function openAiFault({ json }: Reply): Fault | undefined {
  const code = `${textAt(json, 'error', 'code')} ${textAt(json, 'error', 'type')}`;
  if (/moderation_blocked|content_policy|content_filter/.test(code)) return 'refused';
  if (/insufficient_quota|credit_balance|spend_limit|usage_limit|billing/.test(code))
    return 'quota_exhausted';
  return /model_not_found/.test(code) || textAt(json, 'error', 'param') === 'model'
    ? 'model_unavailable'
    : undefined;
}

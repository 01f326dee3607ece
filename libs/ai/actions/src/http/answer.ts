import { z } from 'zod';
import { readReply, retryAfterMs } from '#ai/providers';
import { CairnError, cleanJson, isFields, type CallOutcome } from '#engine/contracts';
import type { Destination } from './destinations.js';
import type { HttpRequest } from './request.js';

export const MAX_BODY_BYTES = 256 * 1024;

/** Others are left out of the log, since they may hold a session. */
const KEPT_HEADERS = ['content-type', 'etag', 'link', 'location'];

export const httpAnswer = z.object({
  status: z.int(),
  headers: z.record(z.string(), z.string()),
  body: z.unknown(),
});

/** An answer whose body could not be kept is recorded all the same: its request was carried out. */
export const recordedAnswer = httpAnswer.extend({ dropped: z.string().optional() });
type Recorded = z.infer<typeof recordedAnswer>;

/** What an answer means for the journal. */
export async function outcomeOf(
  response: Response,
  request: HttpRequest,
  destination: Destination,
): Promise<CallOutcome> {
  const { status } = response;
  const { name } = destination;
  const answer = await read(response, destination);
  if (response.ok || request.accept.includes(status)) {
    // Nothing is lost by asking again for what was cut off.
    if (answer.dropped === BROKE_OFF && request.repeatable)
      return { kind: 'unknown', detail: `${name} answered ${status}, but ${BROKE_OFF}.` };
    return { kind: 'done', output: answer, cost_usd: request.cost_usd };
  }

  const words = typeof answer.body === 'string' ? answer.body : JSON.stringify(answer.body);
  const said = `${name} answered ${status}${answer.body === null ? '' : `: ${words.trim().slice(0, 300)}`}`;
  const failure = (code: string, detail: string, retryable: boolean): CallOutcome => ({
    kind: 'failed',
    code,
    detail,
    retryable,
    cost_usd: 0,
    retry_after_ms: retryable
      ? retryAfterMs({ headers: Object.fromEntries(response.headers), bytes: Buffer.from(words) })
      : undefined,
  });
  if (status === 429) return failure('http.rate_limited', said, true);
  if (status === 408 || (status >= 500 && request.repeatable)) return failure('http.error', said, true);
  // A server can fail after it has acted, and a proxy's error says nothing of what happened behind it.
  if (status >= 500) return { kind: 'unknown', detail: said };
  if (status >= 400) return failure('http.rejected', said, false);
  const remedy = 'Redirects are not followed: correct the address, or list the status under "accept".';
  return failure('http.redirected', `${name} answered ${status}. ${remedy}`, false);
}

const BROKE_OFF = 'its body broke off';
const TOO_LARGE = `its body is over ${MAX_BODY_BYTES / 1024} KB`;

async function read(response: Response, { redact }: Destination): Promise<Recorded> {
  const head = {
    status: response.status,
    headers: Object.fromEntries(
      [...response.headers].flatMap(([name, value]) =>
        KEPT_HEADERS.includes(name) ? [[name, redact(value)]] : [],
      ),
    ),
  };
  try {
    const { bytes, json } = await readReply(response, MAX_BODY_BYTES);
    const body = redacted(cleanJson(json ?? (bytes.toString() || null)), redact);
    // Escapes make binary content several times as long.
    if (Buffer.byteLength(JSON.stringify(body)) <= 1.5 * MAX_BODY_BYTES) return { ...head, body };
    return { ...head, body: null, dropped: TOO_LARGE };
  } catch (error) {
    return { ...head, body: null, dropped: error instanceof CairnError ? TOO_LARGE : BROKE_OFF };
  }
}

function redacted(value: unknown, redact: Destination['redact']): unknown {
  if (typeof value === 'string') return redact(value);
  if (Array.isArray(value)) return value.map((item) => redacted(item, redact));
  if (!isFields(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [redact(key), redacted(item, redact)]),
  );
}

import { createHash } from 'node:crypto';
import { breakOf, open } from '#ai/providers';
import { CairnError, type CallOutcome, type StepOutcome } from '#engine/contracts';
import { defineAction, done, type Action, type Settings, type StepContext } from '#engine/runtime';
import { httpAnswer, outcomeOf, recordedAnswer } from './answer.js';
import { destinationNamed, type Destination } from './destinations.js';
import { contentOf, httpRequest, urlOf, type HttpRequest } from './request.js';

const OPEN_REQUESTS_PER_SERVER = 16;

/** `assembly.call_http`. */
export const callHttp = (settings: Settings): Action =>
  defineAction(
    'call_http',
    httpRequest,
    (request, context) => callOnce(request, destinationNamed(request.to, settings), context),
    httpAnswer,
  );

const digestOf = (...parts: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32);

async function callOnce(
  request: HttpRequest,
  destination: Destination,
  context: StepContext,
): Promise<StepOutcome> {
  const { to, method, path, query, headers, body, form } = request;
  const digest = digestOf(to, method, path, query, headers, body, form, request.idempotency_key);
  // Not the job's id: a resumed job is a new one, and its repeat must be known for a repeat.
  const key =
    request.idempotency_key ?? digestOf(context.conversationId, context.step, context.round, digest);
  const url = urlOf(request, destination);
  const intent = {
    name: `http:${digest}`,
    provider: to,
    model: method,
    reserved_usd: request.cost_usd,
    on_unknown: request.repeatable ? ('retry' as const) : ('review' as const),
    has_effect: !request.repeatable,
  };
  const result = await context.inLine(
    { name: `http ${to}`, places: OPEN_REQUESTS_PER_SERVER },
    () => context.call(intent, recordedAnswer, () => send(url, key, request, destination)),
    context.signal,
  );
  if (result.kind === 'failed') return result;
  const { dropped, ...answer } = result.output;
  if (dropped === undefined) return done(answer);
  // With a code under `step.`, a resumed job keeps the call and does not send it again.
  throw new CairnError(
    'step.answer_dropped',
    `${to} took the request and answered ${answer.status}, but ${dropped}.`,
  );
}

/** A stop does not break a request off, since that would only make its outcome unknown. */
async function send(
  url: string,
  key: string,
  request: HttpRequest,
  destination: Destination,
): Promise<CallOutcome> {
  const { method, timeout_seconds: seconds } = request;
  const content = contentOf(request);
  const headers = new Headers({
    accept: 'application/json, */*;q=0.5',
    'user-agent': 'cairn',
    'idempotency-key': key,
  });
  if (content) headers.set('content-type', content.type);
  for (const [name, value] of Object.entries({ ...request.headers, ...destination.headers }))
    headers.set(name, value);

  const signal = AbortSignal.timeout(Math.ceil(seconds * 1000));
  let response: Response;
  try {
    response = await open(
      url,
      { method, headers: Object.fromEntries(headers), body: content?.text, signal },
      'manual',
    );
  } catch (error) {
    const { cause, wasSent } = breakOf(error);
    const why = signal.aborted ? `within ${seconds} s` : `(${destination.redact(cause)})`;
    if (wasSent) return { kind: 'unknown', detail: `${destination.name} gave no answer ${why}.` };
    const detail = `${destination.name} could not be reached ${why}.`;
    return { kind: 'failed', code: 'http.unreachable', detail, retryable: true, cost_usd: 0 };
  }
  return outcomeOf(response, request, destination);
}

import { STATUS_CODES } from 'node:http';
import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { CairnError, isFields, messageOf, type Problem } from '#engine/contracts';
import { isDatabaseOutage, isDiskFull, storageFull } from '#engine/event-log';
import type { Logger } from '#engine/runtime';
import type { Products } from '../product.js';

/** Codes that are not listed are the caller's mistake: 400. */
const CODES_BY_STATUS: Record<number, string[]> = {
  401: ['unauthenticated'],
  403: ['forbidden', 'limit_raised', 'model_not_offered'],
  404: ['conversation_not_found', 'job_not_found', 'artifact_not_found', 'key_not_found', 'unknown_signal'],
  409: [
    'already_decided',
    'artifact_in_use',
    'edits_not_allowed',
    'job_ended',
    'job_in_progress',
    'not_awaiting_confirmation',
    'not_awaiting_review',
    'not_resumable',
    'not_stoppable',
    'signal_too_late',
    'stale_hold',
    'stale_job',
    'stale_question',
  ],
  413: ['body_too_large', 'message_too_large', 'upload_quota_exceeded', 'upload_too_large'],
  415: ['upload_unsupported'],
  416: ['range_not_satisfiable'],
  422: ['idempotency_key_reused'],
  429: ['rate_limited', 'too_many_jobs', 'too_many_replies', 'too_many_signals', 'too_many_streams'],
  503: [
    'service_unavailable',
    'service_timeout',
    'service_error',
    'newer_release',
    'bucket_refused',
    'storage_full',
  ],
};
const STATUS_BY_CODE = new Map(
  Object.entries(CODES_BY_STATUS).flatMap(([status, codes]) =>
    codes.map((code) => [code, Number(status)] as const),
  ),
);

const problem = (status: number, code: string, detail: string): Problem => ({
  type: `urn:cairn:problem:${code}`,
  title: STATUS_CODES[status] ?? 'Error',
  status,
  code,
  detail,
});

/** The one place where errors become HTTP. An unexpected one is logged, and its text kept from the caller. */
export function problemOf(error: unknown, logger: Logger): Problem {
  if (error instanceof CairnError)
    return problem(STATUS_BY_CODE.get(error.code) ?? 400, error.code, error.message);
  if (isDiskFull(error)) return problemOf(storageFull(), logger);
  if (isDatabaseOutage(error))
    return problem(503, 'service_unavailable', 'Postgres cannot be reached. Try again.');
  const status =
    error instanceof HttpException ? error.getStatus() : isFields(error) ? error.statusCode : undefined;
  if (status === 404)
    return problem(404, 'route_not_found', `${messageOf(error)}. The routes are listed at /docs.`);
  if (status === 413)
    return problem(413, 'body_too_large', 'The body is over the limit: 2 MB, or 25 MB for an upload.');
  if (typeof status === 'number' && status < 500) return problem(status, 'invalid_request', messageOf(error));
  logger.error({ event: 'api.request.error', err: error }, messageOf(error));
  return problem(500, 'internal_error', 'The request failed on our side. Try again; the log has the cause.');
}

export function sendProblem(reply: FastifyReply, document: Problem, { problemSenders }: Products): void {
  if (document.status === 429 || document.status === 503) void reply.header('retry-after', '1');
  if (document.status === 401) void reply.header('www-authenticate', 'Bearer');
  const [, send] = problemSenders.find(([start]) => reply.request.url.startsWith(start)) ?? [];
  if (send) send(reply, document);
  else void reply.status(document.status).type('application/problem+json').send(document);
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(
    private readonly logger: Logger,
    private readonly products: Products,
  ) {}

  catch(error: unknown, host: ArgumentsHost): void {
    sendProblem(host.switchToHttp().getResponse(), problemOf(error, this.logger), this.products);
  }
}

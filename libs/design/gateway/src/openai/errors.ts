import type { FastifyReply } from 'fastify';
import type { OpenAiError } from '#design/contracts';
import type { JobView, Problem } from '#engine/contracts';

/** An answer that OpenAI's clients must not ask for again: it would be the same, or be paid for twice. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(
    readonly status: number,
    readonly code: string,
    readonly detail: string,
    readonly param: string | null = null,
  ) {
    super(detail);
  }
}

export function sendOpenAiError(reply: FastifyReply, fault: Problem | Refusal): void {
  const { status, code, detail: message } = fault;
  const isFinal = fault instanceof Refusal;
  if (isFinal) void reply.header('x-should-retry', 'false');
  const type = status >= 500 ? 'server_error' : status === 429 ? 'rate_limit_error' : 'invalid_request_error';
  const body: OpenAiError = { error: { message, type, param: isFinal ? fault.param : null, code } };
  void reply.status(status).send(body);
}

/** Why a job that has stopped working has no picture to give. */
export function refusalOf({ job_id, status, error, review }: JobView): Refusal {
  const { code = 'job_ended', detail = `The job is ${status}.` } = review ?? error ?? {};
  const message = `${detail} (Job ${job_id}.)`;
  if (status === 'BLOCKED' || code === 'safety_review')
    return new Refusal(400, 'moderation_blocked', message);
  if (status === 'CANCELLED')
    return new Refusal(409, 'job_stopped', `Job ${job_id} was stopped. Send a new request.`);
  if (status !== 'FAILED') return new Refusal(409, code, message);
  return new Refusal(/budget|^model\.none_usable$/.test(code) ? 400 : 502, code, message);
}

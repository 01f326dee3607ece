import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { idempotencyKey, waitQuery, type JobView } from '#engine/contracts';
import { callerFrom } from '../http/caller.js';
import { checked } from '../http/input.js';
import type { Answered, Turn } from './commands.js';

export interface HttpTurn extends Turn {
  /** Answers with the job: 200 once it has been waited for, else 202. */
  respond: (answered: Answered) => JobView;
}

export const TheTurn = createParamDecorator((_: unknown, context: ExecutionContext): HttpTurn => {
  const { headers, query, method, routeOptions } = context.switchToHttp().getRequest<FastifyRequest>();
  const reply = context.switchToHttp().getResponse<FastifyReply>();
  const { wait } = checked(waitQuery, query, 'The query');
  return {
    caller: callerFrom(headers),
    route: `${method} ${routeOptions.url ?? ''}`,
    idempotencyKey: checked(idempotencyKey.optional(), headers['idempotency-key'], 'The Idempotency-Key'),
    waitMs: wait === undefined ? undefined : Math.round(wait * 1000),
    onGone: (stopWaiting) => reply.raw.once('close', stopWaiting),
    respond({ job, settled }) {
      void reply.status(settled ? 200 : 202);
      return job;
    },
  };
});

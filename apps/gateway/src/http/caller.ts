import type { IncomingHttpHeaders } from 'node:http';
import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { CairnError } from '#contracts';

export interface Caller {
  /** Whose conversations, jobs and artifacts the request can see. */
  owner: string;
  /** May release or refuse anyone's held jobs. */
  operator: boolean;
}

export const isLoopback = (host: string): boolean => /^(localhost|127(\.\d{1,3}){3}|\[?::1\]?)$/i.test(host);

/**
 * On loopback, whoever can connect is the machine's user, and may act for another by `Cairn-User`.
 * A web page can connect too, so a foreign `Host` (DNS rebinding) or `Origin` is refused.
 */
export function callerFrom({ host = '', origin, 'cairn-user': user }: IncomingHttpHeaders): Caller {
  if (!isLoopback(host.replace(/:\d+$/, ''))) {
    throw new CairnError('forbidden', 'This server answers only to localhost and 127.0.0.1.');
  }
  if (origin !== undefined && origin !== `http://${host}`) {
    throw new CairnError('forbidden', 'Pages from other sites may not call this server.');
  }
  if (user === undefined) return { owner: 'local', operator: true };
  if (typeof user === 'string' && /^[!-~]{1,200}$/.test(user))
    return { owner: `local/${user}`, operator: false };
  throw new CairnError('invalid_request', 'Cairn-User must be 1 to 200 visible ASCII characters.');
}

export const Who = createParamDecorator((_: unknown, context: ExecutionContext) =>
  callerFrom(context.switchToHttp().getRequest<FastifyRequest>().headers),
);

import { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import multipart from '@fastify/multipart';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyReply, preParsingHookHandler } from 'fastify';
import { MAX_UPLOAD_BYTES } from '#ai/imaging';
import { continueTrace, type Logger } from '#engine/runtime';
import type { Products } from '../product.js';
import { problemOf, sendProblem } from './problems.js';

export const MAX_BODY_BYTES = 2 * 1024 * 1024;

/** Node takes any `Upgrade` for a socket's. Java's client and curl offer `h2c` with ordinary requests. */
class Request extends IncomingMessage {
  static {
    Object.defineProperty(this.prototype, 'upgrade', {
      get(this: Request): boolean {
        return this.method === 'CONNECT' || this.headers.upgrade?.toLowerCase() === 'websocket';
      },
      set: () => undefined,
    });
  }
}

/** Gives the parser nothing, so that the route can stream the body. A stated length is still held to the limit. */
const leaveUnread: preParsingHookHandler = ({ headers }, _reply, _body, done) =>
  done(
    null,
    Object.assign(Readable.from([]), { receivedEncodedLength: Number(headers['content-length'] ?? 0) }),
  );

/** Fastify, set up to hand every body over as bytes: each route knows best how to read its own. */
export async function createAdapter(logger: Logger, products: Products): Promise<FastifyAdapter> {
  const adapter = new FastifyAdapter({
    bodyLimit: MAX_BODY_BYTES,
    forceCloseConnections: true,
    http: { IncomingMessage: Request },
    frameworkErrors: (error: Error, _request: unknown, reply: FastifyReply) =>
      sendProblem(reply, problemOf(error, logger), products),
  });
  const fastify = adapter.getInstance();
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
  await fastify.register(multipart, { limits: { fileSize: MAX_UPLOAD_BYTES, files: 17, fields: 32 } });
  fastify.addHook('onRoute', (route) => {
    const body = products.routeAt(String(route.method), route.url)?.body;
    if (!body || !('multipart/form-data' in body)) return;
    route.bodyLimit = MAX_UPLOAD_BYTES;
    route.preParsing = leaveUnread;
  });
  // The handler runs inside the caller's trace.
  fastify.addHook('preHandler', (request, _reply, done) => continueTrace(request.headers.traceparent, done));
  return adapter;
}

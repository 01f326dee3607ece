import type { FastifyInstance } from 'fastify';
import type { Products } from '../product.js';
import type { Door } from './door.js';

/** Checks every request before its body is read. A route needs a credential unless the route table says not. */
export function guardRoutes(fastify: FastifyInstance, door: Door, products: Products): void {
  fastify.addHook('onRequest', async ({ raw, method, routeOptions: { url } }, reply) => {
    const { headers } = raw;
    // On the raw response, which event streams write to.
    reply.raw.setHeader('vary', 'origin');
    if (door.checkSite(headers) === 'allowed') {
      reply.raw.setHeader('access-control-allow-origin', headers.origin ?? '');
      reply.raw.setHeader(
        'access-control-expose-headers',
        'retry-after, content-disposition, content-range, etag',
      );
      if (method === 'OPTIONS') {
        const allowed = headers['access-control-request-headers'] ?? '';
        const preflight = {
          'access-control-allow-methods': 'GET, POST, DELETE',
          'access-control-allow-headers': allowed,
        };
        return reply
          .status(204)
          .headers({ ...preflight, 'access-control-max-age': 3600 })
          .send();
      }
    }
    const isPublic = url === undefined || products.routeAt(method === 'HEAD' ? 'GET' : method, url)?.public;
    if (!isPublic) await door.admit(raw);
    return undefined;
  });
}

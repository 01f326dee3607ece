import { once } from 'node:events';
import { createServer } from 'node:http';
import { messageOf } from '#engine/contracts';
import { listenFault } from './listen-fault.js';

/**
 * Serves `/health/live` and `/health/ready` on a port of their own, and returns what closes it. Live means
 * only that the process answers, since a restart would not bring back a server that is away.
 */
export async function serveProbes(
  host: string,
  port: number,
  checkReady: () => Promise<void>,
): Promise<() => void> {
  const answerTo = async (path: string | undefined): Promise<[number, object]> => {
    if (path === '/health/live') return [200, { status: 'live' }];
    if (path !== '/health/ready')
      return [404, { code: 'route_not_found', detail: 'This port serves /health/live and /health/ready.' }];
    return checkReady().then(
      () => [200, { status: 'ready' }],
      (error: unknown) => [503, { code: 'service_unavailable', detail: messageOf(error) }],
    );
  };
  const server = createServer((request, response) => {
    void answerTo(request.url?.split('?')[0]).then(([status, body]) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body)),
    );
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw listenFault(error, host, port, 'CAIRN_HEALTH_PORT');
  }
  return () => server.close().closeAllConnections();
}

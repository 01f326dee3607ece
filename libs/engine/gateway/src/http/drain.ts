import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { addresses, targetOf } from '#engine/contracts';

/** A `?wait` may last minutes. Its job is stored, and the same Idempotency-Key finds it at another gateway. */
const DRAIN_LIMIT_MS = 10_000;

const EVENT_STREAMS = targetOf(addresses.events, '').path;

/** Returns what waits for the requests in hand. Streams are not waited for: they resume from their cursors. */
export function trackRequests(server: Server): () => Promise<void> {
  let inHand = 0;
  server.on('request', ({ url = '' }: IncomingMessage, response: ServerResponse) => {
    if (url.startsWith(EVENT_STREAMS)) return;
    inHand += 1;
    response.once('close', () => (inHand -= 1));
  });
  return async () => {
    const giveUpAt = Date.now() + DRAIN_LIMIT_MS;
    while (inHand > 0 && Date.now() < giveUpAt) await sleep(20);
  };
}

import { InProcessWire } from './in-process-wire.js';
import type { Wire } from './wire.js';

/** NATS at the given URLs, separated by commas, or the in-process wire when there are none. */
export async function openWire(natsUrl: string | undefined, warn: (detail: string) => void): Promise<Wire> {
  if (natsUrl === undefined) return new InProcessWire();
  const { NatsWire } = await import('./nats-wire.js');
  return new NatsWire({ servers: natsUrl.split(',').map((url) => url.trim()), name: 'cairn' }, warn);
}

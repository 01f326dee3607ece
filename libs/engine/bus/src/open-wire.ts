import { InProcessWire } from './in-process-wire.js';
import type { NatsAccess } from './nats-access.js';
import type { Wire } from './wire.js';

/** NATS, given by its URLs alone or with credentials, or the in-process wire when there is none. */
export async function openWire(
  nats: string | NatsAccess | undefined,
  warn: (detail: string) => void,
): Promise<Wire> {
  if (nats === undefined) return new InProcessWire();
  const [{ NatsWire }, { natsOptions }] = await Promise.all([
    import('./nats-wire.js'),
    import('./nats-options.js'),
  ]);
  return new NatsWire(natsOptions(typeof nats === 'string' ? { url: nats } : nats), warn);
}

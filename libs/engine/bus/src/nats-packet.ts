import { headers, type MsgHdrs } from '@nats-io/transport-node';
import { propagation, ROOT_CONTEXT } from '@opentelemetry/api';
import type { Body, Packet } from './wire.js';

export const textOf = (body: Body): string => (typeof body === 'string' ? body : JSON.stringify(body.value));

/** The W3C trace context. */
export function natsHeaders({ trace }: Packet): { headers?: MsgHdrs } {
  const carried = headers();
  propagation.inject(trace, carried, { set: (carrier, name, value) => carrier.set(name, value) });
  return carried.keys().length > 0 ? { headers: carried } : {};
}

export function packetOf(message: { string(): string; headers?: MsgHdrs | undefined }): Packet {
  const carried = message.headers;
  const entries = carried?.keys().map((name) => [name.toLowerCase(), carried.get(name)] as const);
  return {
    body: message.string(),
    trace: propagation.extract(ROOT_CONTEXT, Object.fromEntries(entries ?? [])),
  };
}

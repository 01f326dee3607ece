import { headers, type MsgHdrs } from '@nats-io/transport-node';
import type { Packet } from './wire.js';

export function natsHeaders(packet: Packet): { headers?: MsgHdrs } {
  const entries = Object.entries(packet.headers);
  if (entries.length === 0) return {};
  const carried = headers();
  for (const [name, value] of entries) carried.set(name, value);
  return { headers: carried };
}

export function packetOf(message: { string(): string; headers?: MsgHdrs | undefined }): Packet {
  const carried = message.headers;
  const entries = carried?.keys().map((name) => [name.toLowerCase(), carried.get(name)] as const);
  return { body: message.string(), headers: Object.fromEntries(entries ?? []) };
}

import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { eventually } from './cairn.js';

/** A WebSocket to a gateway, which keeps all that it receives. */
export async function openSocket(gatewayUrl: string, query = '', headers: Record<string, string> = {}) {
  const socket = new WebSocket(`${gatewayUrl.replace('http', 'ws')}/ws${query}`, { headers });
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- read as loosely as a page would
  const frames: any[] = [];
  socket.on('message', (data: Buffer) => frames.push(JSON.parse(data.toString())));
  await once(socket, 'open');
  onTestFinished(() => socket.terminate());
  return {
    socket,
    frames,
    send: (frame: unknown) => socket.send(typeof frame === 'string' ? frame : JSON.stringify(frame)),
    until: (test: (frame: (typeof frames)[number]) => boolean) => eventually(() => frames.find(test)),
  };
}

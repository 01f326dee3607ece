import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** A server on loopback that keeps what is posted to it, and answers with `status`. */
export async function startReceiver() {
  const receiver = {
    url: '',
    status: 200,
    posts: [] as { path: string; headers: Record<string, string>; body: string; status: number }[],
  };
  const server = createServer((request, response) => {
    const { status } = receiver;
    const answer = (body: string) => {
      receiver.posts.push({
        path: request.url!,
        headers: request.headers as Record<string, string>,
        body,
        status,
      });
      response.writeHead(status, { 'content-type': 'application/json' }).end('{}');
    };
    text(request).then(answer, () => undefined);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  receiver.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return receiver;
}

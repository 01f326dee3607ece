import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

/** The only key that the fakes accept. Search for it to prove that no key leaks. */
export const FAKE_KEY = 'fake-key-5f1c9a7e3b';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- a wire format, read as loosely as a server would
export type Json = any;

export interface RecordedRequest {
  method: string;
  path: string;
  query: URLSearchParams;
  headers: IncomingMessage['headers'];
  /** JSON, or a form's fields with files as buffers. */
  body: Json;
}

/** `drop` cuts the connection without a word. */
export type Answer =
  | { status?: number; headers?: Record<string, string>; body?: unknown }
  | { events: AsyncIterable<Json> }
  | 'drop';

/** What the fakes share: a loopback port, a record of requests, and a gate that holds work back. */
export abstract class FakeServer {
  readonly requests: RecordedRequest[] = [];
  readonly http = createServer((request, response) => void this.serve(request, response));
  origin = '';
  private waiting: (() => void)[] | null = null;

  /** Work that arrives from now on stays unfinished until `release`. */
  hold() {
    this.waiting ??= [];
  }

  release() {
    for (const proceed of this.waiting ?? []) proceed();
    this.waiting = null;
  }

  async start() {
    await once(this.http.listen(0, '127.0.0.1'), 'listening');
    this.origin = `http://127.0.0.1:${(this.http.address() as AddressInfo).port}`;
    return this;
  }

  async stop() {
    const closed = new Promise((resolve) => this.http.close(resolve));
    this.http.closeAllConnections();
    await closed;
  }

  protected released() {
    return new Promise<void>((resolve) => (this.waiting ? this.waiting.push(resolve) : resolve()));
  }

  protected abstract answer(request: RecordedRequest): Answer | Promise<Answer>;

  private async serve(incoming: IncomingMessage, response: ServerResponse) {
    let answer: Answer;
    try {
      const { pathname: path, searchParams: query } = new URL(incoming.url!, this.origin);
      const request = {
        method: incoming.method!,
        path,
        query,
        headers: incoming.headers,
        body: await bodyOf(incoming),
      };
      this.requests.push(request);
      answer = await this.answer(request);
    } catch (error) {
      answer = {
        status: 400,
        body: { error: { message: `The fake could not serve this: ${String(error)}` } },
      };
    }
    if (answer === 'drop') return void response.destroy();
    if ('events' in answer) {
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      for await (const event of answer.events)
        response.write(`data: ${typeof event === 'string' ? event : JSON.stringify(event)}\n\n`);
      return void response.end();
    }
    const { status = 200, headers, body = '' } = answer;
    const isRaw = Buffer.isBuffer(body) || typeof body === 'string';
    response.writeHead(status, {
      'content-type': isRaw ? 'application/octet-stream' : 'application/json',
      ...headers,
    });
    response.end(isRaw ? body : JSON.stringify(body));
  }
}

async function bodyOf(incoming: IncomingMessage): Promise<unknown> {
  const bytes = await buffer(incoming);
  const type = incoming.headers['content-type'] ?? '';
  if (!type.startsWith('multipart/')) return bytes.length > 0 ? JSON.parse(bytes.toString()) : undefined;
  const fields: Record<string, unknown> = {};
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- it buffers the whole form, which suits a fake
  for (const [name, value] of await new Response(bytes, { headers: { 'content-type': type } }).formData()) {
    const read = typeof value === 'string' ? value : Buffer.from(await value.arrayBuffer());
    fields[name] = name.endsWith('[]') ? [fields[name] ?? [], read].flat() : read;
  }
  return fields;
}

import type { Endpoint } from '../http/endpoint.js';
import { chunksOf, open, readReply, type Reply } from '../http/send.js';

/**
 * Gives the SDK our own transport, with its size limit and no redirects. What it notes says more about a charge
 * than the SDK's errors do.
 */
export class TappedWire {
  wasUsed = false;
  /** An answer that came whole. It is given again if the SDK asks again, so one wire makes one request. */
  reply: Reply | undefined;
  isStream = false;
  error: unknown;

  constructor(
    private readonly endpoint: Endpoint,
    private readonly signal: AbortSignal,
  ) {}

  readonly fetch: typeof fetch = async (url, init) => {
    const { endpoint, signal } = this;
    if (!this.reply) {
      signal.throwIfAborted();
      this.wasUsed = true;
      const headers = { ...Object.fromEntries(new Headers(init?.headers)), ...endpoint.headers };
      const outgoing = { method: 'POST', headers, body: init?.body as string, signal };
      try {
        const response = await open(url instanceof Request ? url.url : url.toString(), outgoing, 'manual');
        this.isStream = response.ok && /event-stream/.test(response.headers.get('content-type') ?? '');
        if (this.isStream) return new Response(chunksOf(response), { headers: [...response.headers] });
        this.reply = await readReply(response);
      } catch (error) {
        this.error = error;
        throw error;
      }
    }
    return new Response(this.reply.bytes, { status: this.reply.status, headers: this.reply.headers });
  };
}

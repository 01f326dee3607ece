import { EventSourceParserStream } from 'eventsource-parser/stream';
import { frame as frameSchema, type Frame } from '#engine/contracts';
import { pause, type Transport } from './transport.js';

export interface StreamOptions {
  /** A frame's or a job's cursor. Without it, the stream starts at the conversation's beginning. */
  after?: string | undefined;
  signal?: AbortSignal | undefined;
  /** Told when the connection is made, and when it is lost. */
  onConnection?: (isUp: boolean) => void;
}

/** A conversation's frames, with no gap and no repeat, across any number of lost connections. */
export async function* streamFrames(
  transport: Transport,
  conversationId: string,
  options: StreamOptions,
): AsyncGenerator<Frame> {
  const { signal, onConnection } = options;
  let { after } = options;
  for (;;) {
    const path = `/chat/events/${encodeURIComponent(conversationId)}`;
    const { body } = await transport.send({ method: 'GET', path, query: { after }, signal });
    onConnection?.(true);
    const reader = body
      ?.pipeThrough(new TextDecoderStream())
      .pipeThrough(new EventSourceParserStream())
      .getReader();
    try {
      for (;;) {
        // A connection that breaks is the same as one that ends.
        const { value: event } = (await reader?.read().catch(() => undefined)) ?? {};
        if (!event) break;
        after = event.id ?? after;
        // A kind of frame that this client does not know comes from a newer server, and is passed over.
        const { data: frame } = frameSchema.safeParse(JSON.parse(event.data));
        if (frame) yield frame;
      }
    } finally {
      await reader?.cancel().catch(() => undefined);
    }
    signal?.throwIfAborted();
    onConnection?.(false);
    await pause(250);
  }
}

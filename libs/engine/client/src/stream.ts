import { EventSourceParserStream } from 'eventsource-parser/stream';
import type { DeltaFrame, Frame } from '#engine/contracts';
import { addresses, targetOf } from '#engine/contracts/plain';
import { pause, type Transport } from './transport.js';

export interface StreamOptions {
  /** A frame's or a job's cursor. Without it, the stream starts at the conversation's beginning. */
  after?: string | undefined;
  signal?: AbortSignal | undefined;
  /** Told when the connection is made, and when it is lost. */
  onConnection?: (isUp: boolean) => void;
  /** Asks for a model's words as they come. Those sent while the connection is down are lost. */
  onDelta?: ((delta: DeltaFrame) => void) | undefined;
}

/** Any other kind comes from a newer server, and is passed over. */
const KNOWN_FRAMES: Record<Frame['type'], true> = {
  message: true,
  status: true,
  progress: true,
  checkpoint: true,
  result: true,
  error: true,
};

/** A conversation's frames, with no gap and no repeat, across any number of lost connections. */
export async function* streamFrames(
  transport: Transport,
  conversationId: string,
  options: StreamOptions,
): AsyncGenerator<Frame> {
  const { signal, onConnection, onDelta } = options;
  const target = targetOf(addresses.events, conversationId);
  let { after } = options;
  for (;;) {
    const query = { after, deltas: onDelta && 'true' };
    const { body } = await transport.send({ ...target, query, signal });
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
        const frame = JSON.parse(event.data) as Frame | DeltaFrame;
        if (frame.type === 'delta') onDelta?.(frame);
        else if (Object.hasOwn(KNOWN_FRAMES, frame.type)) yield frame;
      }
    } finally {
      await reader?.cancel().catch(() => undefined);
    }
    signal?.throwIfAborted();
    onConnection?.(false);
    await pause(250);
  }
}

import { context } from '@opentelemetry/api';
import { z } from 'zod';
import {
  CairnError,
  messageOf,
  parseOrThrow,
  type Endpoint,
  type Queue,
  type Topic,
} from '#engine/contracts';
import type { Body, Packet, Subscription, Wire } from './wire.js';

/** NATS's default limit is 1 MiB, headers included. Both wires hold to it, so that neither hides a fault. */
const MAX_MESSAGE_BYTES = 1_040_000;
/** Room for what a reply is wrapped in. */
const ENVELOPE_BYTES = 1000;

const replyEnvelope = z.object({
  value: z.unknown().optional(),
  error: z.object({ code: z.string(), detail: z.string() }).optional(),
});

/** Told of a handler's unexpected error, or of a message that fits no contract. */
export type FaultListener = (subject: string, error: unknown) => void;

/** Typed messages over a wire: it serialises, checks against the contracts, and carries the trace context. */
export class Bus {
  constructor(
    private readonly wire: Wire,
    private readonly onFault: FaultListener,
  ) {}

  get connected(): boolean {
    return this.wire.connected;
  }

  onConnect(listener: () => void): void {
    this.wire.onConnect(listener);
  }

  /** A `CairnError` that the handler throws is thrown here, with its code. */
  async request<Message, Reply>(
    endpoint: Endpoint<Message, Reply>,
    message: Message,
    timeoutMs = 10_000,
  ): Promise<Reply> {
    const answer = await this.wire.request(endpoint.subject, pack(serialise(message)), timeoutMs);
    if (typeof answer !== 'string') return answer.value as Reply;
    const reply = replyEnvelope.parse(JSON.parse(answer));
    if (reply.error) throw new CairnError(reply.error.code, reply.error.detail);
    return endpoint.reply.parse(reply.value);
  }

  serve<Message, Reply>(
    endpoint: Endpoint<Message, Reply>,
    handler: (message: Message) => Promise<Reply>,
  ): Subscription {
    return this.wire.serve(endpoint.subject, async (packet) => {
      try {
        const value = await traced(packet, () => handler(unpack(endpoint, packet)));
        return this.handsOver(endpoint) ? { value } : serialise({ value });
      } catch (error) {
        if (error instanceof CairnError)
          return serialise({ error: { code: error.code, detail: error.message } });
        this.onFault(endpoint.subject, error);
        const detail = `The service on ${endpoint.subject} could not finish the request. Try again; its log has the cause.`;
        return serialise({ error: { code: 'service_error', detail } });
      }
    });
  }

  publish<Message>(topic: Topic<Message>, message: Message): void {
    this.wire.publish(topic.subject, pack(this.handsOver(topic) ? { value: message } : serialise(message)));
  }

  listen<Message>(topic: Topic<Message>, handler: (message: Message) => unknown): Subscription {
    return this.wire.listen(topic.subject, async (packet) => {
      try {
        await traced(packet, () => handler(unpack(topic, packet)));
      } catch (error) {
        this.onFault(topic.subject, error);
      }
    });
  }

  async enqueue<Message>(queue: Queue<Message>, message: Message): Promise<void> {
    await this.wire.enqueue(queue.subject, pack(serialise(message)));
  }

  consume<Message>(
    queue: Queue<Message>,
    concurrency: number,
    handler: (message: Message, deliveries: number) => Promise<unknown>,
  ): Subscription {
    return this.wire.consume(queue.subject, concurrency, async (packet, deliveries) => {
      try {
        await traced(packet, () => handler(unpack(queue, packet), deliveries));
      } catch (error) {
        this.onFault(queue.subject, error);
        // A malformed message will be no better the next time.
        if (!(error instanceof CairnError && error.code === 'invalid_message')) throw error;
      }
    });
  }

  depth(queue: Queue<unknown>): Promise<number> {
    return this.wire.depth(queue.subject);
  }

  close(): Promise<void> {
    return this.wire.close();
  }

  fitsInReply<Reply>(endpoint: Endpoint<unknown, Reply>, reply: Reply): boolean {
    return (
      this.handsOver(endpoint) ||
      Buffer.byteLength(JSON.stringify(reply)) < MAX_MESSAGE_BYTES - ENVELOPE_BYTES
    );
  }

  private handsOver({ isSettled = false }: { isSettled?: boolean }): boolean {
    return isSettled && this.wire.sharesMemory;
  }
}

function serialise(value: unknown): string {
  const body = JSON.stringify(value);
  // No character takes more than three bytes for each of its code units.
  const bytes = body.length * 3 > MAX_MESSAGE_BYTES ? Buffer.byteLength(body) : body.length;
  if (bytes <= MAX_MESSAGE_BYTES) return body;
  throw new CairnError(
    'message_too_large',
    `A message of ${bytes} bytes is over the limit of ${MAX_MESSAGE_BYTES}. Pass large values as artifacts.`,
  );
}

const pack = (body: Body): Packet => ({ body, trace: context.active() });

function unpack<Message>(
  { subject, message }: { subject: string; message: z.ZodType<Message> },
  packet: Packet,
): Message {
  if (typeof packet.body !== 'string') return packet.body.value as Message;
  let value: unknown;
  try {
    value = JSON.parse(packet.body);
  } catch (error) {
    throw new CairnError('invalid_message', `The message on ${subject} is not JSON: ${messageOf(error)}.`);
  }
  return parseOrThrow(message, value, 'invalid_message', `The message on ${subject}`);
}

const traced = <T>(packet: Packet, work: () => T): T => context.with(packet.trace, work);

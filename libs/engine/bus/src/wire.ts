import type { Context } from '@opentelemetry/api';
import { CairnError } from '#engine/contracts';

/** JSON text or, on a wire that shares memory, the value itself. */
export type Body = string | { value: unknown };

export interface Packet {
  body: Body;
  trace: Context;
}

export interface Subscription {
  /** Takes no more messages, and resolves once those in hand are finished. */
  drain(): Promise<void>;
}

/** Moves messages between services. NATS is one wire, and the memory of a single process is the other. */
export interface Wire {
  readonly connected: boolean;
  readonly sharesMemory: boolean;
  /** Called whenever the wire comes up, since queued work may have been lost before that. */
  onConnect(listener: () => void): void;

  request(subject: string, packet: Packet, timeoutMs: number): Promise<Body>;
  serve(subject: string, handler: (packet: Packet) => Promise<Body>): Subscription;

  publish(subject: string, packet: Packet): void;
  listen(subject: string, handler: (packet: Packet) => Promise<void>): Subscription;

  enqueue(subject: string, packet: Packet): Promise<void>;
  /** A message is acknowledged when the handler resolves, and comes again when it rejects or its process dies. */
  consume(
    subject: string,
    concurrency: number,
    handler: (packet: Packet, deliveries: number) => Promise<void>,
  ): Subscription;

  /** How many queued messages no consumer has taken yet. */
  depth(subject: string): Promise<number>;

  close(): Promise<void>;
}

/** After this many the bus drops a message. The planner's sweeper still knows that the step is due. */
export const MAX_DELIVERIES = 5;
export const REDELIVERY_DELAY_MS = 1000;

/** Nobody received the request, so it is safe to send again. */
export const nobodyServes = (subject: string): CairnError =>
  new CairnError(
    'service_unavailable',
    `No service answers on ${subject}. Check that it and NATS are running.`,
  );

/** The request may or may not have been carried out. */
export const noReply = (subject: string): CairnError =>
  new CairnError('service_timeout', `The service on ${subject} did not answer in time. Try again.`);

/** Tracks handlers that are under way, so that a subscription can drain. */
export class InFlight {
  private readonly running = new Set<Promise<unknown>>();

  get size(): number {
    return this.running.size;
  }

  add(work: Promise<unknown>): void {
    const tracked: Promise<unknown> = work.catch(() => undefined).finally(() => this.running.delete(tracked));
    this.running.add(tracked);
  }

  async anyDone(): Promise<void> {
    await Promise.race(this.running);
  }

  async allDone(): Promise<void> {
    await Promise.all(this.running);
  }
}

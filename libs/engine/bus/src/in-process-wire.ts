import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  InFlight,
  MAX_DELIVERIES,
  nobodyServes,
  noReply,
  REDELIVERY_DELAY_MS,
  type Body,
  type Packet,
  type Subscription,
  type Wire,
} from './wire.js';

type Receiver = (packet: Packet) => Promise<Body> | Promise<void>;

interface Consumer {
  room: number;
  inFlight: InFlight;
  handler: (packet: Packet, deliveries: number) => Promise<void>;
}

interface WorkQueue {
  waiting: Set<{ packet: Packet; deliveries: number }>;
  consumers: Set<Consumer>;
}

/** The wire for services in one process. Like NATS it delivers failed work again. */
export class InProcessWire implements Wire {
  readonly connected = true;
  readonly sharesMemory = true;
  private readonly receivers = new Map<string, Set<Receiver>>();
  private readonly queues = new Map<string, WorkQueue>();

  onConnect(listener: () => void): void {
    listener();
  }

  request(subject: string, packet: Packet, timeoutMs: number): Promise<Body> {
    const [server] = this.receivers.get(subject) ?? [];
    if (!server) return Promise.reject(nobodyServes(subject));
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(noReply(subject)), timeoutMs);
      server(packet)
        .then((reply) => resolve(reply ?? ''), reject)
        .finally(() => clearTimeout(timer));
    });
  }

  serve(subject: string, handler: (packet: Packet) => Promise<Body>): Subscription {
    return this.receive(subject, handler);
  }

  publish(subject: string, packet: Packet): void {
    for (const listener of this.receivers.get(subject) ?? []) void listener(packet);
  }

  listen(subject: string, handler: (packet: Packet) => Promise<void>): Subscription {
    return this.receive(subject, handler);
  }

  enqueue(subject: string, packet: Packet): Promise<void> {
    const queue = this.queue(subject);
    queue.waiting.add({ packet, deliveries: 0 });
    this.deliver(queue);
    return Promise.resolve();
  }

  consume(subject: string, concurrency: number, handler: Consumer['handler']): Subscription {
    const queue = this.queue(subject);
    const consumer = { room: concurrency, inFlight: new InFlight(), handler };
    queue.consumers.add(consumer);
    this.deliver(queue);
    return {
      drain: () => {
        queue.consumers.delete(consumer);
        return consumer.inFlight.allDone();
      },
    };
  }

  depth(subject: string): Promise<number> {
    return Promise.resolve(this.queue(subject).waiting.size);
  }

  close(): Promise<void> {
    this.receivers.clear();
    for (const queue of this.queues.values()) queue.consumers.clear();
    return Promise.resolve();
  }

  private receive(subject: string, handler: Receiver): Subscription {
    const inFlight = new InFlight();
    const receiver: Receiver = (packet) => {
      const work = handler(packet);
      inFlight.add(work);
      return work;
    };
    const receivers = this.receivers.get(subject) ?? new Set();
    this.receivers.set(subject, receivers.add(receiver));
    return {
      drain: () => {
        if (receivers.delete(receiver) && receivers.size === 0) this.receivers.delete(subject);
        return inFlight.allDone();
      },
    };
  }

  private queue(subject: string): WorkQueue {
    const queue = this.queues.get(subject) ?? { waiting: new Set(), consumers: new Set() };
    this.queues.set(subject, queue);
    return queue;
  }

  private deliver(queue: WorkQueue): void {
    for (const message of queue.waiting) {
      const consumer = [...queue.consumers].find(({ room }) => room > 0);
      if (!consumer) return;
      queue.waiting.delete(message);
      consumer.room -= 1;
      message.deliveries += 1;
      const redeliver = (): void => {
        queue.waiting.add(message);
        this.deliver(queue);
      };
      // A turn of the event loop between steps keeps sockets and timers served under load.
      consumer.inFlight.add(
        nextTurn()
          .then(() => consumer.handler(message.packet, message.deliveries))
          .catch(
            () => message.deliveries < MAX_DELIVERIES && setTimeout(redeliver, REDELIVERY_DELAY_MS).unref(),
          )
          .finally(() => {
            consumer.room += 1;
            this.deliver(queue);
          }),
      );
    }
  }
}

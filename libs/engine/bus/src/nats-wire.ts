import { setTimeout as sleep } from 'node:timers/promises';
import {
  connect,
  RequestError,
  TimeoutError,
  type Msg,
  type NatsConnection,
  type NodeConnectionOptions,
} from '@nats-io/transport-node';
import { messageOf } from '#engine/contracts';
import { JetStreamQueues } from './jetstream-queues.js';
import { natsHeaders, packetOf, textOf } from './nats-packet.js';
import {
  InFlight,
  nobodyServes,
  noReply,
  type Body,
  type Packet,
  type Subscription,
  type Wire,
} from './wire.js';

const RECONNECT_WAIT_MS = 500;

/** The wire over NATS. It connects in the background and never gives up, so services start in any order. */
export class NatsWire implements Wire {
  readonly sharesMemory = false;
  private connection: NatsConnection | undefined;
  private queues: JetStreamQueues | undefined;
  private up = false;
  private closing = false;
  private readonly connectListeners: (() => void)[] = [];
  /** What is set up once on each new connection object. The client restores it after a mere reconnect. */
  private readonly standing = new Set<(connection: NatsConnection, queues: JetStreamQueues) => void>();

  constructor(
    private readonly options: NodeConnectionOptions,
    private readonly warn: (detail: string) => void,
  ) {
    void this.stayConnected();
  }

  get connected(): boolean {
    return this.up && !this.queues?.failing.size;
  }

  onConnect(listener: () => void): void {
    this.connectListeners.push(listener);
    if (this.up) listener();
  }

  async request(subject: string, packet: Packet, timeoutMs: number): Promise<string> {
    if (!this.up || !this.connection) throw nobodyServes(subject);
    try {
      const options = { timeout: timeoutMs, ...natsHeaders(packet) };
      return (await this.connection.request(subject, textOf(packet.body), options)).string();
    } catch (error) {
      if (error instanceof RequestError && error.isNoResponders()) throw nobodyServes(subject);
      throw error instanceof RequestError || error instanceof TimeoutError ? noReply(subject) : error;
    }
  }

  serve(subject: string, handler: (packet: Packet) => Promise<Body>): Subscription {
    return this.subscribe(subject, 'cairn', async (message) =>
      message.respond(textOf(await handler(packetOf(message)))),
    );
  }

  publish(subject: string, packet: Packet): void {
    if (this.up && !this.connection?.isClosed())
      this.connection?.publish(subject, textOf(packet.body), natsHeaders(packet));
  }

  listen(subject: string, handler: (packet: Packet) => Promise<void>): Subscription {
    return this.subscribe(subject, undefined, (message) => handler(packetOf(message)));
  }

  enqueue(subject: string, packet: Packet): Promise<void> {
    return this.up && this.queues
      ? this.queues.enqueue(subject, packet)
      : Promise.reject(nobodyServes(subject));
  }

  consume(
    subject: string,
    concurrency: number,
    handler: (packet: Packet, deliveries: number) => Promise<void>,
  ): Subscription {
    return this.keep((_connection, queues) => queues.consume(subject, concurrency, handler));
  }

  depth(subject: string): Promise<number> {
    return this.up && this.queues ? this.queues.depth(subject) : Promise.reject(nobodyServes(subject));
  }

  async close(): Promise<void> {
    this.closing = true;
    if (this.up)
      await Promise.race([
        this.connection?.flush().catch(() => undefined),
        sleep(1000, undefined, { ref: false }),
      ]);
    await this.connection?.close();
  }

  private subscribe(
    subject: string,
    queue: string | undefined,
    handler: (message: Msg) => Promise<unknown>,
  ): Subscription {
    return this.keep((connection) => {
      const inFlight = new InFlight();
      const subscription = connection.subscribe(subject, {
        ...(queue === undefined ? {} : { queue }),
        callback: (error, message) => (error ? this.warn(messageOf(error)) : inFlight.add(handler(message))),
      });
      return {
        drain: async () => {
          if (this.up) await subscription.drain().catch(() => undefined);
          else subscription.unsubscribe();
          await inFlight.allDone();
        },
      };
    });
  }

  private keep(open: (connection: NatsConnection, queues: JetStreamQueues) => Subscription): Subscription {
    let current: Subscription | undefined;
    const reopen = (connection: NatsConnection, queues: JetStreamQueues): void => {
      current = open(connection, queues);
    };
    this.standing.add(reopen);
    if (this.connection && this.queues && !this.connection.isClosed()) reopen(this.connection, this.queues);
    return {
      drain: async () => {
        this.standing.delete(reopen);
        await current?.drain();
      },
    };
  }

  private async stayConnected(): Promise<void> {
    let lastFault = '';
    while (!this.closing) {
      try {
        await this.follow(
          await connect({
            ...this.options,
            maxReconnectAttempts: -1,
            reconnectTimeWait: RECONNECT_WAIT_MS,
            pingInterval: 5000,
            noAsyncTraces: true,
          }),
        );
      } catch (error) {
        const fault = `NATS cannot be reached (${messageOf(error)}). Check the CAIRN_NATS_* settings; trying again.`;
        if (fault !== lastFault) this.warn((lastFault = fault));
        await sleep(RECONNECT_WAIT_MS);
      }
    }
  }

  /** Resolves when the connection has closed for good. */
  private async follow(connection: NatsConnection): Promise<void> {
    if (this.closing) return connection.close();
    const queues = new JetStreamQueues(connection, this.warn);
    [this.connection, this.queues] = [connection, queues];
    for (const open of this.standing) open(connection, queues);
    this.cameUp();
    for await (const { type } of connection.status()) {
      if (type === 'reconnect') {
        queues.reconnected();
        this.cameUp();
      } else if (type === 'disconnect') {
        this.up = false;
        this.warn('The connection to NATS is lost; trying again.');
      }
    }
    this.up = false;
  }

  private cameUp(): void {
    this.up = true;
    for (const listener of this.connectListeners) listener();
  }
}

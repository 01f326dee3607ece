import { setTimeout as sleep } from 'node:timers/promises';
import {
  AckPolicy,
  jetstream,
  jetstreamManager,
  RetentionPolicy,
  type Consumer,
  type ConsumerMessages,
  type JetStreamClient,
  type JsMsg,
} from '@nats-io/jetstream';
import { nanos, type NatsConnection } from '@nats-io/transport-node';
import { HEARTBEAT_MS, LEASE_MS, messageOf, QUEUE_PREFIX } from '#engine/contracts';
import { natsHeaders, packetOf, textOf } from './nats-packet.js';
import { InFlight, MAX_DELIVERIES, REDELIVERY_DELAY_MS, type Packet, type Subscription } from './wire.js';

const STREAM = 'CAIRN_WORK';
const FETCH_MS = 10_000;

type Handler = (packet: Packet, deliveries: number) => Promise<void>;

/** Work queues on one JetStream stream. Stream and consumers are made again whenever they are found missing. */
export class JetStreamQueues {
  /** The subjects that cannot be consumed just now, as on a server that has no JetStream. */
  readonly failing = new Set<string>();
  private readonly client: JetStreamClient;
  private readonly fetches = new Set<ConsumerMessages>();

  constructor(
    private readonly connection: NatsConnection,
    private readonly warn: (detail: string) => void,
  ) {
    this.client = jetstream(connection);
  }

  /** No message id is set: JetStream would drop a command that is sent again on purpose. */
  async enqueue(subject: string, packet: Packet): Promise<void> {
    const publish = (): Promise<unknown> =>
      this.client.publish(subject, textOf(packet.body), natsHeaders(packet));
    await publish().catch(() => this.ensureStream().then(publish));
  }

  async depth(subject: string): Promise<number> {
    return (await (await this.ensureConsumer(subject)).info(true)).num_pending;
  }

  /** The server has forgotten the pulls from before, so they are ended and made anew. */
  reconnected(): void {
    for (const fetch of this.fetches) fetch.stop(new Error('reconnected'));
  }

  consume(subject: string, concurrency: number, handler: Handler): Subscription {
    const inFlight = new InFlight();
    const held = new Set<JsMsg>();
    const stopping = new AbortController();
    const heartbeat = setInterval(() => {
      if (!this.connection.isClosed()) for (const message of held) message.working();
    }, HEARTBEAT_MS).unref();

    const handle = async (message: JsMsg): Promise<void> => {
      held.add(message);
      try {
        await handler(packetOf(message), message.info.deliveryCount);
        message.ack();
      } catch {
        if (message.info.deliveryCount < MAX_DELIVERIES) message.nak(REDELIVERY_DELAY_MS);
        else message.term();
      } finally {
        held.delete(message);
      }
    };

    const pull = async (): Promise<void> => {
      let consumer: Consumer | undefined;
      while (!stopping.signal.aborted && !this.connection.isClosed()) {
        try {
          consumer ??= await this.ensureConsumer(subject);
          this.failing.delete(subject);
          while (inFlight.size >= concurrency) await inFlight.anyDone();
          // Only what there is room for: a prefetched message would time out behind slow ones and run twice.
          await this.fetch(consumer, concurrency - inFlight.size, stopping.signal, (message) =>
            inFlight.add(handle(message)),
          );
        } catch (error) {
          if (!consumer && !this.connection.isClosed()) {
            if (!this.failing.has(subject))
              this.warn(`JetStream is not ready (${messageOf(error)}); trying again.`);
            this.failing.add(subject);
          }
          await sleep(consumer ? 0 : REDELIVERY_DELAY_MS);
          consumer = undefined;
        }
      }
      this.failing.delete(subject);
    };
    void pull();

    return {
      drain: async () => {
        stopping.abort();
        await inFlight.allDone();
        clearInterval(heartbeat);
      },
    };
  }

  private async fetch(
    consumer: Consumer,
    room: number,
    stopping: AbortSignal,
    take: (message: JsMsg) => void,
  ): Promise<void> {
    if (stopping.aborted) return;
    const messages = await consumer.fetch({ max_messages: room, expires: FETCH_MS, idle_heartbeat: 2000 });
    const stop = (): void => messages.stop();
    this.fetches.add(messages);
    stopping.addEventListener('abort', stop);
    try {
      for await (const message of messages) take(message);
    } finally {
      this.fetches.delete(messages);
      stopping.removeEventListener('abort', stop);
    }
  }

  private async ensureStream(): Promise<void> {
    const { streams } = await jetstreamManager(this.connection, { checkAPI: false });
    // A stream that exists is left alone, so that an operator can give it replicas.
    await streams.info(STREAM).catch(() =>
      streams.add({
        name: STREAM,
        subjects: [`${QUEUE_PREFIX}>`],
        retention: RetentionPolicy.Workqueue,
        // The planner has long since sent anything older again.
        max_age: nanos(3_600_000),
        // Managed NATS insists on a size. A full stream drops its oldest orders, which are sent again too.
        max_bytes: 256 * 1024 * 1024,
      }),
    );
  }

  private async ensureConsumer(subject: string): Promise<Consumer> {
    await this.ensureStream();
    const name = subject.slice(QUEUE_PREFIX.length);
    const { consumers } = await jetstreamManager(this.connection, { checkAPI: false });
    await consumers.info(STREAM, name).catch(() =>
      consumers.add(STREAM, {
        durable_name: name,
        filter_subject: subject,
        ack_policy: AckPolicy.Explicit,
        ack_wait: nanos(LEASE_MS),
        max_deliver: MAX_DELIVERIES,
        max_ack_pending: -1,
      }),
    );
    return this.client.consumers.get(STREAM, name);
  }
}

import { CairnError, messageOf } from '#engine/contracts';
import type { NatsAccess } from './nats-access.js';

/** Connects once, where the wire would go on trying, and says what answered. */
export async function checkNats(access: NatsAccess): Promise<string> {
  const [{ connect }, { natsOptions }] = await Promise.all([
    import('@nats-io/transport-node'),
    import('./nats-options.js'),
  ]);
  const connection = await connect({ ...natsOptions(access), timeout: 5000, reconnect: false }).catch(
    (cause: unknown) => {
      const detail = `NATS cannot be reached (${messageOf(cause)}). Check CAIRN_NATS_URL.`;
      throw new CairnError('service_unavailable', detail, { cause });
    },
  );
  const { version = '', jetstream } = connection.info ?? {};
  await connection.close();
  if (jetstream) return `NATS ${version} answers, with JetStream.`;
  throw new CairnError('service_unavailable', 'NATS runs without JetStream. Start it with --jetstream.');
}

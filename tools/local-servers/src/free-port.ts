import { randomInt } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:net';

/** Below the ports that systems hand out by themselves, to listeners and to outgoing connections. */
const [FIRST_PORT, LAST_PORT] = [20_000, 32_000];

/**
 * A TCP port on loopback that no other caller gets while this process lives, however late or often a
 * server binds it. Holding the UDP port of the same number is what tells other processes so.
 */
export async function freePort(port = randomInt(FIRST_PORT, LAST_PORT)): Promise<number> {
  const claim = createSocket('udp4').unref();
  try {
    await once(claim.bind(port, '127.0.0.1'), 'listening');
    const server = createServer().listen(port, '127.0.0.1');
    await once(server, 'listening');
    await once(server.close(), 'close');
    return port;
  } catch (error) {
    claim.close();
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    return freePort();
  }
}

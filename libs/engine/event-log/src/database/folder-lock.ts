import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { realpath, rm } from 'node:fs/promises';
import { connect, createServer, type Server } from 'node:net';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { CairnError } from '#engine/contracts';

const MAX_SOCKET_PATH_BYTES = 100;

/**
 * Keeps a second process out of a data folder, since two would corrupt it without a word. The lock is a
 * listening socket: the system ends it the moment its process dies, and keeps it while that only sleeps.
 */
export async function lockFolder(dir: string): Promise<() => Promise<void>> {
  const address = socketAddress(await realpath(dir));
  // Two processes that both find a dead socket must not both replace it.
  const retries = { retries: 100, minTimeout: 50, maxTimeout: 100 };
  const endTurn = await lock(dir, { lockfilePath: join(dir, 'taking.lock'), stale: 5000, retries });
  let server: Server;
  try {
    if (await answers(address)) {
      throw new CairnError(
        'data_dir_in_use',
        `Another Cairn process is using the data folder ${dir}. Stop it, or set CAIRN_DATA_DIR to another folder.`,
      );
    }
    if (process.platform !== 'win32') await rm(address, { force: true });
    server = createServer((socket) => socket.destroy()).listen(address);
    await once(server.unref(), 'listening');
  } finally {
    await endTurn();
  }
  return async () => {
    await once(server.close(), 'close');
  };
}

function socketAddress(dir: string): string {
  const name = `cairn-${createHash('sha256').update(dir).digest('hex').slice(0, 24)}`;
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`;
  const inFolder = join(dir, 'lock.sock');
  return Buffer.byteLength(inFolder) <= MAX_SOCKET_PATH_BYTES ? inFolder : `/tmp/${name}.sock`;
}

function answers(address: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(address, () => {
      socket.destroy();
      resolve(true);
    });
    // Any other error, such as a full backlog or a lack of rights, means that someone is there.
    socket.on('error', ({ code }: NodeJS.ErrnoException) =>
      resolve(code !== 'ENOENT' && code !== 'ECONNREFUSED'),
    );
  });
}

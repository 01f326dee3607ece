import { mkdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { obtain, type Software } from './obtain.js';
import { freePort } from './free-port.js';
import { launch, type LocalServer, type ServerOptions } from './server-process.js';

const pgbouncer: Software = {
  program: 'pgbouncer',
  companions: [],
  packageName: 'pgbouncer',
  dirsUnder: (root) =>
    ['usr/sbin', 'usr/bin', 'usr/local/bin', 'opt/homebrew/bin'].map((dir) => join(root, dir)),
};

/** PgBouncer on loopback, before the database at `postgresUrl`. `config` adds lines to its own section. */
export async function startPgBouncer(
  options: ServerOptions & { postgresUrl: string; config: string },
): Promise<LocalServer> {
  const dir = resolve(options.dir);
  const { path, env } = await obtain(pgbouncer, options.cacheDir);
  await mkdir(dir, { recursive: true });
  const url = new URL(options.postgresUrl);
  const port = options.port ?? (await freePort());
  const [configPath, usersPath] = [join(dir, 'pgbouncer.ini'), join(dir, 'users.txt')];
  await writeFile(usersPath, `"${url.username}" "${url.password}"\n`, { mode: 0o600 });
  const lines = [
    '[databases]',
    `* = host=${url.hostname} port=${url.port}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = scram-sha-256',
    `auth_file = ${usersPath}`,
    // It refuses to run as root, and changes user once it has read its files.
    ...(process.getuid?.() === 0 ? ['user = nobody'] : []),
    options.config,
  ];
  await writeFile(configPath, `${lines.join('\n')}\n`);
  const control = await launch({
    name: 'PgBouncer',
    program: path,
    args: [configPath],
    env,
    logPath: join(dir, 'pgbouncer.log'),
    readyLine: 'process up',
    crashSignal: 'SIGKILL',
  });
  url.host = `127.0.0.1:${port}`;
  return { url: url.href, port, ...control };
}

import { mkdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { obtain, type Software } from './obtain.js';
import { run } from './programs.js';
import { freePort } from './free-port.js';
import { launch, type LocalServer, type ServerOptions } from './server-process.js';

const nats: Software = {
  program: 'nats-server',
  companions: [],
  packageName: 'nats-server',
  dirsUnder: (root) =>
    ['usr/sbin', 'usr/bin', 'usr/local/bin', 'opt/homebrew/bin'].map((dir) => join(root, dir)),
};

/** A NATS server with JetStream on loopback. `config` adds lines to its configuration file. */
export async function startNats(options: ServerOptions & { config?: string }): Promise<LocalServer> {
  const dir = resolve(options.dir);
  const { path, env } = await obtain(nats, options.cacheDir);
  await mkdir(dir, { recursive: true });

  // Servers before 2.10 refuse the setting, and sync every two minutes.
  const { stdout: version } = await run(path, ['--version'], { env });
  const configPath = join(dir, 'nats.conf');
  const jetstream = /v2\.\d\./.test(version) ? 'jetstream {}' : 'jetstream { sync_interval: always }';
  await writeFile(configPath, `${jetstream}\n${options.config ?? ''}\n`);

  const port = options.port ?? (await freePort());
  const control = await launch({
    name: 'NATS',
    program: path,
    args: ['--config', configPath, '--store_dir', dir, '--addr', '127.0.0.1', '--port', String(port)],
    env,
    logPath: join(dir, 'nats.log'),
    readyLine: 'Server is ready',
    crashSignal: 'SIGKILL',
  });
  return { url: `nats://127.0.0.1:${port}`, port, ...control };
}

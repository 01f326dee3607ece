import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { chmod, chown, mkdir, open, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { CairnError } from '#engine/contracts';
import { obtain, type Program, type Software } from './obtain.js';
import { run, versionsIn } from './programs.js';
import { freePort } from './free-port.js';
import { launch, type LocalServer, type ServerOptions } from './server-process.js';

const postgres: Software = {
  program: 'postgres',
  companions: ['initdb'],
  packageName: 'postgresql',
  dirsUnder: (root) =>
    [
      ...versionsIn(join(root, 'usr/lib/postgresql'), /^\d/),
      ...versionsIn(join(root, 'usr'), /^pgsql-/),
      ...versionsIn(join(root, 'opt/homebrew/opt'), /^postgresql/),
      ...versionsIn(join(root, 'usr/local/opt'), /^postgresql/),
    ].map((dir) => join(dir, 'bin')),
};

interface Account {
  uid: number;
  gid: number;
}

interface Cluster {
  dir: string;
  /** The same folder, by the path that Postgres can reach. */
  seenAs: string;
  dirDescriptor: number;
  account: Account | undefined;
  program: Program;
}

/** Postgres on loopback, with its usual durability. The URL is the superuser's. */
export async function startPostgres(options: ServerOptions): Promise<LocalServer> {
  const account = await unprivilegedAccount();
  const cacheIsClosed = account && options.cacheDir !== undefined && !openToOthers(resolve(options.cacheDir));
  const program = await obtain(postgres, cacheIsClosed ? '/var/cache/cairn' : options.cacheDir);
  const dir = resolve(options.dir);
  await mkdir(dir, { recursive: true });
  if (account) await chmod(dir, statSync(dir).mode | 0o001);

  // Root's folders are often closed to other accounts. Postgres gets its own by descriptor, so that none
  // above it has to be opened.
  const handle = await open(dir, 'r');
  const seenAs = account && process.platform === 'linux' && !openToOthers(dir) ? '/proc/self/fd/3' : dir;
  try {
    if (!existsSync(join(dir, 'data')))
      await initialise({ dir, seenAs, dirDescriptor: handle.fd, account, program });
    const password = await readFile(join(dir, 'password'), 'utf8');
    const port = options.port ?? (await freePort());
    const settings = [
      'listen_addresses=127.0.0.1',
      `port=${port}`,
      'unix_socket_directories=',
      'max_connections=300',
    ];
    const control = await launch({
      name: 'Postgres',
      program: program.path,
      args: ['-D', join(seenAs, 'data'), ...settings.flatMap((setting) => ['-c', setting])],
      env: program.env,
      ...account,
      inherit: [handle.fd],
      logPath: join(dir, 'postgres.log'),
      readyLine: 'ready to accept connections',
      // Ends every backend at once with no checkpoint. SIGKILL would leave them holding the shared memory.
      crashSignal: 'SIGQUIT',
    });
    return { url: `postgres://postgres:${password}@127.0.0.1:${port}/postgres`, port, ...control };
  } finally {
    await handle.close();
  }
}

/** Builds the cluster under another name, so that an interrupted first start leaves nothing half made. */
async function initialise({ dir, seenAs, dirDescriptor, account, program }: Cluster): Promise<void> {
  const draft = join(dir, 'data.new');
  const passwordPath = join(dir, 'password');
  await rm(draft, { recursive: true, force: true });
  await mkdir(draft, { mode: 0o700 });
  // Without a password, every account on the machine would be a superuser.
  await writeFile(passwordPath, randomBytes(16).toString('hex'), { mode: 0o600 });
  if (account) await Promise.all([draft, passwordPath].map((path) => chown(path, account.uid, account.gid)));

  const initdb = spawn(
    join(dirname(program.path), 'initdb'),
    [
      `--pgdata=${join(seenAs, 'data.new')}`,
      `--pwfile=${join(seenAs, 'password')}`,
      '--username=postgres',
      '--auth=scram-sha-256',
      '--encoding=UTF8',
      '--locale=C',
    ],
    { cwd: '/', env: program.env, ...account, stdio: ['ignore', 'ignore', 'pipe', dirDescriptor] },
  );
  const [complaint] = await Promise.all([initdb.stderr && text(initdb.stderr), once(initdb, 'exit')]);
  if (initdb.exitCode !== 0) {
    throw new CairnError(
      'local_server.start_failed',
      `Postgres could not set up ${dir}: ${complaint?.trim() ?? ''}`,
    );
  }
  await rename(draft, join(dir, 'data'));
}

/** Postgres refuses to run as root. Undefined when we are an ordinary user. */
async function unprivilegedAccount(): Promise<Account | undefined> {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = async (flag: string): Promise<number> =>
    Number((await run('id', [flag, 'postgres']).catch(() => run('id', [flag, 'nobody']))).stdout);
  return { uid: await idOf('-u'), gid: await idOf('-g') };
}

function openToOthers(path: string): boolean {
  const passable = !existsSync(path) || (statSync(path).mode & 0o001) !== 0;
  return passable && (dirname(path) === path || openToOthers(dirname(path)));
}

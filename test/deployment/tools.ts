import { execFile, type ExecFileOptions } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { messageOf } from '#engine/contracts';
import { findProgram, pathDirs } from '#tools/local-servers';

export const CHECKOUT = join(import.meta.dirname, '../..');
export const NATS_VERSION = '2.15.3';

const TOOLS = join(CHECKOUT, '.cache/tools');
const PACKAGES = [
  'kubernetes-server=1.34',
  'kubernetes-client=1.34',
  'etcd=3',
  'docker-compose=5',
  'seaweedfs=4',
];

export const tool = (name: string) => join(TOOLS, name === 'nats-server' ? 'nats' : 'conda/bin', name);

/** Resolves to what the program printed, and rejects with all that it complained of. */
export function run(program: string, args: string[], options: ExecFileOptions & { input?: string } = {}) {
  return new Promise<string>((resolve, reject) => {
    const child = execFile(
      program,
      args,
      { maxBuffer: 2 ** 26, ...options, encoding: 'utf8' },
      (error, stdout) =>
        error ? reject(new Error(`${error.message}${stdout.slice(-2000)}`)) : resolve(stdout),
    );
    child.stdin?.on('error', () => undefined).end(options.input);
  });
}

/** Fetches the programs into `.cache/`, once, and puts the current NATS server first on the PATH. */
export async function fetchTools() {
  if (process.platform !== 'linux') throw new Error('The deployment checks run on Linux only.');
  await Promise.all([fromCondaForge('conda', PACKAGES), buildNats()]);
  process.env.PATH = [join(TOOLS, 'nats'), process.env.PATH].join(delimiter);
}

function fromCondaForge(name: string, packages: string[]) {
  return once(name, packages.join(' '), (dir) => {
    const conda = ['micromamba', 'mamba', 'conda'].map((it) => findProgram(it, pathDirs())).find(Boolean);
    if (!conda) throw new Error('none of micromamba, mamba and conda is on the PATH. Install one of them.');
    return run(conda, ['create', '-y', '-p', dir, '--override-channels', '-c', 'conda-forge', ...packages]);
  });
}

/** conda-forge has no NATS server, and Debian's is years old. */
function buildNats() {
  const module = `github.com/nats-io/nats-server/v2@v${NATS_VERSION}`;
  return once('nats', module, async (dir) => {
    const installed = findProgram('go', pathDirs());
    if (!installed) await fromCondaForge('go', ['go-nocgo']);
    const env = { ...process.env, GOBIN: dir, CGO_ENABLED: '0' };
    await run('nice', [installed ?? join(TOOLS, 'go/bin/go'), 'install', module], { env });
  });
}

async function once(name: string, wanted: string, fetch: (dir: string) => Promise<unknown>) {
  const dir = join(TOOLS, name);
  // Written last, so that an interrupted download is never taken for a whole one.
  const marker = join(dir, '.fetched');
  if (existsSync(marker) && readFileSync(marker, 'utf8') === wanted) return;
  console.log(`Fetching ${wanted} (once)…`);
  rmSync(dir, { recursive: true, force: true });
  try {
    await fetch(dir);
  } catch (error) {
    throw new Error(`The deployment checks cannot fetch ${wanted}: ${messageOf(error)}`, { cause: error });
  }
  writeFileSync(marker, wanted);
}

// Brings a checkout up to date. It runs before anything is installed, so it uses Node alone.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Runs a program from the checkout, and ends this process if it fails. */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options });
  if (error) console.error(`${program} could not be run: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** TypeScript 7 compiles. The `typescript` package is version 6, whose API the linter and Nx need. */
export const tsc = (...args) => run(process.execPath, ['node_modules/typescript-native/bin/tsc', ...args]);

/** Standard output belongs to the command that follows, which may be printing JSON. */
const quietly = { stdio: ['ignore', process.stderr, process.stderr] };

export function setUp() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`Cairn needs Node 20.19 or newer; this is ${process.versions.node}.`);
    process.exit(1);
  }
  whenChanged('node_modules/.cairn-installed', readFileSync(join(root, 'package-lock.json')), install);
  buildWhenChanged();
}

export function buildWhenChanged() {
  whenChanged('dist/.cairn-built', sourceListing(), build);
}

function install() {
  console.error('Installing packages (once)…');
  // No package here needs its install script, and some of those download or compile.
  // `npm install --global .` hands its flag down to here.
  const args = ['ci', '--include=dev', '--ignore-scripts', '--global=false', '--loglevel=error'];
  const npm = process.env.npm_execpath;
  if (npm?.endsWith('npm-cli.js')) run(process.execPath, [npm, ...args], quietly);
  else run('npm', args, { ...quietly, shell: process.platform === 'win32' });
}

function build() {
  console.error('Building…');
  run(process.execPath, ['scripts/build/index.js'], quietly);
}

function whenChanged(stampPath, inputs, work) {
  const stamp = join(root, stampPath);
  const digest = createHash('sha256').update(inputs).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  rmSync(stamp, { force: true });
  work();
  writeFileSync(stamp, digest);
}

function sourceListing() {
  const sources = ['apps', 'libs', 'tools/local-servers']
    .flatMap((dir) => readdirSync(join(root, dir), { recursive: true }).map((file) => join(dir, file)))
    .filter((file) => /\.(tsx?|css|html|svg)$|vite\.config\.js$/.test(file) && !file.endsWith('.spec.ts'));
  const builders = readdirSync(join(root, 'scripts/build')).map((file) => `scripts/build/${file}`);
  return [...sources, ...builders, 'package-lock.json', 'tsconfig.base.json', 'tsconfig.build.json']
    .map((file) => `${file} ${statSync(join(root, file)).mtimeMs}`)
    .join('\n');
}

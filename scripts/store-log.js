// Writes this release's stored log, which every later release must open and finish. Run it for each
// release, and never change the file of one that has been published.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CairnClient } from '#client';
import { freePort } from '#local-servers';
import { root, run } from './set-up.js';

const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const cli = join(root, 'dist/apps/cli/src/main.js');
const home = mkdtempSync(join(tmpdir(), 'cairn-stored-log-'));
const env = {
  HOME: home,
  CAIRN_DATA_DIR: join(home, 'data'),
  CAIRN_PORT: String(await freePort()),
  CAIRN_LOG_LEVEL: 'warn',
  // The longest that a job may wait: ten years.
  CAIRN_WAIT_LIMIT_SECONDS: String(3650 * 86_400),
};
const client = new CairnClient({ url: `http://127.0.0.1:${env.CAIRN_PORT}`, patienceMs: 120_000 });

async function leave(left, status, request, wait = 120) {
  const job = await client.generate({ ...request, metadata: { left } }, { wait, idempotencyKey: left });
  if (job.status !== status) throw new Error(`The "${left}" job is ${job.status}, not ${status}.`);
  return job;
}

const server = fork(cli, ['serve'], { env });
try {
  await leave('asking', 'AWAITING_CLARIFICATION', { message: 'make me something' });
  await leave('presenting', 'AWAITING_CONFIRMATION', { message: 'a minimalist fox sticker in orange' });
  await client.stop(await leave('stopped', 'AWAITING_CLARIFICATION', { message: 'a design' }));
  await leave('working', 'PLANNING', { message: 'a minimalist whale sticker in teal' }, 0);
} finally {
  server.kill('SIGKILL');
  await once(server, 'exit');
}

const target = join(root, `test/operations/stored-logs/${version}.jsonl.gz`);
run(process.execPath, [cli, 'export', join(home, 'export')], { env });
copyFileSync(join(home, 'export'), target);
rmSync(home, { recursive: true });
console.log(`Wrote ${target}.`);

import { createHash } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { Settings } from '#engine/runtime';

const record = z.object({ url: z.string(), pid: z.int() });

/** One record for each database, so that a command never talks to a server that keeps its jobs elsewhere. */
function recordPath({ dataDir, databaseUrl }: Settings): string {
  const store =
    databaseUrl === undefined
      ? ''
      : `-${createHash('sha256').update(databaseUrl).digest('hex').slice(0, 12)}`;
  return join(dataDir, `server${store}.json`);
}

/** Leaves the server's address where commands on this machine will look for it. */
export async function announceServer(settings: Settings, url: string | undefined): Promise<void> {
  if (url === undefined) return;
  const path = recordPath(settings);
  try {
    await mkdir(settings.dataDir, { recursive: true, mode: 0o700 });
    await writeFile(`${path}.${process.pid}`, JSON.stringify({ url, pid: process.pid }));
    await rename(`${path}.${process.pid}`, path);
  } catch {
    // A server on Postgres needs no data folder, and commands can still reach it by CAIRN_URL.
  }
}

/** The address of the server that uses this data folder or the configured port, if it is running. */
export async function findServer(settings: Settings): Promise<string | undefined> {
  const { host, port, env } = settings;
  const candidates = [
    await recordedUrl(settings),
    env.CAIRN_PORT && port > 0 ? `http://${host}:${port}` : undefined,
  ];
  for (const url of candidates) if (url !== undefined && (await isLive(url))) return url;
  return undefined;
}

async function recordedUrl(settings: Settings): Promise<string | undefined> {
  try {
    const { url, pid } = record.parse(JSON.parse(await readFile(recordPath(settings), 'utf8')));
    process.kill(pid, 0);
    return url;
  } catch {
    return undefined;
  }
}

async function isLive(url: string): Promise<boolean> {
  try {
    const response = await fetch(`${url}/health/live`, { signal: AbortSignal.timeout(3000) });
    return z.object({ status: z.literal('live') }).safeParse(await response.json()).success;
  } catch {
    return false;
  }
}

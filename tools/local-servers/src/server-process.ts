import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, fstatSync, openSync, readFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { CairnError, messageOf } from '#engine/contracts';

export interface ServerOptions {
  /** The server's own folder. Starting again on it keeps the data. */
  dir: string;
  /** A free one by default. */
  port?: number;
  /** Where to unpack the program when the machine lacks it. Without this, a missing program is an error. */
  cacheDir?: string;
}

export interface LocalServer {
  url: string;
  port: number;
  /** An orderly shutdown. */
  stop: () => Promise<void>;
  /** A crash: the next start has to recover. */
  kill: () => Promise<void>;
}

interface Launch extends Pick<SpawnOptions, 'env' | 'uid' | 'gid'> {
  name: string;
  program: string;
  args: string[];
  logPath: string;
  readyLine: string;
  crashSignal: NodeJS.Signals;
  /** Open descriptors for the server, numbered from 3. */
  inherit?: number[];
}

const START_LIMIT_MS = 120_000;
const STOP_LIMIT_MS = 30_000;

/** Starts a server that shuts down on SIGINT, and waits until its log says that it is ready. */
export async function launch(server: Launch): Promise<Pick<LocalServer, 'stop' | 'kill'>> {
  const log = openSync(server.logPath, 'a', 0o600);
  const logStart = fstatSync(log).size;
  // Detached, so that Ctrl-C reaches the parent alone and it can stop its clients first.
  const child = spawn(server.program, server.args, {
    cwd: '/',
    env: server.env,
    uid: server.uid,
    gid: server.gid,
    detached: true,
    stdio: ['ignore', log, log, ...(server.inherit ?? [])],
  });
  closeSync(log);
  const failure = (reason: string): CairnError =>
    new CairnError('local_server.start_failed', `${server.name} did not start: ${reason}`);
  await once(child, 'spawn').catch((error: unknown) => Promise.reject(failure(messageOf(error))));

  const exited = once(child, 'exit').then(stopWithParent(Number(child.pid)));
  const running = (): boolean => child.exitCode === null && child.signalCode === null;
  const end = async (signal: NodeJS.Signals): Promise<void> => {
    child.kill(signal);
    const force = setTimeout(() => child.kill('SIGKILL'), STOP_LIMIT_MS);
    await exited;
    clearTimeout(force);
  };

  const written = (): string => readFileSync(server.logPath).subarray(logStart).toString();
  const deadline = Date.now() + START_LIMIT_MS;
  while (!written().includes(server.readyLine)) {
    if (!running() || Date.now() > deadline) {
      await end(server.crashSignal);
      throw failure(`${server.logPath} ends with\n${written().trim().slice(-1500)}`);
    }
    await sleep(25);
  }
  child.unref();
  return { stop: () => end('SIGINT'), kill: () => end(server.crashSignal) };
}

/**
 * Leaves no orphan, however this process ends: a shell waits on a pipe from us, and stops the server if
 * the pipe closes without a word. Returns the function that dismisses it.
 */
function stopWithParent(pid: number): () => void {
  const watcher = spawn('/bin/sh', ['-c', 'read -r word || kill -INT "$0"', String(pid)], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  watcher.unref();
  watcher.stdin.on('error', () => undefined);
  if (watcher.stdin instanceof Socket) watcher.stdin.unref();
  return () => watcher.stdin.end('done\n');
}

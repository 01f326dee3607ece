import { spawn, type ChildProcess } from 'node:child_process';

export interface ProgramRun {
  command: string;
  args: string[];
  input: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
}

export interface ProgramEnd {
  /** The exit code, or the name of the signal that ended it. */
  exit: number | string;
  stdout: string;
  stderr: string;
  overflowed: boolean;
}

export const MAX_OUTPUT_BYTES = 32 * 1024 * 1024;
const KEPT_STDERR_CHARACTERS = 2000;
/** Between SIGTERM and SIGKILL. */
const GRACE_MS = 2000;

const groupOf = (pid: number): number => (process.platform === 'win32' ? pid : -pid);

function signalGroup(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(groupOf(pid), signal);
  } catch {
    // It has already gone.
  }
}

/**
 * Ends the group when this process ends, even by SIGKILL: a small process waits on a pipe that only we hold.
 * Otherwise the program would run on, and charge, beside its own repeat.
 */
function watchOver(pid: number): ChildProcess {
  const script = `process.stdin.resume().on('close', () => process.kill(${groupOf(pid)}, 'SIGKILL'))`;
  return spawn(process.execPath, ['-e', script], {
    stdio: ['pipe', 'ignore', 'ignore'],
    env: {},
    detached: true,
    windowsHide: true,
  }).on('error', () => signalGroup(pid, 'SIGKILL'));
}

/** Runs a program in a process group of its own, of which nothing outlives the run. Rejects if it cannot start. */
export function runProgram({ command, args, input, cwd, env, signal }: ProgramRun): Promise<ProgramEnd> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const child = spawn(command, args, { cwd, env, detached: process.platform !== 'win32' });
    child.once('error', reject);
    const { pid } = child;
    if (pid === undefined) return;
    const watcher = watchOver(pid);

    let lastResort: NodeJS.Timeout | undefined;
    const end = (): void => {
      signalGroup(pid, 'SIGTERM');
      lastResort ??= setTimeout(() => signalGroup(pid, 'SIGKILL'), GRACE_MS);
    };
    signal.addEventListener('abort', end, { once: true });

    const chunks: Buffer[] = [];
    let [bytes, stderr] = [0, ''];
    child.stdout.on('data', (chunk: Buffer) => {
      if ((bytes += chunk.length) > MAX_OUTPUT_BYTES) end();
      else chunks.push(chunk);
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      stderr = (stderr + text).slice(-KEPT_STDERR_CHARACTERS);
    });
    // A program may leave without reading its input. Its exit code then tells the story.
    child.stdin.on('error', () => undefined).end(input);

    child.once('exit', () => {
      clearTimeout(lastResort);
      signal.removeEventListener('abort', end);
      // What it left running would hold the pipes open.
      signalGroup(pid, 'SIGKILL');
      watcher.kill('SIGKILL');
    });
    child.once('close', (code, endedBy) => {
      const stdout = Buffer.concat(chunks).toString();
      resolve({ exit: code ?? endedBy ?? 'unknown', stdout, stderr, overflowed: bytes > MAX_OUTPUT_BYTES });
    });
  });
}

import type { ChildProcess } from 'node:child_process';
import { readFileSync } from 'node:fs';

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;
export const round = (value: number) => Number(value.toPrecision(3));
export const residentMb = ({ pid }: ChildProcess) =>
  Math.round(Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid!}/status`, 'utf8'))![1]) / 1024);
export const cpuMs = ({ pid }: Pick<ChildProcess, 'pid'>) =>
  readFileSync(`/proc/${pid!}/stat`, 'utf8')
    .split(') ')[1]!
    .split(' ')
    .slice(11, 13)
    .reduce((sum, ticks) => sum + Number(ticks) * 10, 0);

/** Empty once the process has ended. */
export function readProc(path: string) {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}

export const descendantsOf = (pid: number): number[] =>
  (readProc(`${pid}/task/${pid}/children`).match(/\d+/g) ?? [])
    .map(Number)
    .flatMap((it) => [it, ...descendantsOf(it)]);

export async function timed(work: () => Promise<unknown>) {
  const began = performance.now();
  await work();
  return round(performance.now() - began);
}

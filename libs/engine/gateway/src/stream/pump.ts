import type { DeltaFrame, Frame } from '#engine/contracts';
import type { Following } from './feed.js';

/** What may wait in memory for one reader, and how long it may stay that full. */
const MAX_BUFFERED_BYTES = 256 * 1024;
const MAX_STALL_MS = 10_000;

export const KEEP_ALIVE_MS = 20_000;

export interface Outlet {
  /** Calls `flushed` once the frame has left the process. */
  send(frame: Frame | DeltaFrame, flushed?: () => void): void;
  bufferedBytes(): number;
}

/** Sends frames as fast as the reader takes them. False when it stopped reading: it can come back with its cursor. */
export async function pump({ frames, hearDeltas }: Following, outlet: Outlet): Promise<boolean> {
  // A slow reader loses deltas, and keeps room for the frames that it must not lose.
  const stopHearing = hearDeltas?.((delta) => {
    if (outlet.bufferedBytes() <= MAX_BUFFERED_BYTES / 2) outlet.send(delta);
  });
  return sendAll(frames, outlet).finally(stopHearing);
}

async function sendAll(frames: AsyncIterable<Frame>, outlet: Outlet): Promise<boolean> {
  for await (const frame of frames) {
    const flushed = new Promise<true>((resolve) => outlet.send(frame, () => resolve(true)));
    if (outlet.bufferedBytes() <= MAX_BUFFERED_BYTES) continue;
    let timer: NodeJS.Timeout | undefined;
    const stalled = new Promise<false>((resolve) => (timer = setTimeout(() => resolve(false), MAX_STALL_MS)));
    if (!(await Promise.race([flushed, stalled]).finally(() => clearTimeout(timer)))) return false;
  }
  return true;
}

import { ApiError, type CairnClient } from '#client';
import type { DeltaFrame, JobView } from '#engine/contracts';
import {
  cursorAfter,
  withDelta,
  withFrame,
  withHistory,
  withJob,
  type Conversation,
} from './conversation.js';

export interface Follower {
  signal: AbortSignal;
  update: (change: (conversation: Conversation) => Conversation) => void;
  onConnection: (isUp: boolean) => void;
  onStatus: () => void;
}

const RETRY_MS = 1000;
const OVERDUE_MS = 1500;

/** Keeps a conversation current until aborted, through any outage. It throws only when the server refuses. */
export async function follow(client: CairnClient, id: string, follower: Follower): Promise<void> {
  for (;;) {
    try {
      await followOnce(client, id, follower);
    } catch (error) {
      if (follower.signal.aborted) return;
      if (error instanceof ApiError && error.status < 500 && error.status !== 429) throw error;
      follower.onConnection(false);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

async function followOnce(client: CairnClient, id: string, follower: Follower): Promise<void> {
  const { signal, update, onConnection, onStatus } = follower;
  // The client keeps trying for a while before it fails, and the person should hear sooner than that.
  const overdue = setTimeout(() => signal.aborted || onConnection(false), OVERDUE_MS);
  const history = await client.history(id).finally(() => clearTimeout(overdue));
  signal.throwIfAborted();
  update((conversation) => withHistory(conversation, history));

  const snapshots = new Map<string, JobView>(history.jobs.map((job) => [job.job_id, job]));
  const onDelta = (delta: DeltaFrame): void => update((conversation) => withDelta(conversation, delta));
  for await (const frame of client.stream(id, {
    after: cursorAfter(history),
    signal,
    onConnection,
    onDelta,
  })) {
    // Of the checkpoints, only those of calls and retries change a job without another frame to say so.
    if (frame.type === 'checkpoint' && !/^planner_v2\.(call\.|checkpoint\.retrying)/.test(frame.event))
      continue;
    // One snapshot covers every frame up to its cursor, so a burst of frames costs one request.
    const known = snapshots.get(frame.job_id);
    const job = known && known.cursor >= frame.cursor ? known : await client.job(frame.job_id);
    snapshots.set(job.job_id, job);
    update((conversation) => withFrame(withJob(conversation, job), frame));
    if (frame.type === 'status') onStatus();
  }
}

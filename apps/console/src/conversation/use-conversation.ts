import { useEffect, useState, useSyncExternalStore } from 'react';
import type { JobView } from '#engine/contracts';
import { refreshJobs } from '../api/queries.js';
import { client } from '../api/session.js';
import { useAction } from '../ui/use-action.js';
import { NO_CONVERSATION, withJob, type Conversation } from './conversation.js';
import { follow } from './follow.js';

/** Sends one request that moves the job. */
export interface Mover {
  move: (request: () => Promise<JobView>) => void;
  isMoving: boolean;
  error: Error | null;
}

export interface LiveConversation {
  conversation: Conversation;
  isConnected: boolean;
  refusal: unknown;
  mover: Mover;
}

function onSurroundings(onChange: () => void): () => void {
  const events = ['visibilitychange', 'online', 'offline'];
  for (const name of events) addEventListener(name, onChange);
  return () => events.forEach((name) => removeEventListener(name, onChange));
}

export function useConversation(id: string): LiveConversation {
  const [conversation, update] = useState(NO_CONVERSATION);
  const [isConnected, onConnection] = useState(true);
  const [refusal, setRefusal] = useState<unknown>();
  // A browser allows six connections to a server, so a hidden tab gives its own back.
  const isVisible = useSyncExternalStore(onSurroundings, () => !document.hidden);
  // After a change of network the old connection may hang without ever failing.
  const isOnline = useSyncExternalStore(onSurroundings, () => navigator.onLine);

  useEffect(() => {
    if (!isVisible) return undefined;
    const stop = new AbortController();
    follow(client, id, { signal: stop.signal, update, onConnection, onStatus: refreshJobs }).catch(
      setRefusal,
    );
    return () => stop.abort();
  }, [id, isVisible, isOnline]);

  const { run, isPending, error } = useAction(async (request: () => Promise<JobView>) => {
    const job = await request();
    update((before) => withJob(before, job));
  });
  return { conversation, isConnected, refusal, mover: { move: run, isMoving: isPending, error } };
}

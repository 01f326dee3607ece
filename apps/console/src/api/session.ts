import { useSyncExternalStore } from 'react';
import { CairnClient } from '#client';
import { slot } from '../shell/storage.js';

const stored = slot('sessionStorage', 'token');
const listeners = new Set<() => void>();
let token = stored.read();
let needsKey = false;

function setToken(next: string | null): void {
  token = next;
  needsKey = next === null;
  stored.write(next);
  for (const listener of listeners) listener();
}

export const client = new CairnClient({
  url: location.origin,
  patienceMs: 8000,
  async fetch(url, init) {
    const sent = token;
    const headers = new Headers(init?.headers);
    if (sent !== null) headers.set('authorization', `Bearer ${sent}`);
    const response = await fetch(url, { ...init, headers });
    // A late refusal of an earlier token says nothing about this one.
    if (response.status === 401 && sent === token) setToken(null);
    return response;
  },
});

export async function signIn(apiKey: string): Promise<void> {
  setToken((await new CairnClient({ url: location.origin, apiKey, patienceMs: 0 }).token()).token);
}

export const isSignedIn = (): boolean => token !== null;

export const signOut = (): void => setToken(null);

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useNeedsKey = (): boolean => useSyncExternalStore(subscribe, () => needsKey);

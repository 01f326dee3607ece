import { useSyncExternalStore } from 'react';
import { CairnClient } from '#client';
import { forgetDrafts } from '../shell/drafts.js';
import { isFramed } from '../shell/location.js';
import { slot } from '../shell/storage.js';
import { queryClient } from './query-client.js';

/** A shop hands its frame a token at each load, so there none is stored. */
const storedToken = isFramed ? undefined : slot('sessionStorage', 'token');
const lastUser = slot('sessionStorage', 'user');
const listeners = new Set<() => void>();
let token = storedToken?.read() ?? null;
let needsToken = isFramed;

function setToken(next: string | null): void {
  token = next;
  needsToken = next === null;
  storedToken?.write(next);
  for (const listener of listeners) listener();
}

export const signedFetch: typeof fetch = async (url, init) => {
  const sent = token;
  const headers = new Headers(init?.headers);
  if (sent !== null) headers.set('authorization', `Bearer ${sent}`);
  const response = await fetch(url, { ...init, headers });
  // A late refusal of an earlier token says nothing about this one.
  if (response.status === 401 && sent === token) setToken(null);
  return response;
};

export const client = new CairnClient({ url: location.origin, patienceMs: 8000, fetch: signedFetch });

const clientWith = (apiKey: string): CairnClient =>
  new CairnClient({ url: location.origin, apiKey, patienceMs: 0 });

function changeUser(user: string | null): void {
  // The address may name a conversation of the person before.
  if (lastUser.read() !== null) location.replace('#/studio');
  lastUser.write(user);
  forgetDrafts();
}

/** Someone whose token has only expired finds their drafts again. Anyone else finds nothing. */
export async function adoptToken(next: string): Promise<void> {
  const me = await clientWith(next).me();
  if (me.user !== lastUser.read()) changeUser(me.user);
  queryClient.clear();
  queryClient.setQueryData(['me'], me);
  setToken(next);
}

export const signIn = async (apiKey: string): Promise<void> =>
  adoptToken((await clientWith(apiKey).token()).token);

export const isSignedIn = (): boolean => token !== null;

export function signOut(): void {
  setToken(null);
  changeUser(null);
  queryClient.clear();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useNeedsToken = (): boolean => useSyncExternalStore(subscribe, () => needsToken);

import { useState, useSyncExternalStore } from 'react';
import { slot } from './storage.js';

// What a person has typed or picked and not yet sent. It outlives a reload, and not a change of person.

const stored = slot('sessionStorage', 'drafts');
const listeners = new Set<() => void>();
let drafts = JSON.parse(stored.read() ?? '{}') as Record<string, unknown>;

function replace(next: typeof drafts): void {
  drafts = next;
  stored.write(Object.keys(next).length > 0 ? JSON.stringify(next) : null);
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const forgetDrafts = (): void => replace({});

export function useDraft<T>(name: string, empty: T): [T, (next: T | ((before: T) => T)) => void] {
  const [fallback] = useState(empty);
  const read = (): T => (drafts[name] ?? fallback) as T;
  return [
    useSyncExternalStore(subscribe, read),
    (next) => replace({ ...drafts, [name]: next instanceof Function ? next(read()) : next }),
  ];
}

/** Takes a sent text out of its draft. What was typed while it was on its way stays, or moves to the draft `to`. */
export function draftWasSent(name: string, sent: string, to = name): void {
  const { [name]: now, ...others } = drafts;
  const text = typeof now === 'string' ? now : '';
  const rest = text.startsWith(sent) ? text.slice(sent.length).trimStart() : text;
  replace(rest ? { ...others, [to]: rest } : others);
}

import type { EventOf, Inbox } from '#engine/contracts';
import { stepState, type Job } from './job.js';

const KEYS_REMEMBERED = 200;

export const inboxOf = ({ signals }: Job, name: string): Inbox =>
  signals.get(name) ?? { payloads: [], taken: false, keys: [] };

function withInbox(job: Job, name: string, change: (inbox: Inbox) => Partial<Inbox>): Job {
  const inbox = inboxOf(job, name);
  return { ...job, signals: new Map(job.signals).set(name, { ...inbox, ...change(inbox) }) };
}

export const signalReceived = (job: Job, { name, payload, key }: EventOf<'SignalReceived'>): Job =>
  withInbox(job, name, ({ payloads, keys }) => ({
    payloads: [...payloads, payload ?? null],
    keys: key === undefined ? keys : [...keys, key].slice(-KEYS_REMEMBERED),
  }));

export function withSignalTaken(job: Job, { step, output }: EventOf<'StepCompleted'>): Job {
  const { signal } = stepState(job, step);
  return signal === undefined || output.timed_out ? job : withInbox(job, signal, () => ({ taken: true }));
}

/** The next round waits for another signal. */
export const withSignalUsedUp = (job: Job, name: string): Job =>
  withInbox(job, name, ({ payloads, taken }) => ({ payloads: payloads.slice(taken ? 1 : 0), taken: false }));

import type { EventOf, Fields } from '#engine/contracts';
import { extended } from './chain.js';
import { itemPath, newItems, withEnded, withOpened, type Items } from './items.js';
import { costOf, scopePathOf, stepState, withStep, type Call, type Job } from './job.js';

export function eachStarted(job: Job, event: EventOf<'EachStarted'>): Job {
  const { step, given } = event;
  const { items: earlier, round } = stepState(job, step);
  // An answer sent the job back, and changed nothing for the items: those that have ended stand.
  if (earlier?.given === given && earlier.round === round)
    return withStep(job, step, () => ({ activity: { kind: 'each' } }));

  const kept = job.keptItems.filter((each) => (each.round ?? 0) === round);
  const items = newItems(
    event,
    { run: earlier ? earlier.run + 1 : 0, round },
    kept.findLast((each) => each.step === step && each.given === given)?.items ?? [],
  );
  const left = earlier?.open.map((index) => itemPath(step, earlier, index)) ?? [];
  return withStep(left.reduce(withoutItem, job), step, () => ({ activity: { kind: 'each' }, items }));
}

export const itemStarted = (job: Job, { step, index }: EventOf<'ItemStarted'>): Job => ({
  ...withStep(job, step, () => ({ items: withOpened(itemsOf(job, step), index) })),
  itemsStarted: job.itemsStarted + 1,
});

export function itemEnded(job: Job, { type, step, ...item }: EventOf<'ItemEnded'>): Job {
  const items = itemsOf(job, step);
  const path = itemPath(step, items, item.index);
  const output = item.error || item.output !== undefined ? item.output : outputsOfItem(job, path);
  return withStep(withoutItem(job, path), step, () => ({ items: withEnded(items, { ...item, output }) }));
}

export function itemsOf(job: Job, eachPath: string): Items {
  const { items } = stepState(job, eachPath);
  if (!items) throw new Error(`The step "${eachPath}" of the job ${job.id} has no items.`);
  return items;
}

/** By step id. */
export function outputsOfItem(job: Job, path: string): Fields {
  const own = [...job.steps].filter(([step]) => scopePathOf(step) === path);
  return Object.fromEntries(own.map(([step, { output }]) => [step.slice(path.length + 1), output]));
}

/** Forgets an item's steps. A call that is open, or whose outcome is unknown, may still be settled, and stays. */
function withoutItem(job: Job, path: string): Job {
  const isInside = (key: string): boolean => key.startsWith(`${path}/`) || key.startsWith(`${path}#`);
  const outside = <T>(map: ReadonlyMap<string, T>): Map<string, T> =>
    new Map([...map].filter(([key]) => !isInside(key)));
  const isPast = ({ step, outcome }: Call): boolean =>
    isInside(step) && outcome !== null && outcome.kind !== 'unknown';
  const past = job.calls.filter(isPast);
  return {
    ...job,
    steps: outside(job.steps),
    loops: outside(job.loops),
    results: outside(job.results),
    calls: job.calls.filter((call) => !isPast(call)),
    pastCalls: {
      calls: extended(job.pastCalls.calls, past),
      count: job.pastCalls.count + past.length,
      usd: past.reduce((sum, call) => sum + costOf(call), job.pastCalls.usd),
    },
  };
}

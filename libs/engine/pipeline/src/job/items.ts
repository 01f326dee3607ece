import type { EndedItem, EventOf, Fields } from '#engine/contracts';
import { extended, listOf, type Chain } from './chain.js';

/** One run of an `each` step over its list. Only the open items have steps in the job's state. */
export interface Items {
  /** Rises when a loop or a changed input has the list gone over again. It is part of the items' paths. */
  run: number;
  round: number;
  given: string;
  total: number;
  list: readonly unknown[] | null;
  /** The first item that has yet to start, or `total`. */
  next: number;
  open: readonly number[];
  /** The items that a resumed job's parent finished. */
  kept: ReadonlySet<number>;
  ended: Chain<EndedItem>;
  completed: number;
  failed: number;
  bytes: number;
}

export const itemPath = (eachPath: string, { run }: Items, index: number): string =>
  `${eachPath}/${index}${run > 0 ? `~${run}` : ''}`;

/** The path of the innermost item that a step lies in, or the empty string. No step's id starts with a digit. */
export const itemAround = (path: string): string => /^.*\/\d[^/]*/.exec(path)?.[0] ?? '';

/** A path as a job that takes this one up first comes to it. */
export const withoutRuns = (path: string): string => path.replace(/~\d+/g, '');

export function newItems(
  { total, list, given }: EventOf<'EachStarted'>,
  { run, round }: Pick<Items, 'run' | 'round'>,
  kept: readonly EndedItem[],
): Items {
  const none = { next: 0, open: [], ended: null, completed: 0, failed: 0, bytes: 0 };
  const indexes = new Set(kept.map(({ index }) => index));
  const items = kept.reduce<Items>(withEnded, { run, round, given, total, list, kept: indexes, ...none });
  return { ...items, next: firstNotKept(items, 0) };
}

function firstNotKept({ kept }: Items, from: number): number {
  let index = from;
  while (kept.has(index)) index += 1;
  return index;
}

export const withOpened = (items: Items, index: number): Items => ({
  ...items,
  open: [...items.open, index],
  next: firstNotKept(items, index + 1),
});

export const withEnded = (items: Items, item: EndedItem): Items => ({
  ...items,
  open: items.open.filter((index) => index !== item.index),
  ended: extended(items.ended, [item]),
  completed: items.completed + (item.error ? 0 : 1),
  failed: items.failed + (item.error ? 1 : 0),
  bytes: items.bytes + item.bytes,
});

export const endedInOrder = ({ ended }: Items): EndedItem[] =>
  listOf(ended).sort((a, b) => a.index - b.index);

export function outputOfItems(items: Items): Fields {
  const ended = endedInOrder(items);
  return {
    items: ended.map(({ output }) => output ?? null),
    failed: ended.flatMap(({ index, error }) => (error ? { index, ...error } : [])),
  };
}

import { ShieldCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { JobView } from '#engine/contracts';
import { useJobPages } from '../api/queries.js';
import { Empty, Failure, Loading, ShowMore } from '../ui/states.js';
import { holdOf, ReviewCard } from './review-card.js';

/** No card ever moves under the pointer: a decided one stays where it was, and a new one joins at the end. */
export function ReviewQueue(): ReactNode {
  const list = useJobPages({ status: 'AWAITING_REVIEW' });
  const held = list.isFetchedAfterMount ? list.data?.pages.flatMap(({ items }) => items) : undefined;
  const [cards, setCards] = useState<JobView[]>([]);
  const shown = new Set(cards.map(holdOf));
  const arrivals = held?.filter((job) => !shown.has(holdOf(job))) ?? [];
  if (arrivals.length > 0) setCards([...cards, ...arrivals]);
  const open = new Set(held?.map(holdOf));
  return (
    <>
      {cards.map((job) => (
        // With further pages, a hold may only have been pushed off this one.
        <ReviewCard key={holdOf(job)} job={job} isOver={!list.hasNextPage && !open.has(holdOf(job))} />
      ))}
      <Failure error={list.error} onRetry={list.refetch} />
      {!held && !list.error && <Loading what="jobs" />}
      {held?.length === 0 && (
        <Empty icon={<ShieldCheck />} title="Nothing is waiting for you">
          Jobs come here when a safety check is unsure, a paid call has an unknown outcome, or a pipeline asks
          for approval.
        </Empty>
      )}
      <ShowMore list={list} />
    </>
  );
}

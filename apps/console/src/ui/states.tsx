import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import { CircleAlert, LoaderCircle, TriangleAlert } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { messageOf } from '#engine/contracts';
import { isOutage, OUTAGE_RETRY_MS } from '../api/query-client.js';

export function Empty(props: { icon: ReactNode; title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="empty">
      <span className="empty-icon">{props.icon}</span>
      <h2>{props.title}</h2>
      <div className="muted">{props.children}</div>
    </div>
  );
}

export const Spinner = (): ReactNode => <LoaderCircle className="spin" />;

export function Loading({ what }: { what: string }): ReactNode {
  return (
    <p className="loading" role="status">
      <Spinner /> Loading {what}…
    </p>
  );
}

function useHasPassed(error: unknown): boolean {
  const [passed, setPassed] = useState<unknown>();
  useEffect(() => {
    if (!isOutage(error) || passed === error) return undefined;
    const probe = (): Promise<unknown> =>
      fetch('/health/ready').then(
        ({ ok }) => ok && setPassed(error),
        () => undefined,
      );
    const timer = setInterval(() => void probe(), OUTAGE_RETRY_MS);
    return () => clearInterval(timer);
  }, [error, passed]);
  return passed === error;
}

/** Shows nothing while there is no error. */
export function Failure({ error, onRetry }: { error: unknown; onRetry?: () => unknown }): ReactNode {
  const hasPassed = useHasPassed(error);
  if (!error) return null;
  return (
    <div className="notice" data-tone={hasPassed ? 'warn' : 'bad'} role="alert">
      <CircleAlert />
      <p>
        {hasPassed ? 'Cairn was away for a moment, and is back. Please try that again.' : messageOf(error)}
      </p>
      {onRetry && (
        <button type="button" className="button small" onClick={() => void onRetry()}>
          Try again
        </button>
      )}
    </div>
  );
}

export function Caution({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="notice" data-tone="warn">
      <TriangleAlert />
      <p>{children}</p>
    </div>
  );
}

export function ShowMore({ list }: { list: UseInfiniteQueryResult }): ReactNode {
  if (!list.hasNextPage) return null;
  return (
    <button className="button" disabled={list.isFetchingNextPage} onClick={() => void list.fetchNextPage()}>
      Show more
    </button>
  );
}

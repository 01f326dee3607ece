import type { ReactNode } from 'react';
import { useJobs, useMe } from '../api/queries.js';
import './jobs.css';

export function JobTabs({ current }: { current: 'all' | 'held' | 'spend' }): ReactNode {
  const held = useJobs({ status: 'AWAITING_REVIEW' }).data;
  const me = useMe();
  const mark = (tab: typeof current): 'page' | undefined => (tab === current ? 'page' : undefined);
  return (
    <nav className="tabs" aria-label="Lists">
      <a href="#/jobs" aria-current={mark('all')}>
        All jobs
      </a>
      <a href="#/jobs?held" aria-current={mark('held')}>
        Held for review
        {held?.items[0] && (
          <span className="badge" data-tone="warn">
            {held.items.length}
            {held.next_cursor && '+'}
          </span>
        )}
      </a>
      {me?.operator && (
        <a href="#/spend" aria-current={mark('spend')}>
          Spend
        </a>
      )}
    </nav>
  );
}

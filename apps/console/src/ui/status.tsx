import type { ReactNode } from 'react';
import { hasEnded, type JobStatus } from '#engine/contracts';

export type Tone = 'busy' | 'ask' | 'good' | 'warn' | 'bad' | 'plain';

export const STATUSES: Record<JobStatus, { label: string; tone: Tone }> = {
  PLANNING: { label: 'Planning', tone: 'busy' },
  GENERATING: { label: 'Generating', tone: 'busy' },
  AWAITING_CLARIFICATION: { label: 'Needs an answer', tone: 'ask' },
  AWAITING_CONFIRMATION: { label: 'Ready for you', tone: 'ask' },
  AWAITING_SIGNAL: { label: 'Waiting', tone: 'warn' },
  AWAITING_REVIEW: { label: 'Held for review', tone: 'warn' },
  COMPLETED: { label: 'Completed', tone: 'good' },
  REVISED: { label: 'Revised', tone: 'plain' },
  BLOCKED: { label: 'Blocked', tone: 'bad' },
  FAILED: { label: 'Failed', tone: 'bad' },
  CANCELLED: { label: 'Cancelled', tone: 'plain' },
};

export function StatusBadge({ status }: { status: JobStatus }): ReactNode {
  const { label, tone } = STATUSES[status];
  return (
    <span className="badge" data-tone={tone}>
      <span className="dot" />
      {label}
    </span>
  );
}

/** Marks a job that is still open. */
export function StatusDot({ status }: { status: JobStatus }): ReactNode {
  const { label, tone } = STATUSES[status];
  return hasEnded(status) ? null : <span className="dot" data-tone={tone} role="img" aria-label={label} />;
}

import type { ReactNode } from 'react';
import { hasEnded, type JobStatus, type JobView } from '#engine/contracts';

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

/** The status in words. Some statuses cover cases that a person would not call by one name. */
export function standingOf({ status, error, review, result }: JobView): { label: string; tone: Tone } {
  if (error?.code === 'plan_aborted') return { label: 'Aborted', tone: 'plain' };
  if (error?.code === 'declined' || error?.code === 'safety_review')
    return { label: 'Declined', tone: 'bad' };
  if (review?.code === 'approval_required') return { label: 'Awaiting approval', tone: 'warn' };
  if (status === 'AWAITING_CONFIRMATION' && result?.approved === false)
    return { label: 'Needs a look', tone: 'warn' };
  return STATUSES[status];
}

export function StatusBadge({ job }: { job: JobView }): ReactNode {
  const { label, tone } = standingOf(job);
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

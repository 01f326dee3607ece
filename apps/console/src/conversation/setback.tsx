import { CircleAlert, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { JobView } from '#engine/contracts';
import { isFramed } from '../shell/location.js';
import { standingOf } from '../ui/status.js';
import { adviceFor } from './advice.js';

/** Why a job ended early, and what to do next. Nothing for any other job. */
export function Setback({ job, onRetry }: { job: JobView; onRetry: (() => void) | undefined }): ReactNode {
  const advice = adviceFor(job);
  if (!advice) return null;
  // A failure's own words may name the shop's settings.
  const reason = isFramed && job.status === 'FAILED' ? undefined : job.error?.detail;
  return (
    <div className="notice setback" data-tone={standingOf(job).tone} role="alert">
      <CircleAlert />
      <div>
        <h2>{advice.title}</h2>
        {reason && <p>{reason}</p>}
        <p className="muted">{advice.remedy}</p>
      </div>
      {advice.canRetry && onRetry && (
        <button className="button primary" onClick={onRetry}>
          <RotateCw /> Try again
        </button>
      )}
    </div>
  );
}

import type { ReplyToRead } from '#engine/contracts';
import { isResumable, stepsThatAre, type Job } from '#engine/pipeline';

export const hasResult = (job: Job): boolean => job.presented || job.status === 'COMPLETED';

/** Another try could mend it, which it cannot where the request itself was refused. */
export const wasInterrupted = (job: Job): boolean =>
  isResumable(job) && job.error?.code.startsWith('safety') !== true;

export function standingOf(job: Job): ReplyToRead['standing'] {
  if (stepsThatAre(job, 'presenting').length > 0) return 'presenting';
  if (job.status === 'COMPLETED') return 'completed';
  return wasInterrupted(job) ? 'interrupted' : 'closed';
}

/** Whether a result that waits for nothing any more can still be approved, since what followed it came to nothing. */
export const isLastGoodVersion = (version: Job, latest: Job): boolean =>
  version.presented &&
  version.decision === null &&
  (version.status === 'REVISED' || (version.status === 'CANCELLED' && version.error === null)) &&
  isResumable(latest);

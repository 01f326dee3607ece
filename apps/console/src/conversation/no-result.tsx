import { CircleSlash, Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import type { JobView } from '#engine/contracts';
import { Empty } from '../ui/states.js';

/** Why a job that is not working has nothing to show, where no notice above says so. */
export function NoResult({ job: { status, review } }: { job: JobView }): ReactNode {
  if (review) {
    return (
      <Empty icon={<Hourglass />} title="Waiting for an operator">
        {review.detail}
      </Empty>
    );
  }
  if (status !== 'COMPLETED') return null;
  return (
    <Empty icon={<CircleSlash />} title="Done, with no result to show">
      Send a message to go on.
    </Empty>
  );
}

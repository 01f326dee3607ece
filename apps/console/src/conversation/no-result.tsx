import { CircleSlash, Hourglass, ShieldX, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { JobView } from '#engine/contracts';
import { jobLink } from '../shell/location.js';
import { Empty } from '../ui/states.js';

/** Why a job that is not working has nothing to show. */
export function NoResult({ job }: { job: JobView }): ReactNode {
  const inspect = <a href={jobLink(job.job_id)}>Inspect the job</a>;
  // A pipeline may end as BLOCKED because one of its steps broke, which is no verdict on the request.
  const broke = job.todos.some(({ status }) => status === 'failed') && !job.error?.code.startsWith('safety');
  switch (job.status === 'BLOCKED' && broke ? 'FAILED' : job.status) {
    case 'AWAITING_REVIEW':
      return (
        <Empty icon={<Hourglass />} title="Waiting for an operator">
          <p>{job.review?.detail}</p>
          {inspect}
        </Empty>
      );
    case 'BLOCKED':
      return (
        <Empty icon={<ShieldX />} title="This was blocked">
          {job.error?.detail}
        </Empty>
      );
    case 'FAILED':
      return (
        <Empty icon={<TriangleAlert />} title="This did not work">
          <p>{job.error?.detail}</p>
          {inspect}
        </Empty>
      );
    default:
      return (
        <Empty
          icon={<CircleSlash />}
          title={job.status === 'COMPLETED' ? 'Done, with no result to show' : 'Stopped'}
        >
          Send a message to go on.
        </Empty>
      );
  }
}

import type { ReactNode } from 'react';
import type { JobView } from '#engine/contracts';
import { useJobs, useRequest } from '../api/queries.js';
import { JobThumbnail, JobTitle } from '../jobs/job-title.js';
import { StatusDot } from '../ui/status.js';
import { conversationLink, jobLink } from './location.js';

const SHOWN = 12;

/** The latest conversations, each under its newest job. */
export function Recent({ current }: { current: string | undefined }): ReactNode {
  const jobs = useJobs({ limit: 30 }).data?.items ?? [];
  const latest = jobs
    .filter((job) => jobs.find(({ conversation_id: id }) => id === job.conversation_id) === job)
    .slice(0, SHOWN);
  if (latest.length === 0) return null;
  return (
    <nav className="side-list" aria-label="Recent conversations">
      <p className="eyebrow">Recent</p>
      {latest.map((job) => (
        <Entry key={job.conversation_id} job={job} isCurrent={job.conversation_id === current} />
      ))}
    </nav>
  );
}

function Entry({ job, isCurrent }: { job: JobView; isCurrent: boolean }): ReactNode {
  // An operator sees everyone's jobs, but only their own conversations.
  const isForeign = useRequest(job).data?.own === false;
  return (
    <a
      href={isForeign ? jobLink(job.job_id) : conversationLink(job)}
      aria-current={isCurrent ? 'page' : undefined}
    >
      <JobThumbnail job={job} />
      <span className="clipped">
        <JobTitle job={job} />
      </span>
      <StatusDot status={job.status} />
    </a>
  );
}

import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import type { JobView } from '#engine/contracts';
import { useJobPages } from '../api/queries.js';
import { jobLink, useTitle } from '../shell/location.js';
import { formatCost, formatSteps, formatTime, humanise, pairsOf, shortId } from '../ui/format.js';
import { Empty, Failure, Loading, ShowMore } from '../ui/states.js';
import { StatusBadge } from '../ui/status.js';
import { filterIn, JobFilters } from './job-filters.js';
import { JobThumbnail, JobTitle } from './job-title.js';
import { JobTabs } from './job-tabs.js';
import { ReviewQueue } from './review-queue.js';
import './jobs.css';

export function JobList({ query }: { query: URLSearchParams }): ReactNode {
  const isQueue = query.has('held');
  useTitle(isQueue ? 'Held for review' : 'Jobs');
  return (
    <div className="page">
      <h1>Jobs</h1>
      <JobTabs current={isQueue ? 'held' : 'all'} />
      {isQueue ? <ReviewQueue /> : <FoundJobs query={query} />}
    </div>
  );
}

function FoundJobs({ query }: { query: URLSearchParams }): ReactNode {
  const list = useJobPages(filterIn(query));
  const jobs = list.data?.pages.flatMap(({ items }) => items);
  return (
    <>
      <JobFilters query={query} />
      <Failure error={list.error} onRetry={list.refetch} />
      {list.isPending && <Loading what="jobs" />}
      {jobs?.length === 0 && (
        <Empty icon={<Inbox />} title={query.size > 0 ? 'No job matches' : 'No jobs yet'}>
          {query.size > 0 ? (
            <a href="#/jobs">Clear the filters</a>
          ) : (
            <a href="#/studio">Make a first design</a>
          )}
        </Empty>
      )}
      {jobs?.[0] && <JobTable jobs={jobs} />}
      <ShowMore list={list} />
    </>
  );
}

function JobTable({ jobs }: { jobs: JobView[] }): ReactNode {
  return (
    <div className="card flush">
      <table className="job-table">
        <thead>
          <tr>
            <th>Job</th>
            <th>Status</th>
            <th className="roomy">Steps</th>
            <th className="roomy">Cost</th>
            <th className="roomy">Started</th>
          </tr>
        </thead>
        <tbody>
          {jobs.map((job) => (
            <tr key={job.job_id}>
              <td>
                <a href={jobLink(job.job_id)}>
                  <JobThumbnail job={job} />
                  <strong className="clipped">
                    <JobTitle job={job} />
                  </strong>
                  <small className="clipped">
                    {humanise(job.pipeline)} · <span className="mono">{shortId(job.job_id)}</span>
                    {[job.owner, pairsOf(job)].map((fact) => fact && ` · ${fact}`)}
                  </small>
                </a>
              </td>
              <td>
                <StatusBadge job={job} />
              </td>
              <td className="roomy">{formatSteps(job)}</td>
              <td className="roomy">{formatCost(job.cost_usd)}</td>
              <td className="roomy">{formatTime(job.created_at)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

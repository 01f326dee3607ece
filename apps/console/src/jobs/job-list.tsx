import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { Inbox, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { jobStatus, type JobView } from '#engine/contracts';
import { LIST_REFRESH_MS, useJobs } from '../api/queries.js';
import { client } from '../api/session.js';
import { jobLink, useTitle } from '../shell/location.js';
import { formatCost, formatSteps, formatTime, humanise, shortId } from '../ui/format.js';
import { Empty, Failure, Loading } from '../ui/states.js';
import { StatusBadge } from '../ui/status.js';
import { JobFilters } from './job-filters.js';
import { JobThumbnail, JobTitle } from './job-title.js';
import { ReviewCard } from './review-card.js';
import './jobs.css';

const PAGE_SIZE = 25;

export function JobList({ query }: { query: URLSearchParams }): ReactNode {
  const isQueue = query.has('held');
  useTitle(isQueue ? 'Held for review' : 'Jobs');
  const held = useJobs({ status: 'AWAITING_REVIEW' }).data;
  const [key = '', ...value] = query.get('metadata')?.split('=') ?? [];
  const filter = {
    status: isQueue ? ('AWAITING_REVIEW' as const) : jobStatus.safeParse(query.get('status')).data,
    pipeline: query.get('pipeline') ?? undefined,
    metadata: key ? { [key]: value.join('=') } : {},
  };
  const list = useInfiniteQuery({
    queryKey: ['jobs', 'pages', filter],
    queryFn: ({ pageParam: cursor }) => client.jobs({ ...filter, cursor, limit: PAGE_SIZE }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next_cursor,
    refetchInterval: LIST_REFRESH_MS,
    placeholderData: isQueue ? undefined : keepPreviousData,
  });
  const jobs = list.data?.pages.flatMap(({ items }) => items);
  return (
    <div className="page">
      <h1>Jobs</h1>
      <nav className="tabs" aria-label="Lists">
        <a href="#/jobs" aria-current={isQueue ? undefined : 'page'}>
          All jobs
        </a>
        <a href="#/jobs?held" aria-current={isQueue ? 'page' : undefined}>
          Held for review
          {held?.items[0] && (
            <span className="badge" data-tone="warn">
              {held.items.length}
              {held.next_cursor && '+'}
            </span>
          )}
        </a>
      </nav>
      {isQueue || <JobFilters query={query} />}
      <Failure error={list.error} onRetry={list.refetch} />
      {list.isPending && <Loading what="jobs" />}
      {jobs?.length === 0 && <NoJobs isQueue={isQueue} isFiltered={query.size > 0} />}
      {isQueue && jobs?.map((job) => <ReviewCard key={job.job_id} job={job} />)}
      {!isQueue && jobs?.[0] && <JobTable jobs={jobs} />}
      {list.hasNextPage && (
        <button
          className="button"
          disabled={list.isFetchingNextPage}
          onClick={() => void list.fetchNextPage()}
        >
          Show more
        </button>
      )}
    </div>
  );
}

function NoJobs({ isQueue, isFiltered }: { isQueue: boolean; isFiltered: boolean }): ReactNode {
  if (isQueue) {
    return (
      <Empty icon={<ShieldCheck />} title="Nothing is waiting for you">
        Jobs come here when a safety check is unsure, or when a paid call has an unknown outcome.
      </Empty>
    );
  }
  return (
    <Empty icon={<Inbox />} title={isFiltered ? 'No job matches' : 'No jobs yet'}>
      {isFiltered ? <a href="#/jobs">Clear the filters</a> : <a href="#/studio">Make a first design</a>}
    </Empty>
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
                  </small>
                </a>
              </td>
              <td>
                <StatusBadge status={job.status} />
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

import { useQuery } from '@tanstack/react-query';
import { ArrowLeft, MessagesSquare, SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { hasEnded, isWorking, messageOf, type CheckpointView, type JobView } from '#engine/contracts';
import { LIST_REFRESH_MS, useRequest } from '../api/queries.js';
import { client } from '../api/session.js';
import { conversationLink, jobLink, useTitle } from '../shell/location.js';
import { Facts, Files } from '../ui/data.js';
import { formatCost, formatTime, shortId } from '../ui/format.js';
import { Empty, Failure, Loading } from '../ui/states.js';
import { StatusBadge } from '../ui/status.js';
import { Calls } from './calls.js';
import { Checkpoints } from './checkpoints.js';
import { ForkDialog } from './fork-dialog.js';
import { JobThumbnail, JobTitle } from './job-title.js';
import { ReviewCard } from './review-card.js';
import { Waterfall } from './waterfall.js';
import './jobs.css';

async function checkpointsOf(jobId: string, cursor?: string): Promise<CheckpointView[]> {
  const { items, next_cursor: next } = await client.checkpoints({ job_id: jobId, limit: 1000, cursor });
  return next && items.length > 0 ? [...items, ...(await checkpointsOf(jobId, next))] : items;
}

function refreshMs(job: JobView | undefined): number | false {
  if (!job || (hasEnded(job.status) && job.calls.every(({ outcome }) => outcome !== 'open'))) return false;
  return isWorking(job.status) ? 1000 : LIST_REFRESH_MS;
}

export function JobPage({ id }: { id: string }): ReactNode {
  useTitle(`Job ${shortId(id)}`);

  // Polled, since a conversation's stream is its owner's, and an operator looks at everyone's jobs.
  const { data, error, dataUpdatedAt, refetch } = useQuery({
    queryKey: ['jobs', 'one', id],
    queryFn: async () => ({ job: await client.job(id), checkpoints: await checkpointsOf(id) }),
    refetchInterval: ({ state }) => refreshMs(state.data?.job),
  });
  if (!data && !error) return <Loading what="the job" />;
  if (!data) {
    return (
      <Empty icon={<SearchX />} title="This job cannot be opened">
        <p>{messageOf(error)}</p>
        <a href="#/jobs">See all jobs</a>
      </Empty>
    );
  }
  return <JobDetail {...data} now={dataUpdatedAt} failure={<Failure error={error} onRetry={refetch} />} />;
}

interface DetailProps {
  job: JobView;
  checkpoints: CheckpointView[];
  now: number;
  failure: ReactNode;
}

function JobDetail({ job, checkpoints, now, failure }: DetailProps): ReactNode {
  const [forkStep, setForkStep] = useState<string>();
  const isOwn = useRequest(job).data?.own;
  const canFork = isOwn && !isWorking(job.status) && job.status !== 'AWAITING_REVIEW';
  return (
    <div className="page">
      <a className="back" href="#/jobs">
        <ArrowLeft /> All jobs
      </a>
      <div className="job-heading">
        <JobThumbnail job={job} />
        <h1 className="clipped">
          <JobTitle job={job} />
        </h1>
        <div className="row spread">
          <span role="status" aria-label="Status">
            <StatusBadge status={job.status} />
          </span>
          {isOwn && (
            <a className="button small" href={conversationLink(job)}>
              <MessagesSquare /> Open the conversation
            </a>
          )}
        </div>
      </div>
      {failure}
      <Failure error={job.error?.detail} />
      {job.review && <ReviewCard job={job} />}
      <div className="card">
        <JobFacts job={job} />
      </div>
      <Waterfall job={job} checkpoints={checkpoints} now={now} onFork={canFork ? setForkStep : undefined} />
      <Calls calls={job.calls} />
      {job.result?.artifacts[0] && (
        <section className="stack">
          <h2>Artifacts</h2>
          <Files artifacts={job.result.artifacts} />
        </section>
      )}
      <Checkpoints checkpoints={checkpoints} />
      {forkStep && <ForkDialog job={job} step={forkStep} onClose={() => setForkStep(undefined)} />}
    </div>
  );
}

function JobFacts({ job }: { job: JobView }): ReactNode {
  const { parent_job_id: parent, metadata } = job;
  const pairs = Object.entries(metadata).map(([key, value]) => `${key}=${String(value)}`);
  return (
    <Facts
      facts={{
        Pipeline: `${job.pipeline} / ${job.method}`,
        Started: formatTime(job.created_at),
        Cost: formatCost(job.cost_usd),
        Parent: parent && <a href={jobLink(parent)}>{shortId(parent)}</a>,
        Metadata: pairs.join(', ') || null,
        Id: <span className="mono">{job.job_id}</span>,
      }}
    />
  );
}

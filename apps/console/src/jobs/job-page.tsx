import { useQuery } from '@tanstack/react-query';
import { ArrowLeft, MessagesSquare, SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { hasEnded, isWorking, messageOf, type CheckpointView, type JobView } from '#engine/contracts';
import { LIST_REFRESH_MS, useRequest } from '../api/queries.js';
import { isOutage, OUTAGE_RETRY_MS, queryClient } from '../api/query-client.js';
import { client } from '../api/session.js';
import { Setback } from '../conversation/setback.js';
import { Waiting } from '../conversation/waiting.js';
import { conversationLink, goTo, jobLink, useTitle } from '../shell/location.js';
import { Facts, Files } from '../ui/data.js';
import { formatSpending, formatTime, pairsOf, shortId } from '../ui/format.js';
import { Empty, Failure, Loading } from '../ui/states.js';
import { StatusBadge } from '../ui/status.js';
import { useAction } from '../ui/use-action.js';
import { Calls } from './calls.js';
import { Checkpoints } from './checkpoints.js';
import { ForkDialog } from './fork-dialog.js';
import { JobNotices } from './job-notices.js';
import { JobRequest } from './job-request.js';
import { JobThumbnail, JobTitle } from './job-title.js';
import { holdOf, ReviewCard } from './review-card.js';
import { Waterfall } from './waterfall.js';
import './jobs.css';

/** The checkpoints so far, and where their last page begins. A batch has too many to read again each second. */
interface Trail {
  checkpoints: CheckpointView[];
  lastPage?: { cursor: string; from: number };
}

async function extended(jobId: string, { checkpoints, lastPage }: Trail): Promise<Trail> {
  const page = await client.checkpoints({ job_id: jobId, limit: 1000, cursor: lastPage?.cursor });
  const all = [...checkpoints.slice(0, lastPage?.from ?? 0), ...page.items];
  if (!page.next_cursor || page.items.length === 0) return { checkpoints: all, lastPage };
  return extended(jobId, { checkpoints: all, lastPage: { cursor: page.next_cursor, from: all.length } });
}

function refreshMs(job: JobView | undefined): number | false {
  if (!job || (hasEnded(job.status) && job.calls.every(({ outcome }) => outcome !== 'open'))) return false;
  return isWorking(job.status) ? 1000 : LIST_REFRESH_MS;
}

export function JobPage({ id }: { id: string }): ReactNode {
  useTitle(`Job ${shortId(id)}`);

  // Polled, since a conversation's stream is its owner's, and an operator looks at everyone's jobs.
  const queryKey = ['jobs', 'one', id];
  const { data, error, dataUpdatedAt, refetch } = useQuery({
    queryKey,
    queryFn: async () => ({
      job: await client.job(id),
      ...(await extended(id, queryClient.getQueryData<Trail>(queryKey) ?? { checkpoints: [] })),
    }),
    refetchInterval: ({ state }) => (isOutage(state.error) ? OUTAGE_RETRY_MS : refreshMs(state.data?.job)),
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
  const resume = useAction(async () => goTo(jobLink((await client.resume(job.job_id)).job_id)));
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
            <StatusBadge job={job} />
          </span>
          {isOwn && (
            <a className="button small" href={conversationLink(job)}>
              <MessagesSquare /> Open the conversation
            </a>
          )}
        </div>
      </div>
      {failure}
      <Setback job={job} onRetry={isOwn ? () => resume.run() : undefined} />
      <Failure error={resume.error} />
      <Waiting job={job} />
      <JobNotices job={job} checkpoints={checkpoints} />
      {job.review && <ReviewCard key={holdOf(job)} job={job} />}
      <JobRequest job={job} />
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
  const { parent_job_id: parent, owner = null } = job;
  return (
    <Facts
      facts={{
        User: owner && <a href={`#/jobs?user=${encodeURIComponent(owner)}`}>{owner}</a>,
        Pipeline: `${job.pipeline} / ${job.method}`,
        Started: formatTime(job.created_at),
        Cost: formatSpending(job),
        Parent: parent && <a href={jobLink(parent)}>{shortId(parent)}</a>,
        Metadata: pairsOf(job) || null,
        Id: <span className="mono">{job.job_id}</span>,
      }}
    />
  );
}

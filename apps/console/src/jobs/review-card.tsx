import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { Decision, JobView } from '#engine/contracts';
import { refreshJobs, useMe, useRequest } from '../api/queries.js';
import { client } from '../api/session.js';
import { PlanDocuments } from '../plans/plan-documents.js';
import { jobLink } from '../shell/location.js';
import { Files, Fold } from '../ui/data.js';
import { formatTime, humanise, shortId } from '../ui/format.js';
import { Caution, Failure } from '../ui/states.js';
import { useAction } from '../ui/use-action.js';

export const holdOf = ({ job_id: id, review }: JobView): string => `${id} ${review?.hold_id ?? ''}`;

function wordsFor({ review, calls }: JobView): { yes: string; done: string } {
  if (review?.code === 'approval_required') return { yes: 'Approve', done: 'Approved' };
  const isUnknownCall = calls.some(({ outcome, step }) => outcome === 'unknown' && step === review?.step);
  return { yes: isUnknownCall ? 'Call again, and maybe pay twice' : 'Release', done: 'Released' };
}

/** One hold of a job, for an operator to decide. */
export function ReviewCard({ job, isOver = false }: { job: JobView; isOver?: boolean }): ReactNode {
  const request = useRequest(job);
  const me = useMe();
  const { yes, done } = wordsFor(job);
  const [outcome, setOutcome] = useState<string>();
  const review = useAction(async (decision: Decision) => {
    try {
      await client.review(job, decision);
      setOutcome(decision === 'approve' ? done : 'Declined');
    } finally {
      refreshJobs();
    }
  });
  const over = outcome ?? (isOver && !review.isPending ? 'No longer held' : undefined);
  return (
    <article className="card stack" aria-label={`Held job ${shortId(job.job_id)}`}>
      <small>
        {humanise(job.pipeline)} job <a href={jobLink(job.job_id)}>{shortId(job.job_id)}</a>
        {job.owner && ` of ${job.owner}`}, held at {job.review?.step} on {formatTime(job.updated_at)}
      </small>
      {request.data && (
        <blockquote className="request" dir="auto" tabIndex={0}>
          {request.data.texts.join('\n')}
        </blockquote>
      )}
      {request.data?.reference_image && (
        <Fold summary="Show the uploaded picture">
          <Upload id={request.data.reference_image} />
        </Fold>
      )}
      {job.review?.code === 'approval_required' && <Presented job={job} />}
      <Caution>{job.review?.detail}</Caution>
      <div className="row verdict" aria-live="polite">
        {over && <strong>{over}</strong>}
        {!over && me?.operator === false && <span className="muted">An operator will decide.</span>}
        {!over && me?.operator && (
          // Nothing is decided before it can be read.
          <fieldset className="row" disabled={review.isPending || !request.data}>
            <button className="button primary" onClick={() => review.run('approve')}>
              {yes}
            </button>
            <button className="button" onClick={() => review.run('reject')}>
              Decline
            </button>
          </fieldset>
        )}
      </div>
      <Failure error={review.error ?? request.error} />
    </article>
  );
}

/** With files its height is fixed, so that the cards below do not move as they load. */
function Presented({ job }: { job: JobView }): ReactNode {
  // A batch asks about single rows, whose words the hold itself gives.
  if (!job.result || job.pipeline === 'batch') return null;
  const picture = job.result.artifacts.find(({ media_type: type }) => type.startsWith('image/'));
  return (
    <div className="presented stack" role="group" aria-label="The result" tabIndex={0}>
      {picture ? (
        <img className="upload" src={picture.url} alt={picture.name} />
      ) : (
        <PlanDocuments job={job} />
      )}
      <Files artifacts={job.result.artifacts} />
    </div>
  );
}

function Upload({ id }: { id: string }): ReactNode {
  const { data, error } = useQuery({
    queryKey: ['upload', id],
    queryFn: async () => URL.createObjectURL(new Blob([await client.download(id)])),
    staleTime: Infinity,
    gcTime: Infinity,
  });
  return data ? <img className="upload" src={data} alt="The uploaded picture" /> : <Failure error={error} />;
}

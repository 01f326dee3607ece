import type { ReactNode } from 'react';
import { isWorking, type JobView } from '#engine/contracts';
import type { Conversation } from '../conversation/conversation.js';
import { TodoMark } from '../conversation/todos.js';
import { formatItems, formatSpending, humanise } from '../ui/format.js';
import { documentsOf, PlanDocuments } from './plan-documents.js';

const LIVE_SHOWN = 3;
const LIVE_LENGTH = 2000;

/** A plan in the making: its stages, the model at work in each, and what they have written so far. */
export function StageBoard({ job, writing }: { job: JobView; writing: Conversation['writing'] }): ReactNode {
  const working = isWorking(job.status);
  return (
    <div className="plan">
      <div>
        <p className="eyebrow">
          {humanise(job.pipeline)} {job.cost_usd > 0 && ` · ${formatSpending(job)}`}
        </p>
        <h2>{working ? 'Working on the plan' : 'How far it has come'}</h2>
      </div>
      <ol className="stages" aria-label="Stages">
        {job.todos.map(({ id, description, status, items }) => {
          const call = job.calls.findLast(({ step }) => step === id);
          const live = Object.values(writing).filter(
            (it) => it.job_id === job.job_id && it.step.split('/')[0] === id,
          );
          return (
            <li key={id} className="card" data-status={status}>
              <TodoMark status={status} isWorking={working} />
              <strong>{description}</strong>
              <small className="clipped">
                {humanise(status)}
                {call && ` · ${call.provider}/${call.model}`}
                {items && ` · ${formatItems(items)}`}
              </small>
              {status === 'in_progress' &&
                live.slice(-LIVE_SHOWN).map(({ reply_id: replyId, text }) => (
                  <p key={replyId} className="live" dir="auto">
                    {text.slice(-LIVE_LENGTH)}
                  </p>
                ))}
            </li>
          );
        })}
      </ol>
      {working && <small>You can close this page. The job goes on without it.</small>}
      {documentsOf(job)[0] && <PlanDocuments job={job} />}
    </div>
  );
}

import type { ReactNode } from 'react';
import type { JobView } from '#engine/contracts';
import { TodoMark } from '../conversation/todos.js';
import { formatCost, humanise } from '../ui/format.js';
import { PlanDocuments } from './plan-documents.js';

/** A plan in the making: its stages, the model at work in each, and what they have written so far. */
export function StageBoard({ job }: { job: JobView }): ReactNode {
  return (
    <div className="plan">
      <div>
        <p className="eyebrow">
          {humanise(job.pipeline)} {job.cost_usd > 0 && ` · ${formatCost(job.cost_usd)} so far`}
        </p>
        <h2>Working on the plan</h2>
      </div>
      <ol className="stages" aria-label="Stages">
        {job.todos.map(({ id, description, status }) => {
          const call = job.calls.findLast(({ step }) => step === id);
          return (
            <li key={id} className="card" data-status={status}>
              <TodoMark status={status} isWorking />
              <strong>{description}</strong>
              <small className="clipped">
                {humanise(status)}
                {call && ` · ${call.provider}/${call.model}`}
              </small>
            </li>
          );
        })}
      </ol>
      <small>You can close this page. The job goes on without it.</small>
      {job.result?.artifacts[0] && <PlanDocuments result={job.result} />}
    </div>
  );
}

import { Check, PenLine } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { isWorking } from '#engine/contracts';
import { client } from '../api/session.js';
import type { StageProps } from '../conversation/conversation-page.js';
import { DecisionBar } from '../conversation/decision-bar.js';
import { MESSAGE_BOX_ID } from '../conversation/message-box.js';
import { NoResult } from '../conversation/no-result.js';
import { Files } from '../ui/data.js';
import { Dialog } from '../ui/dialog.js';
import { formatSpending, humanise } from '../ui/format.js';
import { PlanDocuments } from './plan-documents.js';
import { StageBoard } from './stage-board.js';
import './plans.css';

export function PlanStage({ job, mover, versions, shown, writing }: StageProps): ReactNode {
  const [isAborting, setAborting] = useState(false);
  if (job.review || (!shown && job.status === 'COMPLETED')) return <NoResult job={job} />;
  if (isWorking(job.status) || !shown?.result) return <StageBoard job={job} writing={writing} />;

  const { approved, warnings, artifacts } = shown.result;
  const abort = (): void => {
    setAborting(false);
    mover.move(() => client.confirm(shown, 'reject'));
  };
  const edit = (
    <button className="button" onClick={() => document.getElementById(MESSAGE_BOX_ID)?.focus()}>
      <PenLine /> Edit
    </button>
  );
  return (
    <>
      <div className="plan">
        <PlanDocuments key={shown.job_id} job={shown} />
        <Files artifacts={artifacts} />
      </div>
      <DecisionBar
        eyebrow={`Version ${versions.indexOf(shown) + 1} · ${formatSpending(shown)}`}
        title={humanise(shown.pipeline)}
        warnings={[
          ...(approved || shown.error ? [] : ['This plan did not pass every check.']),
          ...warnings.map(({ detail }) => detail),
        ]}
      >
        {shown.status === 'AWAITING_CONFIRMATION' && (
          <fieldset className="row" disabled={mover.isMoving} aria-label="Your decision">
            <button className="button quiet" onClick={() => setAborting(true)}>
              Abort
            </button>
            {edit}
            <button className="button primary" onClick={() => mover.move(() => client.confirm(shown))}>
              <Check /> Approve
            </button>
          </fieldset>
        )}
        {shown === job && job.status === 'COMPLETED' && edit}
      </DecisionBar>
      {isAborting && (
        <Dialog title="Abort this plan?" onClose={() => setAborting(false)}>
          <p className="muted">The job ends, and the plan is not approved. You can still read it here.</p>
          <div className="row end">
            <button className="button" onClick={() => setAborting(false)}>
              Keep it
            </button>
            <button className="button danger" onClick={abort}>
              Abort the plan
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

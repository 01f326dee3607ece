import { Check, PenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { isWorking } from '#engine/contracts';
import { client } from '../api/session.js';
import type { StageProps } from '../conversation/conversation-page.js';
import { MESSAGE_BOX_ID } from '../conversation/message-box.js';
import { NoResult } from '../conversation/no-result.js';
import { Files } from '../ui/data.js';
import { formatCost, humanise } from '../ui/format.js';
import { Caution, Failure } from '../ui/states.js';
import { PlanDocuments } from './plan-documents.js';
import { StageBoard } from './stage-board.js';
import './plans.css';

export function PlanStage({ job, mover, versions, shown }: StageProps): ReactNode {
  if (isWorking(job.status)) return <StageBoard job={job} />;
  if (!shown?.result) return <NoResult job={job} />;

  const { result } = shown;
  const edit = (
    <button className="button" onClick={() => document.getElementById(MESSAGE_BOX_ID)?.focus()}>
      <PenLine /> Edit
    </button>
  );
  return (
    <div className="plan">
      <div className="row spread plan-bar">
        <div>
          <p className="eyebrow">
            Version {versions.indexOf(shown) + 1} · {formatCost(shown.cost_usd)}
          </p>
          <h2>{humanise(shown.pipeline)}</h2>
        </div>
        {shown.status === 'AWAITING_CONFIRMATION' && (
          <fieldset className="row" disabled={mover.isMoving} aria-label="Your decision">
            <button
              className="button quiet"
              onClick={() => mover.move(() => client.confirm(shown, 'reject'))}
            >
              Abort
            </button>
            {edit}
            <button className="button primary" onClick={() => mover.move(() => client.confirm(shown))}>
              <Check /> Approve
            </button>
          </fieldset>
        )}
        {shown === job && job.status === 'COMPLETED' && edit}
      </div>

      <Failure error={shown.error?.detail} />
      {!result.approved && !shown.error && <Caution>This plan did not pass every check.</Caution>}
      {result.warnings.map(({ code, detail }) => (
        <Caution key={code + detail}>{detail}</Caution>
      ))}
      <PlanDocuments key={shown.job_id} result={result} />
      <Files artifacts={result.artifacts} />
    </div>
  );
}

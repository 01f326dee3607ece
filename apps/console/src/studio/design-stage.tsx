import { Check, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { isWorking, type JobView } from '#engine/contracts';
import { client } from '../api/session.js';
import type { StageProps } from '../conversation/conversation-page.js';
import { takesMessages } from '../conversation/conversation.js';
import { DecisionBar } from '../conversation/decision-bar.js';
import { NoResult } from '../conversation/no-result.js';
import { useEditor } from '../editor/use-editor.js';
import { Workbench } from '../editor/workbench.js';
import { Files } from '../ui/data.js';
import { humanise } from '../ui/format.js';
import { Spinner } from '../ui/states.js';
import { DesignDetails } from './design-details.js';
import { designOf, nameOf, viewsOf } from './design-result.js';
import { Showcase } from './showcase.js';
import './studio.css';

export function DesignStage(props: StageProps): ReactNode {
  const { job, mover, versions, shown } = props;
  const editor = useEditor(props);
  const activity = isWorking(job.status) ? activityOf(job) : undefined;
  if (!shown?.result) return activity ? <Showcase activity={activity} /> : <NoResult job={job} />;

  const { artifacts, approved, warnings, safety } = shown.result;
  const design = designOf(shown);
  const prints = artifacts.filter(({ role }) => role === 'print');
  const isWaiting = shown.status === 'AWAITING_CONFIRMATION';
  const isBusy = mover.isMoving || editor.isPending || !takesMessages(job);
  // `confirm` takes only the latest job. A reply may name any version.
  const confirm = (): Promise<JobView> =>
    isWaiting ? client.confirm(shown) : client.message(shown, { message: 'Confirm' });
  return (
    <>
      <div className="design">
        {design && <Workbench {...props} design={design} editor={editor} activity={activity} />}
        {design ? <DesignDetails job={shown} result={design} /> : <Files artifacts={artifacts} />}
      </div>
      <DecisionBar
        eyebrow={`Version ${versions.indexOf(shown) + 1}`}
        title={design ? nameOf(design) : 'Your design'}
        warnings={[
          job.review ? `This is waiting for an operator. ${job.review.detail}` : [],
          approved ? [] : 'This is the best attempt, but it did not pass every check.',
          safety.tags.length > 0 ? `The safety check tagged this: ${safety.tags.join(', ')}.` : [],
          warnings.map(({ detail }) => detail),
        ].flat()}
      >
        {isWaiting && (
          <button
            className="button quiet"
            disabled={isBusy}
            onClick={() => mover.move(() => client.confirm(shown, 'reject'))}
          >
            Discard
          </button>
        )}
        {(isWaiting || (prints.length === 0 && (shown !== job || isBusy))) && (
          <button className="button primary" disabled={isBusy} onClick={() => mover.move(confirm)}>
            {activity ? <Spinner /> : <Check />} Confirm
          </button>
        )}
        {prints.map(({ url, name, download_name }, index) => (
          <a key={name} className="button primary" href={url} download={download_name ?? name}>
            <Download />
            {prints.length > 1 ? (
              <>
                <span className="unseen">Download print file:</span>
                {humanise((design && viewsOf(design)[index]?.label) ?? name)}
              </>
            ) : (
              'Download print file'
            )}
          </a>
        ))}
      </DecisionBar>
    </>
  );
}

function activityOf({ todos }: JobView): string {
  return todos.find(({ status }) => status === 'in_progress')?.description ?? 'Get started';
}

import { Check, Columns3, Download, Sheet } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { BatchOperation } from '#design/contracts';
import { isWorking, type JobView } from '#engine/contracts';
import { client } from '../api/session.js';
import type { StageProps } from '../conversation/conversation-page.js';
import { takesMessages } from '../conversation/conversation.js';
import { DecisionBar } from '../conversation/decision-bar.js';
import { NoResult } from '../conversation/no-result.js';
import { Files } from '../ui/data.js';
import { FileButton } from '../ui/file-button.js';
import { counted, formatItems } from '../ui/format.js';
import { Spinner } from '../ui/states.js';
import { useDrop } from '../ui/use-drop.js';
import { SHEET_TYPES } from './match-dialog.js';
import { RematchDialog } from './rematch-dialog.js';
import { RowDialog } from './row-dialog.js';
import { Rows } from './rows.js';
import { shownBatch, type ShownRow } from './shown-batch.js';
import './batch.css';

export function BatchStage({ job, mover, versions, shown }: StageProps): ReactNode {
  const batch = useMemo(() => shownBatch.safeParse(shown?.result).data, [shown]);
  const [opened, open] = useState<ShownRow>();
  const [isMatching, setMatching] = useState(false);
  const isBusy = mover.isMoving || !takesMessages(job);
  const replaceSheet = (file: File): void => {
    if (!shown) return;
    mover.move(async () =>
      client.operate(shown, [{ op: 'sheet', rows: (await client.upload(file, file.name)).id }]),
    );
  };
  const drop = useDrop(replaceSheet);
  const progress = isWorking(job.status) ? <Progress job={job} /> : null;
  if (!shown?.result || !batch) return progress ?? <NoResult job={job} />;

  const { artifacts, warnings } = shown.result;
  const archive = artifacts.find(({ role }) => role === 'archive');
  const { ok, failed, held } = batch.counts;
  const operate = (operation: BatchOperation): void => {
    open(undefined);
    setMatching(false);
    mover.move(() => client.operate(shown, [operation]));
  };
  return (
    <>
      {progress}
      <div className="stack batch" {...drop}>
        <Rows rows={batch.rows} disabled={isBusy} onOpen={open}>
          <FileButton accept={SHEET_TYPES} onFile={replaceSheet}>
            <Sheet /> Use a corrected sheet
          </FileButton>
          <button className="button small" disabled={isBusy} onClick={() => setMatching(true)}>
            <Columns3 /> Columns
          </button>
        </Rows>
        <Files artifacts={artifacts} />
      </div>
      <DecisionBar
        eyebrow={`Version ${versions.indexOf(shown) + 1}`}
        title={`${ok.toLocaleString()} of ${counted(ok + failed + held, 'row')} ready`}
        warnings={[
          ...(job.review ? [`This is waiting for an operator. ${job.review.detail}`] : []),
          ...warnings.map(({ detail }) => detail),
        ]}
      >
        {shown.status === 'AWAITING_CONFIRMATION' && (
          <button
            className="button primary"
            disabled={isBusy || ok === 0}
            onClick={() => mover.move(() => client.confirm(shown))}
          >
            <Check /> Confirm {counted(ok, 'row')}
          </button>
        )}
        {archive && (
          <a className="button primary" href={archive.url} download={archive.download_name ?? archive.name}>
            <Download /> Download print files
          </a>
        )}
      </DecisionBar>
      {isMatching && <RematchDialog view={batch} onOperate={operate} onClose={() => setMatching(false)} />}
      {opened && (
        <RowDialog row={opened} targets={batch.targets} onOperate={operate} onClose={() => open(undefined)} />
      )}
    </>
  );
}

function Progress({ job: { todos, progress } }: { job: JobView }): ReactNode {
  const { description = 'Get started', items } = todos.find(({ status }) => status === 'in_progress') ?? {};
  return (
    <div className="card stack">
      <p className="row">
        <Spinner /> <strong>{description}</strong> {items && <small>{formatItems(items)}</small>}
      </p>
      <progress value={progress.progress_pct} aria-label="Progress of the batch" />
    </div>
  );
}

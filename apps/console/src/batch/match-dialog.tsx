import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useId, useState, type ReactNode } from 'react';
import type { BatchColumns } from '#design/contracts';
import { refreshJobs } from '../api/queries.js';
import { client } from '../api/session.js';
import { conversationLink, goTo } from '../shell/location.js';
import { Dialog } from '../ui/dialog.js';
import { counted } from '../ui/format.js';
import { Caution, Failure, Loading } from '../ui/states.js';
import { useAction } from '../ui/use-action.js';
import { Columns } from './columns.js';

export const SHEET_TYPES = '.csv,.tsv,.xlsx';

export const isSheet = ({ name }: File): boolean => /\.(csv|tsv|xlsx?|ods)$/i.test(name);

interface Props {
  file: File;
  designId: string;
  designName: string;
  onClose: () => void;
}

/** Shows how a sheet was read, lets its columns be matched to the design's words, and starts the batch. */
export function MatchDialog({ file, designId, designName, onClose }: Props): ReactNode {
  const id = useId();
  const [headerRow, setHeaderRow] = useState<number>();
  const [matched, setMatched] = useState<BatchColumns>();
  const upload = useQuery({
    queryKey: ['sheet', id],
    queryFn: () => client.upload(file, file.name),
    staleTime: Infinity,
    gcTime: 0,
  });
  const request = { pipeline: 'batch', message: `${designName} for ${file.name}` };
  const context = { rows: upload.data?.id, design: designId, header_row: headerRow };
  const reading = useQuery({
    queryKey: ['sheet', id, context],
    queryFn: () => client.preview({ ...request, context }),
    enabled: upload.isSuccess,
    staleTime: Infinity,
    placeholderData: keepPreviousData,
  });
  const { sheet, targets = [], columns: guessed = {} } = reading.data?.batch ?? {};
  const columns = matched ?? guessed;
  const start = useAction(async () => {
    const settled = { header_row: sheet?.header_row, columns };
    goTo(conversationLink(await client.generate({ ...request, context: { ...context, ...settled } })));
    refreshJobs();
  });
  const error = upload.error ?? reading.error;
  return (
    <Dialog wide title="Match the columns" onClose={onClose}>
      {!sheet && !error && <Loading what={file.name} />}
      {sheet && (
        <>
          <p className="muted">
            Each row of {file.name} gets its own copy of the design. Say which words each column replaces.
          </p>
          <Columns sheet={sheet} targets={targets} columns={columns} onChange={setMatched} />
          {reading.data?.warnings.map(({ code, detail }) => (
            <Caution key={code + detail}>{detail}</Caution>
          ))}
        </>
      )}
      <Failure error={error ?? start.error} />
      {(sheet ?? headerRow) !== undefined && (
        <div className="row spread">
          <label className="row heading-row">
            Headings are in row
            <input
              type="number"
              min={0}
              defaultValue={sheet?.header_row}
              onChange={({ target }) => {
                setHeaderRow(target.value === '' ? undefined : target.valueAsNumber);
                setMatched(undefined);
              }}
            />
            <small>0 for none</small>
          </label>
          <button
            className="button primary"
            disabled={!sheet || start.isPending || reading.isFetching || Object.keys(columns).length === 0}
            onClick={() => start.run()}
          >
            Make {counted(sheet?.row_count ?? 0, 'design')}
          </button>
        </div>
      )}
    </Dialog>
  );
}

import { useState, type ReactNode } from 'react';
import type { BatchOperation, SheetView } from '#design/contracts';
import { Dialog } from '../ui/dialog.js';
import { Columns } from './columns.js';

interface Props {
  view: SheetView;
  onOperate: (operation: BatchOperation) => void;
  onClose: () => void;
}

export function RematchDialog({ view, onOperate, onClose }: Props): ReactNode {
  const [columns, setColumns] = useState(view.columns);
  return (
    <Dialog wide title="Match the columns" onClose={onClose}>
      <Columns {...view} columns={columns} onChange={setColumns} />
      <button
        className="button primary"
        disabled={columns === view.columns}
        onClick={() => onOperate({ op: 'columns', columns })}
      >
        Redo the rows
      </button>
    </Dialog>
  );
}

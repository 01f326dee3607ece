import { useState, type ReactNode } from 'react';
import type { BatchOperation, SheetView } from '#design/contracts';
import { Dialog } from '../ui/dialog.js';
import { humanise } from '../ui/format.js';
import { Caution } from '../ui/states.js';
import type { ShownRow } from './shown-batch.js';

interface Props {
  row: ShownRow;
  targets: SheetView['targets'];
  onOperate: (operation: BatchOperation) => void;
  onClose: () => void;
}

export function RowDialog({ row: shown, targets, onOperate, onClose }: Props): ReactNode {
  const { row, preview, warnings } = shown;
  const [texts, setTexts] = useState(shown.texts);
  return (
    <Dialog title={`Row ${row}`} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          onOperate({ op: 'set', row, texts });
        }}
      >
        {preview && <img className="row-preview" src={preview.url} alt="This row’s design" />}
        {warnings.map(({ code, detail }) => (
          <Caution key={code + detail}>{detail}</Caution>
        ))}
        {Object.entries(texts).map(([id, text]) => (
          <label key={id} className="field">
            <span>{humanise(targets.find((target) => target.id === id)?.role ?? id)}</span>
            <input
              dir="auto"
              value={text}
              onChange={({ target }) => setTexts({ ...texts, [id]: target.value })}
            />
          </label>
        ))}
        <div className="row end">
          <button type="button" className="button quiet" onClick={() => onOperate({ op: 'remove', row })}>
            Leave it out
          </button>
          {warnings[0]?.code === 'safety_review' && (
            <button type="button" className="button" onClick={() => onOperate({ op: 'review', row })}>
              Ask an operator
            </button>
          )}
          <button className="button primary" disabled={texts === shown.texts}>
            Redo this row
          </button>
        </div>
      </form>
    </Dialog>
  );
}

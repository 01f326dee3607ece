import { useId, type ReactNode } from 'react';
import type { BatchColumns, SheetView } from '#design/contracts';
import { humanise } from '../ui/format.js';
import { Caution } from '../ui/states.js';
import './batch.css';

interface Props extends Omit<SheetView, 'design_job_id'> {
  onChange: (columns: BatchColumns) => void;
}

/** Which of the design's words each column replaces. */
export function Columns({ sheet, targets, columns, onChange }: Props): ReactNode {
  const id = useId();
  const matched = new Map(Object.entries(columns));
  const match = (header: string, target: string): void =>
    onChange(Object.fromEntries([...new Map(matched).set(header, target)].filter(([, it]) => it)));
  const unfilled = targets.filter(({ id: target, text }) => text && !Object.values(columns).includes(target));
  return (
    <>
      <ul className="columns">
        {sheet.columns.map(({ header, examples }, at) => (
          <li key={header}>
            <label htmlFor={`${id}${at}`} className="clipped">
              <strong>{header}</strong>
            </label>
            <select
              id={`${id}${at}`}
              value={matched.get(header) ?? ''}
              onChange={({ target }) => match(header, target.value)}
            >
              <option value="">Not printed</option>
              {targets.map(({ id: target, role, text }) => (
                <option key={target} value={target}>
                  {text ? `In place of “${text}”` : humanise(role)}
                </option>
              ))}
            </select>
            <small className="clipped">{examples.join(', ')}</small>
          </li>
        ))}
      </ul>
      {unfilled.length > 0 && (
        <Caution>Every row will print {unfilled.map(({ text }) => `“${text}”`).join(', ')}.</Caution>
      )}
    </>
  );
}

import { ImageOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ShownRow } from './shown-batch.js';

const PAGE_SIZE = 48;

const needsLook = ({ status, warnings }: ShownRow): boolean => status !== 'ok' || warnings.length > 0;

const wordsOf = ({ texts }: ShownRow): string => Object.values(texts).filter(Boolean).join(' · ');

interface Props {
  rows: ShownRow[];
  disabled: boolean;
  onOpen: (row: ShownRow) => void;
  /** Stands beside the filters. */
  children: ReactNode;
}

/** The sheet of results. */
export function Rows({ rows, disabled, onOpen, children }: Props): ReactNode {
  const [search, setSearch] = useState('');
  const [isNarrowed, setNarrowed] = useState(false);
  const [limit, setLimit] = useState(PAGE_SIZE);
  const doubtful = rows.filter(needsLook);
  const found = (isNarrowed && doubtful.length > 0 ? doubtful : rows).filter((row) =>
    wordsOf(row).toLowerCase().includes(search.trim().toLowerCase()),
  );
  return (
    <>
      <div className="row">
        <input
          type="search"
          className="search"
          aria-label="Find a row"
          placeholder="Find a name"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        {doubtful.length > 0 && (
          <button className="chip" aria-pressed={isNarrowed} onClick={() => setNarrowed(!isNarrowed)}>
            {doubtful.length} to check
          </button>
        )}
        {children}
      </div>
      {found.length === 0 && <p className="muted">No row has those words.</p>}
      <ul className="rows" aria-label="Rows">
        {found.slice(0, limit).map((row) => (
          <li key={row.row}>
            <button className="tile" disabled={disabled} onClick={() => onOpen(row)}>
              {row.preview ? (
                <img className="thumbnail" src={row.preview.url} alt="" loading="lazy" />
              ) : (
                <span className="thumbnail">
                  <ImageOff />
                </span>
              )}
              <strong className="clipped" dir="auto">
                {wordsOf(row)}
              </strong>
              <small className="row spread">
                Row {row.row}
                {needsLook(row) && (
                  <span className="badge" data-tone={row.status === 'ok' ? 'warn' : 'bad'}>
                    {{ ok: 'Check', failed: 'Failed', held: 'Held' }[row.status]}
                  </span>
                )}
              </small>
            </button>
          </li>
        ))}
      </ul>
      {found.length > limit && (
        <button className="button" onClick={() => setLimit(limit + PAGE_SIZE)}>
          Show more
        </button>
      )}
    </>
  );
}

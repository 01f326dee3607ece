import { useState, type ReactNode } from 'react';
import { severityRank, type CheckpointView } from '#engine/contracts';
import { Fold, Json } from '../ui/data.js';
import { formatDuration } from '../ui/format.js';

const MAX_SHOWN = 500;

export function Checkpoints({ checkpoints }: { checkpoints: CheckpointView[] }): ReactNode {
  const [search, setSearch] = useState('');
  const start = Date.parse(checkpoints[0]?.at ?? '');
  const wanted = search.trim().toLowerCase().replace(/\*$/, '');
  const shown = [...checkpoints.entries()].filter(([, { event, severity, data }]) =>
    [event, severity, data.checkpoint_id].join(' ').toLowerCase().includes(wanted),
  );
  return (
    <section className="stack">
      <div className="row spread">
        <h2>Checkpoints</h2>
        <input
          type="search"
          className="search"
          aria-label="Filter checkpoints"
          placeholder="Filter by name, step or severity"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      </div>
      <div className="card flush checkpoints">
        {shown.length === 0 && <p className="muted">No checkpoint matches.</p>}
        {shown.length > MAX_SHOWN && (
          <p className="muted">
            These are the first {MAX_SHOWN} of {shown.length.toLocaleString()}. Filter to see others.
          </p>
        )}
        {shown.slice(0, MAX_SHOWN).map(([index, { event, at, severity, data }]) => (
          <Fold
            key={index}
            summary={
              <>
                <time dateTime={at} title={at}>
                  +{formatDuration(Date.parse(at) - start)}
                </time>
                <span className="mono clipped">{event}</span>
                {severityRank(severity) > severityRank('info') && (
                  <span className="badge" data-tone={severity === 'warning' ? 'warn' : 'bad'}>
                    {severity}
                  </span>
                )}
                {typeof data.checkpoint_id === 'string' && (
                  <small className="roomy">{data.checkpoint_id}</small>
                )}
              </>
            }
          >
            <Json value={data} />
          </Fold>
        ))}
      </div>
    </section>
  );
}

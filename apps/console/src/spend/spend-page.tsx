import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { PiggyBank } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { spendGroup, type SpendGroup, type SpendReport } from '#engine/contracts';
import { client } from '../api/session.js';
import { JobTabs } from '../jobs/job-tabs.js';
import { useTitle } from '../shell/location.js';
import { counted, formatCost, humanise } from '../ui/format.js';
import { Empty, Failure, Loading } from '../ui/states.js';

export function SpendPage(): ReactNode {
  useTitle('Spend');
  const [by, setBy] = useState<SpendGroup>('day');
  const [span, setSpan] = useState<{ since?: string; until?: string }>({});
  const { data, error, isPending, refetch } = useQuery({
    queryKey: ['spend', by, span],
    queryFn: async () => ({ by, report: await client.spend({ by, ...span }) }),
    placeholderData: keepPreviousData,
  });
  const day = (name: keyof typeof span, label: string): ReactNode => (
    <label className="field">
      <span>{label}</span>
      <input
        type="date"
        value={span[name] ?? data?.report[name] ?? ''}
        onChange={({ target }) => setSpan({ ...span, [name]: target.value || undefined })}
      />
    </label>
  );
  return (
    <div className="page">
      <h1>Jobs</h1>
      <JobTabs current="spend" />
      <div className="filters">
        <label className="field">
          <span>Sum by</span>
          <select value={by} onChange={({ target }) => setBy(spendGroup.parse(target.value))}>
            {spendGroup.options.map((group) => (
              <option key={group} value={group}>
                {humanise(group)}
              </option>
            ))}
          </select>
        </label>
        {day('since', 'First day (UTC)')}
        {day('until', 'Last day (UTC)')}
      </div>
      <Failure error={error} onRetry={refetch} />
      {isPending && <Loading what="the sums" />}
      {data && <Sums {...data} />}
    </div>
  );
}

function Sums({ by, report }: { by: SpendGroup; report: SpendReport }): ReactNode {
  const { items, total_usd: total, rows_left_out: leftOut } = report;
  if (items.length === 0) return <Empty icon={<PiggyBank />} title="Nothing was spent in these days" />;
  return (
    <section className="stack">
      <h2>{formatCost(total)} in all</h2>
      <div className="card flush">
        <table>
          <thead>
            <tr>
              <th>{humanise(by)}</th>
              <th>Calls</th>
              <th>Spent</th>
              <th className="roomy">Share</th>
            </tr>
          </thead>
          <tbody>
            {items.map(({ [by]: name, calls, usd }) => (
              <tr key={name}>
                <td>
                  {name && (by === 'user' || by === 'key') ? (
                    <a href={`#/jobs?user=${encodeURIComponent(name)}`}>{name}</a>
                  ) : (
                    (name ?? 'Not recorded')
                  )}
                </td>
                <td>{calls.toLocaleString()}</td>
                <td>{formatCost(usd)}</td>
                <td className="roomy">
                  <progress value={usd} max={total} aria-label="Share" />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <small>
        A call that is still open stands at its reservation.
        {leftOut > 0 && ` The total includes ${counted(leftOut, 'more row')}.`}
      </small>
    </section>
  );
}

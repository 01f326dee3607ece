import type { ReactNode } from 'react';
import { usePipelines } from '../api/queries.js';
import { goTo } from '../shell/location.js';
import { humanise } from '../ui/format.js';
import { STATUSES } from '../ui/status.js';

/** The filters live in the address, so that a filtered list can be bookmarked. */
export function JobFilters({ query }: { query: URLSearchParams }): ReactNode {
  const pipelines = usePipelines().data ?? [];
  const set = (name: string, value: string): void => {
    const next = new URLSearchParams(query);
    if (value) next.set(name, value);
    else next.delete(name);
    goTo(`#/jobs?${next.toString()}`);
  };
  const choice = (name: string, options: [value: string, label: string][]): ReactNode => (
    <div className="field">
      <label htmlFor={name}>{humanise(name)}</label>
      <select id={name} value={query.get(name) ?? ''} onChange={({ target }) => set(name, target.value)}>
        <option value="">Any</option>
        {options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
  return (
    <form
      className="filters"
      onSubmit={(event) => {
        event.preventDefault();
        set('metadata', event.currentTarget.querySelector('input')?.value.trim() ?? '');
      }}
    >
      {choice(
        'status',
        Object.entries(STATUSES).map(([status, { label }]) => [status, label]),
      )}
      {choice(
        'pipeline',
        pipelines.map(({ name }) => [name, humanise(name)]),
      )}
      <label className="field">
        <span>Metadata</span>
        <input
          key={query.get('metadata')}
          placeholder="order=1042"
          pattern=".+=.*"
          title="A key and its value, such as order=1042"
          defaultValue={query.get('metadata') ?? ''}
        />
      </label>
    </form>
  );
}

import { Search } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { jobStatus, type JobsQuery } from '#engine/contracts';
import { useMe, usePipelines } from '../api/queries.js';
import { goTo } from '../shell/location.js';
import { humanise } from '../ui/format.js';
import { STATUSES } from '../ui/status.js';

/** What the address asks for. `metadata` holds a pair such as `order = 1042`, or else an id. */
export function filterIn(query: URLSearchParams): Partial<JobsQuery> & { metadata: Record<string, string> } {
  const [key = '', ...value] = query.get('metadata')?.split('=') ?? [];
  const isPair = value.length > 0;
  return {
    status: jobStatus.safeParse(query.get('status')).data,
    pipeline: query.get('pipeline') ?? undefined,
    user: query.get('user') ?? undefined,
    id: isPair || !key ? undefined : key,
    metadata: isPair ? { [key.trim()]: value.join('=').trim() } : {},
  };
}

const fieldsIn = (form: HTMLFormElement | null): (HTMLInputElement | HTMLSelectElement)[] => [
  ...(form?.querySelectorAll<HTMLInputElement | HTMLSelectElement>('input, select') ?? []),
];

/** The filters live in the address, so that a filtered list can be bookmarked. Each change applies them all. */
export function JobFilters({ query }: { query: URLSearchParams }): ReactNode {
  const pipelines = usePipelines().data;
  const isOperator = useMe()?.operator;
  const form = useRef<HTMLFormElement>(null);
  const address = query.toString();
  useEffect(() => {
    for (const field of fieldsIn(form.current))
      field.value = new URLSearchParams(address).get(field.name) ?? '';
  }, [address]);

  const apply = (): void => {
    const filled = fieldsIn(form.current).filter(({ value }) => value.trim());
    goTo(`#/jobs?${new URLSearchParams(filled.map(({ name, value }) => [name, value.trim()])).toString()}`);
  };
  const choice = (name: string, options: [value: string, label: string][]): ReactNode => (
    <div className="field">
      <label htmlFor={name}>{humanise(name)}</label>
      <select
        key={options.length}
        id={name}
        name={name}
        defaultValue={query.get(name) ?? ''}
        onChange={apply}
      >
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
      ref={form}
      className="filters"
      onSubmit={(event) => {
        event.preventDefault();
        apply();
      }}
    >
      {choice(
        'status',
        Object.entries(STATUSES).map(([status, { label }]) => [status, label]),
      )}
      {choice('pipeline', pipelines?.map(({ name }) => [name, humanise(name)]) ?? [])}
      <label className="field">
        <span>Metadata or id</span>
        <input name="metadata" placeholder="order=1042" />
      </label>
      {isOperator && (
        <label className="field">
          <span>User</span>
          <input name="user" placeholder="Anyone" defaultValue={query.get('user') ?? ''} />
        </label>
      )}
      <button className="button">
        <Search /> Find
      </button>
    </form>
  );
}

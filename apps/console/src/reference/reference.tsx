import { useQuery } from '@tanstack/react-query';
import { FileJson } from 'lucide-react';
import type { ReactNode } from 'react';
import { client } from '../api/session.js';
import { Frame } from '../shell/frame.js';
import { Failure, Loading } from '../ui/states.js';
import { operationsOf, type ApiDocument } from './openapi.js';
import { OperationView } from './operation-view.js';
import { Properties } from './schema-view.js';
import './reference.css';

/** `/docs`: the gateway's OpenAPI document, to be read. */
export function Reference(): ReactNode {
  const { data, error, isPending, refetch } = useQuery({
    queryKey: ['openapi'],
    queryFn: async () => (await client.openApi()) as unknown as ApiDocument,
    staleTime: Infinity,
  });
  const contents = data && (
    <nav className="side-list" aria-label="On this page">
      <p className="eyebrow">On this page</p>
      {[...data.tags, { name: 'Schemas' }].map(({ name }) => (
        <a key={name} href={`#${name}`}>
          {name}
        </a>
      ))}
    </nav>
  );
  return (
    <Frame section="api" aside={contents}>
      <div className="page reference">
        <div className="row spread">
          <h1>Cairn API</h1>
          <a className="button small" href="/openapi.json">
            <FileJson /> openapi.json
          </a>
        </div>
        <Failure error={error} onRetry={refetch} />
        {isPending && <Loading what="the description" />}
        {data && <Sections api={data} />}
      </div>
    </Frame>
  );
}

function Sections({ api }: { api: ApiDocument }): ReactNode {
  const operations = operationsOf(api);
  return (
    <>
      <p className="muted">
        Version {api.info.version}. {api.info.description} Where the server asks for a key, send it as{' '}
        <code>Authorization: Bearer KEY</code>. Where it does not, leave that line out of the examples.
      </p>
      {api.tags.map(({ name }) => (
        <section key={name} id={name} className="stack">
          <h2>{name}</h2>
          <div className="card flush">
            {operations
              .filter(({ tags }) => tags.includes(name))
              .map((operation) => (
                <OperationView key={operation.operationId} operation={operation} />
              ))}
          </div>
        </section>
      ))}
      <section id="Schemas" className="stack">
        <h2>Schemas</h2>
        <div className="card flush">
          {Object.entries(api.components.schemas).map(([name, schema]) => (
            <details key={name} className="operation">
              <summary>
                <strong className="mono">{name}</strong>
              </summary>
              {/* A link to something inside a closed disclosure opens it. */}
              <div id={name} className="stack">
                <Properties schema={schema} />
              </div>
            </details>
          ))}
        </div>
      </section>
    </>
  );
}

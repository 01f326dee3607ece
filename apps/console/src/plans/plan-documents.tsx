import { useQuery } from '@tanstack/react-query';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { ArtifactView, ResultView } from '#engine/contracts';
import { client } from '../api/session.js';
import { Json } from '../ui/data.js';
import { Failure, Loading } from '../ui/states.js';

const Markdown = lazy(() => import('../ui/markdown.js'));

/** A result's Markdown files, the main one first. Without any, its summary, or else its data. */
export function PlanDocuments({ result }: { result: ResultView }): ReactNode {
  const { artifacts, approved, safety, warnings, summary, ...data } = result;
  const documents = artifacts.filter(({ media_type: type }) => type.startsWith('text/markdown'));
  const [pickedName, pick] = useState<string>();
  const shown = documents.find(({ name }) => name === pickedName) ?? documents[0];
  return (
    <>
      {documents.length > 1 && (
        <select
          className="snug"
          aria-label="Document"
          value={shown?.name}
          onChange={({ target }) => pick(target.value)}
        >
          {documents.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      )}
      <article className="card sheet">
        <Suspense fallback={<Loading what="the plan" />}>
          {shown && <Document artifact={shown} />}
          {!shown && (typeof summary === 'string' ? <Markdown text={summary} /> : <Json value={data} />)}
        </Suspense>
      </article>
    </>
  );
}

function Document({ artifact: { id } }: { artifact: ArtifactView }): ReactNode {
  const { data, error, refetch } = useQuery({
    queryKey: ['artifact', id],
    queryFn: async () => new TextDecoder().decode(await client.download(id)),
    staleTime: Infinity,
  });
  if (error) return <Failure error={error} onRetry={refetch} />;
  return data === undefined ? <Loading what="the plan" /> : <Markdown text={data} />;
}

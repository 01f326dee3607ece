import { useQuery } from '@tanstack/react-query';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { isFields, type ArtifactView, type JobView } from '#engine/contracts';
import { client } from '../api/session.js';
import { Json } from '../ui/data.js';
import { Failure, Loading } from '../ui/states.js';

const Markdown = lazy(() => import('../ui/markdown.js'));

/** The Markdown files that a job has written. What was sent to a model is only among its files. */
export const documentsOf = ({ result }: JobView): ArtifactView[] =>
  result?.artifacts.filter(
    ({ media_type: type, role }) => type.startsWith('text/markdown') && role !== 'prompt',
  ) ?? [];

/** A stage names its report in its summary. */
const stageOf = ({ todos }: JobView, { name }: ArtifactView): string | undefined =>
  todos.find(({ result: { artifact } }) => isFields(artifact) && artifact.name === name)?.description;

/** A result's documents, the main one first. Without any, its summary, or else its data. */
export function PlanDocuments({ job }: { job: JobView }): ReactNode {
  const [pickedName, pick] = useState<string>();
  if (!job.result) return null;
  const { artifacts, approved, safety, warnings, summary, ...data } = job.result;
  const documents = documentsOf(job);
  const shown = documents.find(({ name }) => name === pickedName) ?? documents[0];
  return (
    <>
      {shown && (documents.length > 1 || stageOf(job, shown)) && (
        <select
          className="snug"
          aria-label="Document"
          value={shown.name}
          onChange={({ target }) => pick(target.value)}
        >
          {documents.map((artifact) => (
            <option key={artifact.name} value={artifact.name}>
              {stageOf(job, artifact) ?? artifact.name}
            </option>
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

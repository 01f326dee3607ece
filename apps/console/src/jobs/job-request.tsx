import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { JobView } from '#engine/contracts';
import { useRequest } from '../api/queries.js';
import { client } from '../api/session.js';
import { Fold } from '../ui/data.js';
import { Failure } from '../ui/states.js';

/** What was asked for in full, what Cairn is asking back, and all that was said. */
export function JobRequest({ job }: { job: JobView }): ReactNode {
  const texts = useRequest(job).data?.texts;
  return (
    <section className="card stack" aria-label="Request">
      {/* A held job's card has the request already. */}
      {texts && !job.review && (
        <blockquote className="request" dir="auto" tabIndex={0}>
          {texts.join('\n')}
        </blockquote>
      )}
      {job.questions.map(({ question_id: id, content }) => (
        <p key={id}>
          <strong>Open question:</strong> {content}
        </p>
      ))}
      <Fold summary="Read the conversation">
        <Said job={job} />
      </Fold>
    </section>
  );
}

function Said({ job }: { job: JobView }): ReactNode {
  const { data, error } = useQuery({
    queryKey: ['history', job.conversation_id, job.status],
    queryFn: () => client.history(job.conversation_id),
  });
  return (
    <div className="said" role="log" aria-label="Messages" tabIndex={0}>
      <Failure error={error} />
      {data?.messages.map(({ cursor, role, content }) => (
        <p key={cursor} dir="auto">
          <strong>{role === 'user' ? 'User' : 'Cairn'}:</strong> {content}
        </p>
      ))}
    </div>
  );
}

import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { FileText, Image as ImageIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { JobView } from '#contracts';
import { client } from '../api/session.js';
import { isDesign } from '../shell/location.js';
import { designOf, nameOf } from '../studio/design-result.js';
import { humanise } from '../ui/format.js';

/** The words that started a job. Only the conversation's owner can read them. */
export function useRequest(job: JobView, enabled = true): UseQueryResult<string | null> {
  return useQuery({
    queryKey: ['request', job.job_id],
    enabled,
    staleTime: Infinity,
    async queryFn() {
      const { messages } = await client.history(job.conversation_id);
      const said = messages.filter(({ role }) => role === 'user');
      // An edit or a fork is best known by the request that it goes back to.
      const own = job.parent_job_id ? undefined : said.find(({ job_id: id }) => id === job.job_id);
      return (own ?? said[0])?.content ?? null;
    },
  });
}

export function JobTitle({ job }: { job: JobView }): ReactNode {
  const design = designOf(job);
  const request = useRequest(job, !design).data;
  return design ? nameOf(design) : (request?.slice(0, 200) ?? `${humanise(job.pipeline)} job`);
}

export function JobThumbnail({ job }: { job: JobView }): ReactNode {
  const picture = job.result?.artifacts.find(({ media_type: type }) => type.startsWith('image/'));
  if (picture) return <img className="thumbnail" src={picture.url} alt="" loading="lazy" />;
  return <span className="thumbnail">{isDesign(job) ? <ImageIcon /> : <FileText />}</span>;
}

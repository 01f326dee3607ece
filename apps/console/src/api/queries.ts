import {
  keepPreviousData,
  useInfiniteQuery,
  useQuery,
  type InfiniteData,
  type UseInfiniteQueryResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { CatalogView, MockupQuery, SampleQuery } from '#design/contracts';
import type {
  CallerView,
  ConversationView,
  JobRequestView,
  JobsQuery,
  JobView,
  Page,
  PipelineView,
} from '#engine/contracts';
import { queryClient } from './query-client.js';
import { client, signedFetch } from './session.js';

export const LIST_REFRESH_MS = 5000;

export const useMe = (): CallerView | undefined =>
  useQuery({ queryKey: ['me'], queryFn: () => client.me(), staleTime: Infinity }).data;

export const useCatalog = (): UseQueryResult<CatalogView> =>
  useQuery({ queryKey: ['catalog'], queryFn: () => client.catalog(), staleTime: Infinity });

export const usePipelines = (): UseQueryResult<PipelineView[]> =>
  useQuery({ queryKey: ['pipelines'], queryFn: () => client.pipelines(), staleTime: Infinity });

export const useJobs = (query: Partial<JobsQuery>): UseQueryResult<Page<JobView>> =>
  useQuery({
    queryKey: ['jobs', query],
    queryFn: () => client.jobs(query),
    refetchInterval: LIST_REFRESH_MS,
  });

type Pages<Item> = UseInfiniteQueryResult<InfiniteData<Page<Item>>>;

const paged = {
  initialPageParam: undefined as string | undefined,
  getNextPageParam: (page: Page<unknown>) => page.next_cursor,
  placeholderData: keepPreviousData,
};

export const useJobPages = (filter: Parameters<typeof client.jobs>[0]): Pages<JobView> =>
  useInfiniteQuery({
    queryKey: ['jobs', 'pages', filter],
    queryFn: ({ pageParam: cursor }) => client.jobs({ ...filter, cursor, limit: 25 }),
    refetchInterval: LIST_REFRESH_MS,
    ...paged,
  });

export const useConversations = (q: string, limit: number): Pages<ConversationView> =>
  useInfiniteQuery({
    queryKey: ['jobs', 'conversations', q, limit],
    queryFn: ({ pageParam: cursor }) => client.conversations({ q: q || undefined, cursor, limit }),
    // A search reads more than a list does, so it is not repeated.
    ...(q === '' && { refetchInterval: LIST_REFRESH_MS }),
    ...paged,
  });

/** Read again when the job is held, since an answer may be what it is held for. */
export const useRequest = ({ job_id: id, review }: JobView): UseQueryResult<JobRequestView> =>
  useQuery({
    queryKey: ['request', id, review],
    queryFn: () => client.jobRequest(id),
    staleTime: Infinity,
  });

export function refreshJobs(): void {
  void queryClient.invalidateQueries({ queryKey: ['jobs'] });
}

/** A link to a sample picture, or null when there is none. An <img> cannot send a token, so it is fetched. */
export const useSample = (query: Partial<SampleQuery>): UseQueryResult<string | null> =>
  useQuery({
    queryKey: ['sample', query],
    queryFn: () => client.sample(query).then((picture) => picture && URL.createObjectURL(picture)),
    staleTime: Infinity,
    gcTime: Infinity,
  });

/** A link to a design's mockup. One side stays in view while the next is drawn. */
export const useMockup = (jobId: string, query: MockupQuery, enabled: boolean): UseQueryResult<string> =>
  useQuery({
    queryKey: ['mockup', jobId, query],
    queryFn: () => client.mockup(jobId, query).then((picture) => URL.createObjectURL(picture)),
    placeholderData: (last, lastQuery) => (lastQuery?.queryKey[1] === jobId ? last : undefined),
    staleTime: Infinity,
    enabled,
  });

/** A file's length in bytes, which only its download knows. */
export const useFileSize = (id: string): number | undefined =>
  useQuery({
    queryKey: ['size', id],
    async queryFn() {
      const { ok, headers } = await signedFetch(`/artifacts/${id}`, { method: 'HEAD' });
      return ok ? Number(headers.get('content-length')) : null;
    },
    staleTime: Infinity,
  }).data ?? undefined;

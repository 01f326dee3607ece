import { QueryClient } from '@tanstack/react-query';
import { ApiError, CairnError } from '#client';

export const OUTAGE_RETRY_MS = 2000;

export const isOutage = (error: unknown): boolean =>
  error instanceof ApiError
    ? [502, 503, 504].includes(error.status) && error.code !== 'service_timeout'
    : error instanceof CairnError && error.code === 'unreachable';

export const queryClient = new QueryClient({
  defaultOptions: {
    // The client retries by itself, and a server on this machine answers even with no network.
    queries: {
      retry: false,
      networkMode: 'always',
      refetchOnReconnect: true,
      refetchInterval: ({ state }) => isOutage(state.error) && OUTAGE_RETRY_MS,
    },
    mutations: { networkMode: 'always' },
  },
});

queryClient.getQueryCache().subscribe(({ type, query }) => {
  const link: unknown = query.state.data;
  if (type === 'removed' && typeof link === 'string') URL.revokeObjectURL(link);
});

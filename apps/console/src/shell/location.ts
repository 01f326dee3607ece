import { useEffect, useSyncExternalStore } from 'react';
import type { JobView } from '#engine/contracts';

// Views live after the "#", since paths such as /jobs belong to the API.

/** At this address the page is the Studio alone, inside a shop's own. */
export const isFramed = location.pathname === '/embed';

export interface Place {
  section: string;
  id: string | undefined;
  query: URLSearchParams;
}

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

export function usePlace(): Place {
  const hash = useSyncExternalStore(subscribe, () => location.hash);
  const [path = '', query] = hash.replace(/^#\/?/, '').split('?');
  const [section, id] = path.split('/');
  return { section: section || 'studio', id: id || undefined, query: new URLSearchParams(query) };
}

export function goTo(link: string): void {
  location.assign(link);
}

export const isDesign = ({ pipeline }: Pick<JobView, 'pipeline'>): boolean => pipeline === 'image';

export const jobLink = (jobId: string): string => `#/jobs/${jobId}`;

const SECTIONS = new Map([
  ['image', 'studio'],
  ['batch', 'batches'],
]);

export const sectionOf = (pipeline: string): string => SECTIONS.get(pipeline) ?? 'plans';

export const conversationLink = (job: Pick<JobView, 'pipeline' | 'conversation_id'>): string =>
  `#/${sectionOf(job.pipeline)}/${job.conversation_id}`;

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Cairn`;
  }, [title]);
}

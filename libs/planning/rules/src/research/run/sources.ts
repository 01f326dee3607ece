import { z } from 'zod';
import { artifactId, artifactRef } from '#engine/contracts';
import { shortened } from '../../text.js';
import type { ResearchPlan } from '../plan.js';
import { opening, termsOf } from '../words.js';

export const searchResult = z.object({ title: z.string(), url: z.string(), content: z.string() });
type SearchResult = z.infer<typeof searchResult>;

export const candidate = z.union([z.object({ upload: artifactId }), searchResult]);
type Candidate = z.infer<typeof candidate>;

export const storedSource = z.object({
  title: z.string(),
  /** Null for an uploaded document. */
  url: z.string().nullable(),
  document: artifactRef,
  /** Why the search engine's excerpt stands for the page. */
  unread: z.string().nullable(),
});

/** `n` is what a report cites it by. */
export const source = storedSource.extend({ n: z.int() });
export type Source = z.infer<typeof source>;

export const MAX_QUERIES = { surface: 4, moderate: 8, deep: 16 };

/** The rules' search steps quote their terms. A model's describe them. */
export function queriesByRules({ dag, goal, constraints }: ResearchPlan): string[] {
  const searches = dag.filter(({ type }) => type === 'search').map(({ description }) => description);
  const queries = (searches.length > 0 ? searches : ['']).map(
    (description) =>
      /^Search for "(.+)" \(period/.exec(description)?.[1] ??
      [...new Set([...termsOf(opening(goal)).slice(0, 6), ...termsOf(description).slice(0, 6)])].join(' '),
  );
  return [...new Set(queries.map((query) => query || shortened(goal, 200)))].slice(
    0,
    MAX_QUERIES[constraints.depth],
  );
}

/** The person's documents, then each search's best result, then each one's second best, and so on. */
export function candidatesAmong(uploads: string[], found: SearchResult[][], most: number): Candidate[] {
  const ranked = found.flatMap((results) => results.map((result, rank) => ({ result, rank })));
  const byPage = new Map<string, SearchResult>();
  for (const { result } of ranked.sort((a, b) => a.rank - b.rank)) {
    const url = URL.parse(result.url);
    const page =
      url && /^https?:$/.test(url.protocol) && url.host + url.pathname.replace(/\/$/, '') + url.search;
    if (page && !byPage.has(page)) byPage.set(page, { ...result, url: url.href });
  }
  const own = [...new Set(uploads)].map((upload) => ({ upload }));
  return [...own, ...[...byPage.values()].slice(0, Math.max(0, most - own.length))];
}

const MAX_READERS = 4;

/**
 * Deals the sources out to readers who work at once, each within its own part of the money. A reader has to stop
 * while the dearest possible call is still covered, so less money goes further among fewer.
 */
export function shareOut(
  sources: Source[],
  usd: number,
  dearestCallUsd: number,
): { sources: Source[]; usd: number }[] {
  const affordable = dearestCallUsd > 0 ? Math.floor(usd / (4 * dearestCallUsd)) : MAX_READERS;
  const readers = Math.max(1, Math.min(affordable, MAX_READERS, sources.length));
  return Array.from({ length: readers }, (_, reader) => ({
    sources: sources.filter((_source, index) => index % readers === reader),
    usd: Math.max(0, usd) / readers,
  }));
}

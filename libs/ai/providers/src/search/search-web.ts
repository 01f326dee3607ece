import { z } from 'zod';
import { CairnError, cleanText, messageOf, type CallIntent, type CallOutcome } from '#engine/contracts';
import { endpointOf, type Access } from '../http/endpoint.js';
import { complaintIn, failed } from '../http/failures.js';
import { send, textAt } from '../http/send.js';

export const searchResults = z.object({
  results: z.array(z.object({ title: z.string(), url: z.string(), content: z.string() })),
});

/** How a search is journalled. It is free, so one whose outcome is unknown is simply made again. */
export const searchIntent = (name: string): CallIntent => ({
  name,
  provider: 'searxng',
  model: 'search',
  reserved_usd: 0,
  on_unknown: 'retry',
});

const searxngReply = z.object({ results: z.array(z.unknown()) });
/** The outcome is journalled, so it is kept small. */
const MOST_RESULTS = 10;
const LONGEST_FIELD = 400;

/** One query to a SearXNG server. Searching is free, so a lost reply is a plain failure, never "unknown". */
export async function searchWeb(access: Access, query: string, signal: AbortSignal): Promise<CallOutcome> {
  let endpoint;
  try {
    endpoint = endpointOf('searxng', access);
    // In a query, "!" picks an engine and ":" a language.
    const q = query.replace(/(^|\s)[!:<]+/g, '$1');
    const reply = await send(
      endpoint,
      `/search?${new URLSearchParams({ q, format: 'json', safesearch: '2' }).toString()}`,
      { signal },
    );
    if (reply.status === 403)
      return failed(endpoint, 'bad_request', 'add json to search.formats in its settings.yml');
    if (!reply.ok) return failed(endpoint, 'error', complaintIn(reply));
    const found = searxngReply.safeParse(reply.json).data;
    if (!found) return failed(endpoint, 'bad_output', 'its reply holds no list of results');

    const results = found.results.slice(0, MOST_RESULTS).map((result) => {
      const field = (name: string) => cleanText(textAt(result, name).slice(0, LONGEST_FIELD));
      return { title: field('title'), url: field('url'), content: field('content') };
    });
    return { kind: 'done', output: { results }, cost_usd: 0 };
  } catch (error) {
    if (endpoint) return failed(endpoint, 'unreachable', messageOf(error));
    if (error instanceof CairnError)
      return { kind: 'failed', code: error.code, detail: error.message, retryable: false };
    throw error;
  }
}

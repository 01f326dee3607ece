import { z } from 'zod';
import { modelOf, runStage, sections, stageInstructions } from '#ai/language';
import { searchIntent, searchResults, searchWeb } from '#ai/providers';
import { artifactId, artifactRef, CairnError, type StepOutcome } from '#engine/contracts';
import { done, type Settings, type StepContext } from '#engine/runtime';
import { candidatesAmong, MAX_QUERIES, queriesByRules, searchResult } from '#planning/rules';
import { briefOf, fitsWithin, readPlan, runStageInput } from './brief.js';

export const queriesInput = runStageInput.extend({ documents: z.array(artifactId), usd: z.number() });
export const searchInput = z.object({ query: z.string() });
export const candidatesInput = z.object({
  plan: artifactRef,
  documents: z.array(artifactId),
  found: z.array(z.array(searchResult)),
});

const QUERY_TOKENS = 500;
const SEARCH_TIMEOUT_MS = 30_000;
const queriesReply = z.object({ queries: z.array(z.string().trim().min(1).max(300)).min(1) });

export function requireSomethingToRead(documents: string[], settings: Settings): void {
  if (documents.length > 0 || settings.provider('searxng')) return;
  throw new CairnError(
    'sources_missing',
    'The research has nothing to read: no search engine is set, and no documents were given. Set ' +
      'CAIRN_SEARXNG_BASE_URL, or send texts as context.documents (--context documents=FILE).',
  );
}

/** Turns the plan's query and search steps into what is typed into the engine. */
export async function writeQueries(
  input: z.infer<typeof queriesInput>,
  context: StepContext,
  settings: Settings,
): Promise<StepOutcome> {
  requireSomethingToRead(input.documents, settings);
  if (!settings.provider('searxng')) {
    const detail = 'No search engine is set, so only your documents were read.';
    return done({ queries: [], left_usd: input.usd, warnings: [{ code: 'documents_only', detail }] });
  }
  const plan = await readPlan(context, input.plan);
  const byRules = { queries: queriesByRules(plan), left_usd: input.usd, warnings: [] };
  if (!modelOf(input.stage, settings, context)) return done(byRules);

  const most = MAX_QUERIES[plan.constraints.depth];
  const prompt = {
    system: `${stageInstructions(context, input.prompt)}\n\nWrite at most ${most} queries.`,
    prompt: sections(briefOf(plan, 'query', 'search')),
    maxOutputTokens: QUERY_TOKENS,
  };
  const result = await runStage(input.stage, settings, context, async (model) => {
    if (!fitsWithin(input.usd, model, prompt)) return { kind: 'done', output: byRules };
    const reply = await model.object(queriesReply, { ...prompt, repairs: 0 });
    if (reply.kind === 'failed' && reply.code !== 'language.unreadable') return reply;
    const queries =
      reply.kind === 'done' ? [...new Set(reply.output.queries)].slice(0, most) : byRules.queries;
    return { kind: 'done', output: { ...byRules, queries, left_usd: input.usd - model.spentUsd } };
  });
  return result.kind === 'done' ? done(result.output) : result;
}

export async function search(
  { query }: z.infer<typeof searchInput>,
  context: StepContext,
  settings: Settings,
): Promise<StepOutcome> {
  const access = settings.provider('searxng');
  if (!access)
    throw new CairnError(
      'provider.misconfigured',
      'The prompt service needs CAIRN_SEARXNG_BASE_URL to search.',
    );
  const found = await context.call(searchIntent('search'), searchResults, () =>
    searchWeb(access, query, AbortSignal.any([context.signal, AbortSignal.timeout(SEARCH_TIMEOUT_MS)])),
  );
  return found.kind === 'done' ? done(found.output) : found;
}

export async function pickSources(
  { plan, documents, found }: z.infer<typeof candidatesInput>,
  context: StepContext,
): Promise<StepOutcome> {
  const candidates = candidatesAmong(
    documents,
    found,
    (await readPlan(context, plan)).constraints.sources.max,
  );
  if (candidates.length > 0) return done({ candidates });
  throw new CairnError(
    'nothing_found',
    'The searches found nothing. Word the goal otherwise, or send documents.',
  );
}

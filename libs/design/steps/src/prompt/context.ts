import { z } from 'zod';
import { embedderOf } from '#ai/local-models';
import { searchIntent, searchResults, searchWeb } from '#ai/providers';
import { describingWords } from '#design/brief';
import { requirements, type Catalog, type Design, type GenerationRules } from '#design/contracts';
import type { Fields, Warning } from '#engine/contracts';
import type { Settings, StepContext } from '#engine/runtime';
import { isAllowed, type Parts } from './parts.js';
import { chooseReferences } from './references.js';

export interface Gathered {
  /** Suggestions, the most trusted first. They fill only the parts that the request left open. */
  suggestions: Parts[];
  counts: { history_count: number; reference_count: number; web_count: number };
  /** What chose the references. */
  tier: 'rules' | 'embeddings';
  warnings: Warning[];
}

export async function gatherContext(
  design: Design,
  catalog: Catalog,
  limits: GenerationRules['context'],
  context: StepContext,
  settings: Settings,
): Promise<Gathered> {
  const history =
    context.preview || limits.history === 0 ? [] : await context.confirmedResults(limits.history);
  const chosen = await chooseReferences(design, context, embedderOf(settings));
  const references = chosen.references.slice(0, limits.references);
  const isThin = history.length + references.length < limits.thin_below;
  const web =
    isThin && !context.preview
      ? await searchFor(design, limits, context, settings)
      : { texts: [], warnings: [] };
  // Pages are strangers' text, so nothing is taken from them but plain adjectives.
  const traits = describingWords(web.texts.join('. '), catalog)
    .filter((word) => isAllowed(word, design))
    .slice(0, 6);
  return {
    suggestions: [
      habitsIn(history, design),
      ...references,
      traits.length > 0 ? { detail: `typical traits: ${traits.join(', ')}` } : {},
    ],
    counts: {
      history_count: history.length,
      reference_count: references.length,
      web_count: web.texts.length,
    },
    tier: chosen.tier,
    warnings: [...chosen.warnings, ...web.warnings],
  };
}

const pastResult = z.object({ requirements: requirements.pick({ colors: true, mood: true }) });

/** The colours and mood that this person has asked for and confirmed before. */
function habitsIn(history: Fields[], design: Design): Parts {
  const past = history.flatMap((result) => pastResult.safeParse(result).data?.requirements ?? []);
  const favourites = (all: string[]) =>
    [...new Set(all)]
      .filter((it) => isAllowed(it, design))
      .sort((a, b) => all.filter((it) => it === b).length - all.filter((it) => it === a).length);
  const colors = favourites(past.flatMap((it) => it.colors)).slice(0, 3);
  const [mood] = favourites(past.flatMap((it) => it.mood ?? []));
  const hasOwnColors = design.subjects.some(({ color }) => color !== null);
  return {
    ...(colors.length > 0 && !hasOwnColors && { color: `touches of ${colors.join(' and ')}` }),
    ...(mood !== undefined && { mood: `${mood} mood` }),
  };
}

async function searchFor(
  design: Design,
  limits: GenerationRules['context'],
  context: StepContext,
  settings: Settings,
): Promise<{ texts: string[]; warnings: Warning[] }> {
  const access = settings.provider('searxng');
  const [subject] = design.subjects;
  if (!access || !subject || limits.web_results === 0) return { texts: [], warnings: [] };

  const found = await context.call(searchIntent('web_search'), searchResults, () =>
    searchWeb(
      access,
      `${subject.name} appearance`,
      AbortSignal.any([context.signal, AbortSignal.timeout(limits.search_timeout_ms)]),
    ),
  );
  context.signal.throwIfAborted();
  if (found.kind === 'failed')
    return {
      texts: [],
      warnings: [
        { code: 'search_failed', detail: `The prompt was written without a web search. ${found.detail}` },
      ],
    };
  return {
    texts: found.output.results.slice(0, limits.web_results).map(({ content }) => content),
    warnings: [],
  };
}

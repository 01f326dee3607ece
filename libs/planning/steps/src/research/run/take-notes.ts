import { z } from 'zod';
import {
  modelOf,
  readText,
  runStage,
  saveText,
  sections,
  stage,
  stageInstructions,
  type LanguageModel,
} from '#ai/language';
import { estimateCompletionCost } from '#ai/providers';
import { CairnError, type StepOutcome } from '#engine/contracts';
import { done, type CallResult, type Settings, type StepContext } from '#engine/runtime';
import {
  notesByRules,
  notesReply,
  PART_CHARACTERS,
  partsOf,
  quotationsOf,
  shareOut,
  source,
  storedSource,
  type Note,
  type SourceNotes,
} from '#planning/rules';
import { briefOf, fitsWithin, readPlan, runStageInput } from './brief.js';

export const shareInput = z.object({ stage, stored: z.array(storedSource.nullable()), usd: z.number() });
export const notesInput = runStageInput.extend({ sources: z.array(source), usd: z.number() });

const NOTE_TOKENS = 800;
const NOTES_FOR_A_PART = 5;
const PARTS_OF_AN_UPLOAD = 4;
/** What a source's notes, and a stage's instructions and brief, usually add to a prompt. */
const [NOTE_CHARACTERS, BRIEF_CHARACTERS] = [1500, 5000];

/** Numbers the sources, sets the report's price aside, and shares the rest of the money out with the reading. */
export function shareReading(
  { stage: which, stored, usd }: z.infer<typeof shareInput>,
  context: StepContext,
  settings: Settings,
): StepOutcome {
  // Two addresses with one text are one source, and must not seem to confirm each other.
  const sources = stored
    .filter((it) => it !== null)
    .filter((it, index, all) => all.findIndex(({ document }) => document.id === it.document.id) === index)
    .map((it, index) => ({
      ...it,
      n: index + 1,
      document: { ...it.document, name: `source-${index + 1}.txt` },
    }));
  if (sources.length === 0)
    throw new CairnError(
      'nothing_found',
      'All that the searches found was empty, or did not pass the safety check.',
    );

  const prices = modelOf(which, settings, context)?.entry;
  const priceOf = (characters: number, maxOutputTokens: number): number =>
    prices
      ? estimateCompletionCost({ prompt: ' '.repeat(characters + BRIEF_CHARACTERS), maxOutputTokens }, prices)
      : 0;
  const reportUsd = priceOf(sources.length * NOTE_CHARACTERS, which.max_output_tokens);
  const counts = {
    sources_left_out: [
      stored.filter((it) => it === null).length,
      'Results that were empty or did not pass the safety check',
    ],
    pages_unread: [
      sources.filter(({ unread }) => unread !== null).length,
      "Pages for which the search engine's excerpt had to do",
    ],
  } as const;
  return done({
    sources,
    shares: shareOut(sources, usd - reportUsd, priceOf(PART_CHARACTERS, NOTE_TOKENS)),
    warnings: Object.entries(counts).flatMap(([code, [count, what]]) =>
      count > 0 ? { code, detail: `${what}: ${count}.` } : [],
    ),
  });
}

/**
 * Reads its sources one by one, so that none can speak for another. The rules take the notes where there is no
 * model, no money left for it, or no usable reply.
 */
export async function takeNotes(
  input: z.infer<typeof notesInput>,
  context: StepContext,
  settings: Settings,
): Promise<StepOutcome> {
  const plan = await readPlan(context, input.plan);
  const system = stageInstructions(context, input.prompt);
  const hasModel = modelOf(input.stage, settings, context) !== null;
  let spentUsd = 0;

  const ask = async (
    model: LanguageModel,
    title: string,
    text: string,
  ): Promise<CallResult<Note[] | null>> => {
    const material = sections({ ...briefOf(plan, 'harvest'), Source: `${title}\n\n${text}` });
    const prompt = { system, prompt: material, maxOutputTokens: NOTE_TOKENS };
    if (!fitsWithin(input.usd - spentUsd, model, prompt)) return { kind: 'done', output: null };
    const reply = await model.object(notesReply, { ...prompt, repairs: 0 });
    spentUsd += model.spentUsd;
    if (reply.kind === 'done') return { kind: 'done', output: reply.output.notes.slice(0, NOTES_FOR_A_PART) };
    return ['language.unreadable', 'provider.refused'].includes(reply.code)
      ? { kind: 'done', output: null }
      : reply;
  };

  const read: SourceNotes[] = [];
  for (const { n, title, url, document } of input.sources) {
    context.progress('reading', read.length / input.sources.length);
    const text = await readText(context, document);
    const { parts, whole } = hasModel
      ? partsOf(text, plan, url === null ? PARTS_OF_AN_UPLOAD : 1)
      : { parts: [text], whole: true };
    const noted: Note[] = [];
    let byRules = false;
    for (const part of parts) {
      const result = hasModel
        ? await runStage(input.stage, settings, context, (model) => ask(model, title, part))
        : undefined;
      if (result?.kind === 'failed') return result;
      noted.push(...(result?.output ?? notesByRules(part, plan)));
      byRules ||= !result?.output;
    }
    const has = quotationsOf(text);
    const notes = noted.filter(({ quote }) => has(quote));
    read.push({ n, notes, whole, by_rules: byRules, dropped: noted.length - notes.length });
  }
  return done({
    notes: await saveText(context, 'notes.json', 'notes', JSON.stringify(read)),
    spent_usd: spentUsd,
  });
}

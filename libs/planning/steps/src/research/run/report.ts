import { z } from 'zod';
import {
  modelOf,
  readText,
  runStage,
  saveText,
  sections,
  stageInstructions,
  type Prompt,
} from '#ai/language';
import { artifactRef, type StepOutcome, type Warning } from '#engine/contracts';
import { done, type Settings, type StepContext } from '#engine/runtime';
import { checkCitations, citationsIn, digestOf, renderReport, source } from '#planning/rules';
import { briefOf, fitsWithin, readNotes, readPlan, runStageInput } from './brief.js';

const material = z.object({ plan: artifactRef, sources: z.array(source), notes: z.array(artifactRef) });
export const reportInput = runStageInput.extend({
  ...material.shape,
  usd: z.number(),
  spent_usd: z.array(z.number()),
});
export const publishInput = material.extend({ draft: artifactRef.nullable() });

const warningIf = (holds: boolean, code: string, detail: string): Warning[] =>
  holds ? [{ code, detail }] : [];

/** The writer sees the notes alone, and never a source. The draft is null where no model could write one. */
export async function draftReport(
  input: z.infer<typeof reportInput>,
  context: StepContext,
  settings: Settings,
): Promise<StepOutcome> {
  const undrafted = (why: string): StepOutcome =>
    done({
      draft: null,
      warnings: [{ code: 'report_by_rules', detail: `${why}, so the report only gathers passages.` }],
    });
  if (!modelOf(input.stage, settings, context)) return undrafted('No language model is set');
  const [plan, read] = await Promise.all([readPlan(context, input.plan), readNotes(context, input.notes)]);
  const noted = read.filter(({ notes }) => notes.length > 0);
  if (noted.length === 0) return done({ draft: null, warnings: [] });

  const system = stageInstructions(context, input.prompt);
  const promptWith = (count: number): Prompt => {
    const notes = noted.slice(0, count).map(({ n, notes: own }) => {
      const { title = '', url } = input.sources.find((it) => it.n === n) ?? {};
      const lines = own.map(({ claim, quote }) => `- ${claim} “${quote}”`);
      return [`Source [${n}]`, [title, url ?? 'An uploaded document', ...lines].join('\n')] as const;
    });
    const prompt = sections({
      ...briefOf(plan, 'verify', 'synthesize', 'write'),
      ...Object.fromEntries(notes),
    });
    return { system, prompt, maxOutputTokens: input.stage.max_output_tokens };
  };
  const leftUsd = input.spent_usd.reduce((left, spent) => left - spent, input.usd);
  let count = noted.length;
  const result = await runStage<string | null>(input.stage, settings, context, async (model) => {
    while (count > 0 && !fitsWithin(leftUsd, model, promptWith(count))) count -= 1;
    return count > 0 ? model.text(promptWith(count)) : { kind: 'done', output: null };
  });
  if (result.kind === 'failed') return result;
  if (result.output === null)
    return undrafted('The cost that the gate showed does not cover a language model');

  const byRules = read.filter(({ by_rules: isByRules }) => isByRules).length;
  return done({
    draft: await saveText(context, 'draft.md', 'draft', result.output),
    warnings: [
      ...warningIf(
        byRules > 0,
        'notes_by_rules',
        `Rules took the notes on ${byRules} of ${read.length} sources, where the cost that the gate showed was reached or the model gave no usable notes.`,
      ),
      ...warningIf(
        count < noted.length,
        'notes_left_out',
        `To keep to the cost that the gate showed, the report draws on ${count} of ${noted.length} sources.`,
      ),
    ],
  });
}

/** Holds the draft to the stored sources, and lists them. */
export async function publishReport(
  { draft, sources, ...input }: z.infer<typeof publishInput>,
  context: StepContext,
): Promise<StepOutcome> {
  const [plan, read] = await Promise.all([readPlan(context, input.plan), readNotes(context, input.notes)]);
  const texts = await Promise.all(
    sources.map(async (it) => ({ ...it, text: await readText(context, it.document) })),
  );
  const { text, faults, quotations } = draft
    ? checkCitations(await readText(context, draft), texts)
    : {
        text: digestOf(plan, sources, read),
        faults: [],
        quotations: read.flatMap(({ notes }) => notes).length,
      };
  const cited = sources.filter(({ n }) => citationsIn(text).includes(n)).length;
  const { min } = plan.constraints.sources;
  return done({
    document: await saveText(
      context,
      'research-report.md',
      'report',
      renderReport(text, faults, sources, read),
    ),
    notes: await saveText(context, 'research-notes.json', 'notes', `${JSON.stringify(read, null, 2)}\n`),
    report: { sources: sources.length, cited, quotations, removed: faults.slice(0, 50) },
    warnings: [
      ...warningIf(
        faults.length > 0,
        'unsupported_removed',
        `Quotations, citations or links that no source bears out were removed from the report: ${faults.length}. Each place is marked.`,
      ),
      ...warningIf(cited === 0, 'nothing_cited', 'The report cites no source.'),
      ...warningIf(
        sources.length < min,
        'few_sources',
        `The plan asks for at least ${min} sources, and had ${sources.length}.`,
      ),
    ],
  });
}

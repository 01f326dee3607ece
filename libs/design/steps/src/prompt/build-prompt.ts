import { z } from 'zod';
import { wordedQuestion } from '#ai/language';
import { hasField, hasGuessedLettering, missingFields } from '#design/brief';
import {
  askableField,
  brief,
  catalog as catalogSchema,
  CATALOG_FILE,
  COMPOSER,
  finding,
  GENERATION_FILE,
  generationPlan,
  generationRules,
  type Brief,
  type Catalog,
  type GenerationPlan,
} from '#design/contracts';
import type { QuestionDraft, StepOutcome } from '#engine/contracts';
import { ask, done, type Settings, type StepContext } from '#engine/runtime';
import { composePrompt } from './compose.js';
import { gatherContext } from './context.js';
import { questionAboutGuess, questionFor } from './questions.js';
import { rewritePrompt } from './rewrite.js';

export const buildInput = z.object({
  brief,
  plan: generationPlan,
  findings: z.array(finding).default([]),
  /** Use the plain request, as the quick method does. */
  plain: z.boolean().default(false),
  /** Whether a language model may reword the prompt. The rules never do. */
  rewrite: z.boolean().default(false),
  /** The safety categories that an operator has released, which a rewrite may touch on too. */
  released: z.array(z.string()).default([]),
});

export async function buildPrompt(
  { brief, plan, findings, plain, rewrite, released }: z.output<typeof buildInput>,
  context: StepContext,
  settings: Settings,
): Promise<StepOutcome> {
  const catalog = context.config.read(CATALOG_FILE, catalogSchema);
  const rules = context.config.read(GENERATION_FILE, generationRules);
  const design = plan.user_info;
  const isRevision = findings.length > 0;
  const refines = isRevision || brief.edit !== null;
  context.checkpoint('react_prompt.run.start', {
    job_id: context.jobId,
    complexity: plan.complexity,
    round: context.round,
  });

  // It quotes the words, so no model rewords it. An edit's words have been in view, and are not asked about again.
  if (context.mayAsk && !isRevision && brief.edit === null && hasGuessedLettering(brief))
    return ask(questionAboutGuess(brief));
  // A question that was passed over in the first round is not raised in a later one.
  const question = evaluateContext(brief, catalog, context.mayAsk && !isRevision, context);
  if (question && plan.rules_only) return ask(question);
  if (question)
    return ask(await wordedQuestion({ question, words: brief.words, is_checked: true }, settings, context));

  if (refines) {
    const reason = isRevision ? 'prompt_rejected' : 'edit';
    context.checkpoint('react_prompt.refine.start', {
      reason,
      findings: findings.map(({ code }) => code),
      changed: brief.edit?.changed ?? [],
    });
  }
  const gathered = plain ? undefined : await gatherContext(design, catalog, rules.context, context, settings);
  context.checkpoint('react_prompt.context.complete', {
    ...(gathered?.counts ?? { history_count: 0, reference_count: 0, web_count: 0 }),
    reference_tier: gathered?.tier ?? 'rules',
  });

  const composition = {
    brief,
    design,
    suggestions: gathered?.suggestions ?? [],
    findings,
    plain,
    catalog,
    rules: rules.prompt,
  };
  const byRules = { ...composePrompt(composition), written_by: 'rules' };
  // Once the gate has sent a prompt back, the rules mend it from the person's own words.
  const prompt =
    rewrite && !isRevision && gainsFromRewrite(brief, plan)
      ? await rewritePrompt({ composition, plan, released }, byRules, context, settings)
      : byRules;
  const lengths = {
    prompt_length: prompt.prompt.length,
    negative_prompt_length: prompt.negative_prompt.length,
  };
  context.checkpoint('react_prompt.dimensions.complete', { dimensions: Object.keys(prompt.dimensions) });
  context.checkpoint('react_prompt.compose.complete', lengths);
  if (refines) context.checkpoint('react_prompt.refine.complete', lengths);
  context.checkpoint('react_prompt.quality.scored', { score: prompt.quality_score });
  context.checkpoint('react_prompt.run.complete', { quality_score: prompt.quality_score, ...lengths });
  return done({ ...prompt, warnings: [...(gathered?.warnings ?? []), ...prompt.warnings] });
}

/** The composer reads no prompt, new lettering draws no new picture, and a rewrite would lose where lettering goes. */
function gainsFromRewrite(
  { edit, wish }: Brief,
  { model_id, rules_only, user_info, pipeline }: GenerationPlan,
): boolean {
  const keepsPicture =
    edit &&
    !edit.variation &&
    (edit.operations !== undefined || edit.changed.every((field) => field.startsWith('text_')));
  const paintsLettering =
    user_info.text_content.length > 0 && pipeline.stages.some(({ purpose }) => purpose === 'refine');
  return model_id !== COMPOSER && wish === undefined && !rules_only && !keepsPicture && !paintsLettering;
}

function evaluateContext(
  brief: Brief,
  catalog: Catalog,
  mayAsk: boolean,
  context: StepContext,
): QuestionDraft | undefined {
  const missing = missingFields(brief, catalog);
  const available = askableField.options.filter((field) => hasField(brief.requirements, field)).length;
  const [field] = missing;
  context.checkpoint('react_prompt.context.evaluate.complete', {
    available_count: available,
    missing_count: missing.length,
    score: field === undefined ? 1 : Math.round((available / (available + missing.length)) * 100) / 100,
    needs_clarification: mayAsk && field !== undefined,
    priority_field: field ?? null,
  });
  if (!mayAsk || field === undefined) return undefined;

  context.checkpoint('react_prompt.questions.generate.complete', {
    question_count: 1,
    priority_field: field,
  });
  context.checkpoint('react_prompt.clarification.needed', { missing_fields: missing, question_count: 1 });
  return questionFor(field, missing, brief, catalog);
}

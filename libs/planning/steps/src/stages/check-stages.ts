import { z } from 'zod';
import { promptFile, readPrompt, requiredModelOf, stage } from '#ai/language';
import { estimateCompletionCost } from '#ai/providers';
import { CairnError, type StepOutcome } from '#engine/contracts';
import { done, type Settings, type StepContext } from '#engine/runtime';
import { missingPlaceholders } from '#planning/rules';

export const stagesInput = z.object({
  request: z.string(),
  stages: z.array(stage),
  prompts: z.array(
    promptFile.extend({
      /** Whether it must hold the consensus template's placeholders. */
      template: z.boolean().default(false),
    }),
  ),
});

/** A preflight: refuses, before anything is paid for, a job whose stages lack a model or a prompt. */
export async function checkStages(
  { request, stages, prompts }: z.infer<typeof stagesInput>,
  context: StepContext,
  settings: Settings,
): Promise<StepOutcome> {
  const costs = stages.map((which) =>
    estimateCompletionCost(
      { prompt: request, maxOutputTokens: which.max_output_tokens },
      requiredModelOf(which, settings, context).entry,
    ),
  );
  for (const { path, upload, template } of prompts) {
    const text = await readPrompt(context, { path, upload });
    const lacks = text === '' ? ['text'] : template ? missingPlaceholders(text) : [];
    const which = upload === null ? path : `that was sent in place of ${path}`;
    if (lacks.length > 0)
      throw new CairnError('prompt_invalid', `The prompt ${which} has no ${lacks.join(' and no ')}.`);
  }
  return done({ estimated_cost_usd: Math.round(costs.reduce((sum, cost) => sum + cost, 0) * 100) / 100 });
}

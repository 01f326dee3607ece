import { z } from 'zod';
import { modelOf, runStage, sections, stage, stageInstructions } from '#ai/language';
import type { StepOutcome, Warning } from '#engine/contracts';
import { done, type Settings, type StepContext } from '#engine/runtime';
import { gateDecision, goalAnalysis, modelQuestions, ruleQuestions } from '#planning/rules';

export const analysisInput = z.object({
  stage,
  prompt: z.string(),
  goal: z.string(),
  gate: gateDecision,
  depth_given: z.boolean(),
});

/** Finds what a research goal leaves open. It is a step apart from the asking, so no answer can run it again. */
export async function analyseGoal(
  input: z.infer<typeof analysisInput>,
  context: StepContext,
  settings: Settings,
): Promise<StepOutcome> {
  const { goal, gate } = input;
  const questions = ruleQuestions(goal, gate, input.depth_given);
  const byRules = (warnings: Warning[]): StepOutcome =>
    done({
      is_complete: gate.reasons.length === 0,
      questions,
      assumptions: [],
      checked_by: 'rules',
      warnings,
    });
  if (!modelOf(input.stage, settings, context)) return byRules([]);

  const system = stageInstructions(context, input.prompt);
  const result = await runStage(input.stage, settings, context, (model, limits) =>
    model.object(goalAnalysis, { system, prompt: sections({ Goal: goal }), ...limits }),
  );
  if (result.kind === 'failed') {
    const detail = `${result.detail} The rules stood in for it.`;
    return result.code === 'language.unreadable' ? byRules([{ code: 'analysis_by_rules', detail }]) : result;
  }
  const { is_complete: isComplete, assumptions } = result.output;
  const own = modelQuestions(result.output, gate);
  return done({
    is_complete: isComplete,
    // The gate has decided whether to ask. The model only knows better what.
    questions: own.length > 0 ? own : questions,
    assumptions: isComplete ? [] : assumptions,
    checked_by: result.model,
    warnings: [],
  });
}

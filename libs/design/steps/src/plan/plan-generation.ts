import { modelTable } from '#ai/contracts';
import { estimateRolesCost, ROLES, wordedQuestion } from '#ai/language';
import { judgeComplexity, missingFields, optionsFor } from '#design/brief';
import { catalog as catalogSchema, CATALOG_FILE, type Brief, type GenerationPlan } from '#design/contracts';
import { CairnError, messageOf, type Fields, type QuestionDraft, type StepOutcome } from '#engine/contracts';
import { ask, done, type Settings, type StepContext } from '#engine/runtime';
import { takeAdvice, type Advice } from './advice.js';
import { makePlan, type PlanInput, type Recorder } from './make-plan.js';

export async function planGeneration(
  input: PlanInput,
  context: StepContext,
  settings: Settings,
): Promise<StepOutcome> {
  context.checkpoint('genplan.run.start', { job_id: context.jobId, has_requirements: true });
  try {
    if (context.mayAsk && !context.preview && judgeComplexity(input.brief).doubtful) {
      const question = complexityQuestion(input.brief, context);
      return ask(
        await wordedQuestion({ question, words: input.brief.words, is_checked: true }, settings, context),
      );
    }
    // A new design in an old conversation owes nothing to the last result.
    const plan = await advisedPlan({ ...input, base: input.brief.edit && input.base }, context, settings);
    const { complexity, genflow, model_id, model_input_params, is_valid } = plan;
    context.checkpoint('genplan.run.complete', {
      complexity,
      genflow_type: genflow.flow_type,
      model_id,
      steps: model_input_params.steps,
      is_valid,
    });
    return done(plan);
  } catch (error) {
    const error_type = error instanceof CairnError ? error.code : 'unexpected';
    context.checkpoint('genplan.run.error', { error: messageOf(error), error_type }, 'error');
    if (!(error instanceof CairnError)) throw error;
    return { kind: 'failed', code: error.code, detail: error.message, retryable: false };
  }
}

function complexityQuestion(brief: Brief, context: StepContext): QuestionDraft {
  const catalog = context.config.read(CATALOG_FILE, catalogSchema);
  context.checkpoint('genplan.clarification.requested', { field: 'complexity' });
  return {
    field: 'complexity',
    content: 'Would you like a quick draft, or shall I take more care over it?',
    selector_id: 'generation_mode',
    missing_fields: ['complexity', ...missingFields(brief, catalog)],
    options: optionsFor('complexity', catalog),
  };
}

/** The rules' plan, on a language model's advice where there is one and the budget has room for it. */
async function advisedPlan(
  input: PlanInput,
  context: StepContext,
  settings: Settings,
): Promise<GenerationPlan> {
  let step = 0;
  const onStep = (data: Fields, severity?: 'debug'): void =>
    context.checkpoint('genplan.step.action', { step: ++step, ...data }, severity);
  const record: Recorder = (action, event, data) => {
    onStep({ action }, 'debug');
    context.checkpoint(event, data);
  };

  const table = context.config.read('models.yaml', modelTable);
  const languageUsd = estimateRolesCost(ROLES, settings, table);
  const pictureUsd = (): number =>
    makePlan(input, { warnings: [] }, () => undefined, context, settings).estimated_cost_usd;
  const rules_only =
    languageUsd > 0 && pictureUsd() + languageUsd > (input.budget_usd ?? settings.jobBudgetUsd);
  const detail =
    'The budget has no room for a language model beside the picture, so the rules wrote the plan and the prompt.';
  const advice: Advice = rules_only
    ? { warnings: [{ code: 'language_model_skipped', detail }] }
    : await takeAdvice(input.brief, onStep, context, settings);

  const plan = makePlan({ ...input, brief: advice.brief ?? input.brief }, advice, record, context, settings);
  // The checks are not optional, so they count whatever the budget.
  const spendUsd = rules_only ? estimateRolesCost(['evaluator', 'safety'], settings, table) : languageUsd;
  return {
    ...plan,
    estimated_cost_usd: Number((plan.estimated_cost_usd + spendUsd).toFixed(6)),
    planned_by: advice.by ?? 'rules',
    ...(advice.brief && { translated_brief: advice.brief }),
    ...(rules_only && { rules_only }),
    warnings: [...plan.warnings, ...advice.warnings],
  };
}

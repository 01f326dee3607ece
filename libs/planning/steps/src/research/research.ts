import { z } from 'zod';
import { modelOf, readOptional, runStage, saveText, sections, stage, stageInstructions } from '#ai/language';
import { embedderOf, withEmbeddings } from '#ai/local-models';
import { estimateCompletionCost } from '#ai/providers';
import { artifactId, artifactRef, CairnError, type StepOutcome, type Warning } from '#engine/contracts';
import { done, type Settings, type StepContext } from '#engine/runtime';
import {
  changeIn,
  depth,
  exchange,
  gateDecision,
  gateThresholds,
  outlineOf,
  planByRules,
  planGate,
  researchOutline,
  researchPlan,
  ruleQuestions,
  type GateRequest,
  type ResearchPlan,
} from '#planning/rules';
import { requireSomethingToRead } from './run/search.js';

export const gateInput = z.object({
  /** Its model's prices are what the research is costed at. */
  stage,
  goal: z.string(),
  mode: gateDecision.shape.mode.nullable(),
  depth: depth.nullable(),
  thresholds: gateThresholds,
  /** The uploaded documents, where the plan is to be carried out at once. */
  to_run_on: z.array(artifactId).nullable().default(null),
});

export const researchInput = z.object({
  stage,
  prompt: z.string(),
  goal: z.string(),
  depth: depth.nullable(),
  transcript: z.array(exchange),
  assumptions: z.array(z.string()),
  project: artifactId.nullable(),
  /** The plan that the edits refine. */
  previous: artifactRef.nullable(),
  edits: z.array(z.string()),
});

const RULES_ONLY: Warning = {
  code: 'rules_only',
  detail:
    'No language model is set, so rules alone made this plan. Set CAIRN_LLM for one fitted to the topic.',
};
const PROJECT_UNREAD: Warning = {
  code: 'project_unread',
  detail: 'The rules plan from the goal alone, so the project played no part.',
};
const NOT_ENGLISH: Warning = {
  code: 'language_unknown',
  detail: 'The plan gate knows English only, so it could not judge how clear this goal is.',
};

/** What the rules could not do of the latest edit. */
const onlyNoted = (edits: string[]): Warning[] =>
  changeIn(edits.at(-1) ?? '')
    .unread.slice(0, 3)
    .map((sentence) => ({
      code: 'edit_only_noted',
      detail: `“${sentence}” is noted in the plan, but changed none of its steps. The rules can add a topic, or change the scope, period, depth or deliverable.`,
    }));

/** Also the pipeline's preflight, which is how a preview shows the gate. */
export async function gateResearch(
  { stage: which, to_run_on: documents, ...request }: z.infer<typeof gateInput>,
  context: StepContext,
  settings: Settings,
): Promise<StepOutcome> {
  if (documents) requireSomethingToRead(documents, settings);
  const { value: embedding, warnings } = await withEmbeddings(
    embedderOf(settings),
    'judged how clear the goal is',
    async (embed) => (await embed([request.goal]))[0],
  );
  let prices: GateRequest['prices'] = null;
  let planningUsd = 0;
  try {
    const entry = modelOf(which, settings, context)?.entry;
    prices = entry ?? { input_usd: 0, output_usd: 0 };
    const call = { prompt: request.goal, maxOutputTokens: which.max_output_tokens };
    // One call to analyse the goal, and one to plan.
    if (entry) planningUsd = Math.round(2 * estimateCompletionCost(call, entry) * 100) / 100;
    else warnings.push(RULES_ONLY);
  } catch (error) {
    // Before the job exists, a model that cannot be used is a reason to refuse it.
    if (context.preview || !(error instanceof CairnError)) throw error;
    warnings.push({ code: 'gate_error', detail: error.message });
  }
  const gate = planGate({ ...request, embedding, prices });
  if (gate.reasons.includes('language')) warnings.push(NOT_ENGLISH);
  context.checkpoint('genplan.plan_gate.decided', gate);
  const open = gate.mode === 'plan' ? ruleQuestions(request.goal, gate, request.depth !== null) : [];
  return done({
    gate,
    warnings,
    missing_fields: open.map(({ field }) => field),
    estimated_cost_usd: Math.round((planningUsd + (documents ? (gate.cost_usd ?? 0) : 0)) * 100) / 100,
  });
}

/** The rules settle the constraints. A language model, where there is one, writes the steps. */
export async function planResearch(
  input: z.infer<typeof researchInput>,
  context: StepContext,
  settings: Settings,
): Promise<StepOutcome> {
  const previous = await readOptional(context, input.previous);
  const earlier = previous === null ? undefined : researchPlan.parse(JSON.parse(previous));
  const ruled = planByRules({ ...input, transcript: earlier?.transcript ?? input.transcript });
  const finish = async (plan: ResearchPlan, warnings: Warning[] = []): Promise<StepOutcome> =>
    done({
      planned_by: plan.planned_by,
      step_total: plan.dag.length,
      plan: await saveText(context, 'research-plan.json', 'plan_data', `${JSON.stringify(plan, null, 2)}\n`),
      warnings,
    });
  if (!modelOf(input.stage, settings, context))
    return finish(ruled, [
      RULES_ONLY,
      ...(input.project === null ? [] : [PROJECT_UNREAD]),
      ...onlyNoted(input.edits),
    ]);

  const assumptions = [...ruled.assumptions, ...input.assumptions];
  const project = await readOptional(context, input.project);
  const system = stageInstructions(context, input.prompt);
  const prompt = sections({
    Goal: input.goal,
    Settled: JSON.stringify({ deliverable: ruled.deliverable, ...ruled.constraints, assumptions }, null, 2),
    Transcript: ruled.transcript.map(({ question, answer }) => `Q: ${question}\nA: ${answer}`).join('\n'),
    Project: project && outlineOf(project),
    'Steps so far': earlier && JSON.stringify(earlier.dag),
  });
  const result = await runStage(input.stage, settings, context, (model, limits) =>
    model.object(researchOutline, { system, prompt, ...limits }),
  );
  if (result.kind === 'failed') {
    if (result.code !== 'language.unreadable') return result;
    return finish(ruled, [
      { code: 'planned_by_rules', detail: `${result.detail} The rules planned in its place.` },
      ...onlyNoted(input.edits),
    ]);
  }
  const all = [...new Set([...assumptions, ...result.output.assumptions])];
  return finish({ ...ruled, ...result.output, assumptions: all, planned_by: result.model });
}

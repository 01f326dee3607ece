import { z } from 'zod';
import { readOptional, readText, runStage, saveText, sections, stage, stageInstructions } from '#ai/language';
import { artifactRef, type StepOutcome } from '#engine/contracts';
import { done, type Settings, type StepContext } from '#engine/runtime';
import {
  debate,
  draft,
  masterPlan,
  masterPlanWithin,
  numbered,
  outlineOf,
  planningBrief,
  tasksOf,
  type PlannersPlan,
  type PlanningBrief,
} from '#planning/rules';
import { loadProject } from '../project/open-project.js';
import { citedFiles } from '../project/shown.js';
import { lookupLimits, writeWithTools } from '../project/write-with-tools.js';

const worker = z.object({ stage, prompt: z.string() });
const optionalDocument = artifactRef.nullable().default(null);

export const draftInput = worker.extend({
  brief: planningBrief,
  brainstorm_depth: z.string(),
  findings: optionalDocument,
  lookups: lookupLimits,
});
export const debateInput = worker.extend({ brief: planningBrief, plans: z.array(draft) });
export const revisionInput = z.object({
  /** One for each plan, in the same order. */
  workers: z.array(worker),
  brief: planningBrief,
  plans: z.array(draft),
  debate: artifactRef,
});
export const synthesisInput = debateInput.extend({
  debate: optionalDocument,
  findings: optionalDocument,
  /** The plan that the operator saw, and the changes that they asked for. */
  previous: optionalDocument,
  edits: z.array(z.string()),
});

type Texts = Record<string, string | null>;

/** Only the planners read the project's excerpts. The others get its file names, and the files that the plans cite. */
async function briefing(context: StepContext, brief: PlanningBrief, show = outlineOf): Promise<Texts> {
  const project = await readOptional(context, brief.project);
  return {
    Request: brief.request,
    Vision: await readOptional(context, brief.vision),
    Memory: await readOptional(context, brief.memory),
    Project: project && show(project),
  };
}

/** The plans are lettered, so that no model can favour a plan for its author. */
async function briefingWithPlans(
  context: StepContext,
  { plans, brief }: { plans: PlannersPlan[]; brief: PlanningBrief },
): Promise<Texts> {
  const texts = await Promise.all(plans.map(({ plan }) => readText(context, plan)));
  return {
    ...(await briefing(context, brief)),
    ...Object.fromEntries(texts.map((text, index) => [`Plan ${String.fromCharCode(65 + index)}`, text])),
    ...(await citedFiles(texts.join('\n'), await loadProject(context, brief.files), context)),
  };
}

export async function draftPlan(
  input: z.infer<typeof draftInput>,
  context: StepContext,
  settings: Settings,
): Promise<StepOutcome> {
  const system = `${stageInstructions(context, input.prompt)}\n\nBrainstorm depth: ${input.brainstorm_depth}`;
  const prompt = sections({
    ...(await briefing(context, input.brief, (whole) => whole)),
    Findings: await readOptional(context, input.findings),
  });
  const project = await loadProject(context, input.brief.files);
  const result = await runStage(input.stage, settings, context, (model, limits) =>
    writeWithTools(model, { system, prompt, ...limits }, project, input.lookups, context),
  );
  if (result.kind === 'failed') return result;
  const { name } = input.stage;
  const plan = await saveText(context, `${name}-plan.md`, 'draft', result.output);
  return done({ worker: name, model: result.model, plan, origin: plan.id } satisfies PlannersPlan);
}

export async function debatePlans(
  input: z.infer<typeof debateInput>,
  context: StepContext,
  settings: Settings,
): Promise<StepOutcome> {
  const system = stageInstructions(context, input.prompt);
  const prompt = sections(await briefingWithPlans(context, input));
  const result = await runStage(input.stage, settings, context, (model, limits) =>
    model.object(debate, { system, prompt, ...limits }),
  );
  if (result.kind === 'failed') return result;
  const { disputes } = result.output;
  return done({
    disputes: disputes.length,
    major_disputes: disputes.filter(({ severity }) => severity === 'major').length,
    record: await saveText(context, 'debate.json', 'debate', JSON.stringify(result.output, null, 2)),
    plans: input.plans,
  });
}

/** Each planner answers the debate, all at once. A retry gets the finished ones' answers from the journal. */
export async function revisePlans(
  input: z.infer<typeof revisionInput>,
  context: StepContext,
  settings: Settings,
): Promise<StepOutcome> {
  const shared = {
    ...(await briefingWithPlans(context, input)),
    Debate: await readText(context, input.debate),
  };
  const results = await Promise.all(
    input.workers.map((each, index) => {
      const system = `${stageInstructions(context, each.prompt)}\n\nYou wrote Plan ${String.fromCharCode(65 + index)}.`;
      return runStage(each.stage, settings, context, (model, limits) =>
        model.text({ system, prompt: sections(shared), ...limits }),
      );
    }),
  );
  const plans: PlannersPlan[] = [];
  for (const [index, before] of input.plans.entries()) {
    const result = results[index];
    if (result?.kind === 'failed') return result;
    const plan = result ? await saveText(context, before.plan.name, 'draft', result.output) : before.plan;
    plans.push({ ...before, plan });
  }
  return done({ plans });
}

export async function synthesizePlan(
  input: z.infer<typeof synthesisInput>,
  context: StepContext,
  settings: Settings,
): Promise<StepOutcome> {
  const system = stageInstructions(context, input.prompt);
  const prompt = sections({
    ...(await briefingWithPlans(context, input)),
    Debate: await readOptional(context, input.debate),
    Findings: await readOptional(context, input.findings),
    'Current master plan': await readOptional(context, input.previous),
    'Changes from the operator': numbered(input.edits),
  });
  const result = await runStage(input.stage, settings, context, (model, limits) =>
    model.object(masterPlan, {
      system,
      prompt,
      ...limits,
      shorter: masterPlanWithin(limits.maxOutputTokens),
    }),
  );
  if (result.kind === 'failed') return result;
  const plan = result.output;
  return done({
    phase_total: plan.phases.length,
    task_total: tasksOf(plan).length,
    plan: await saveText(context, 'master-plan.json', 'plan_data', JSON.stringify(plan, null, 2)),
  });
}

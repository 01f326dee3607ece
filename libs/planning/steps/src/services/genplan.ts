import { defineAction, type Action, type Settings } from '#engine/runtime';
import { answerInput, answerPrompt } from '../stages/answer-prompt.js';
import { checkStages, stagesInput } from '../stages/check-stages.js';
import {
  debateInput,
  debatePlans,
  draftInput,
  draftPlan,
  revisePlans,
  revisionInput,
  synthesisInput,
  synthesizePlan,
} from '../master-plan/master-plan.js';
import { gateInput, gateResearch, planResearch, researchInput } from '../research/research.js';

export const planningActions = (settings: Settings): Action[] => [
  defineAction('check_stages', stagesInput, (input, context) => checkStages(input, context, settings)),
  defineAction('answer_prompt', answerInput, (input, context) => answerPrompt(input, context, settings)),
  defineAction('draft_plan', draftInput, (input, context) => draftPlan(input, context, settings)),
  defineAction('debate_plans', debateInput, (input, context) => debatePlans(input, context, settings)),
  defineAction('revise_plans', revisionInput, (input, context) => revisePlans(input, context, settings)),
  defineAction('synthesize_plan', synthesisInput, (input, context) =>
    synthesizePlan(input, context, settings),
  ),
  defineAction('plan_gate', gateInput, (input, context) => gateResearch(input, context, settings)),
  defineAction('plan_research', researchInput, (input, context) => planResearch(input, context, settings)),
];

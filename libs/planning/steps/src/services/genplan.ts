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
import { reportInput, draftReport } from '../research/run/report.js';
import { queriesInput, writeQueries } from '../research/run/search.js';
import { notesInput, shareInput, shareReading, takeNotes } from '../research/run/take-notes.js';

export const planningActions = (settings: Settings): Action[] => [
  defineAction('check_stages', stagesInput, (input, context) => checkStages(input, context, settings)),
  defineAction('answer_prompt', answerInput, (input, context) => answerPrompt(input, context, settings), [
    'model',
    'artifact',
  ]),
  defineAction('draft_plan', draftInput, (input, context) => draftPlan(input, context, settings), [
    'worker',
    'model',
    'plan',
    'origin',
  ]),
  defineAction('debate_plans', debateInput, (input, context) => debatePlans(input, context, settings), [
    'disputes',
    'major_disputes',
    'record',
    'plans',
  ]),
  defineAction('revise_plans', revisionInput, (input, context) => revisePlans(input, context, settings), [
    'plans',
  ]),
  defineAction(
    'synthesize_plan',
    synthesisInput,
    (input, context) => synthesizePlan(input, context, settings),
    ['phase_total', 'task_total', 'plan'],
  ),
  defineAction('plan_gate', gateInput, (input, context) => gateResearch(input, context, settings), [
    'gate',
    'warnings',
    'missing_fields',
    'estimated_cost_usd',
  ]),
  defineAction('plan_research', researchInput, (input, context) => planResearch(input, context, settings), [
    'planned_by',
    'step_total',
    'plan',
    'warnings',
  ]),
  defineAction('write_queries', queriesInput, (input, context) => writeQueries(input, context, settings), [
    'queries',
    'left_usd',
    'warnings',
  ]),
  defineAction('share_reading', shareInput, (input, context) => shareReading(input, context, settings), [
    'sources',
    'shares',
    'warnings',
  ]),
  defineAction('take_notes', notesInput, (input, context) => takeNotes(input, context, settings), [
    'notes',
    'spent_usd',
  ]),
  defineAction('draft_report', reportInput, (input, context) => draftReport(input, context, settings), [
    'draft',
    'warnings',
  ]),
];

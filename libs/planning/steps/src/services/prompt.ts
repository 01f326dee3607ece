import { defineAction, type Action, type Settings } from '#engine/runtime';
import { analyseGoal, analysisInput } from '../research/analyse-goal.js';
import { renderInput, renderStage } from '../stages/render-stage.js';

export const planningActions = (settings: Settings): Action[] => [
  defineAction('render_stage', renderInput, renderStage, ['prefix', 'artifact']),
  defineAction('analyse_goal', analysisInput, (input, context) => analyseGoal(input, context, settings), [
    'is_complete',
    'questions',
    'assumptions',
    'checked_by',
    'warnings',
  ]),
];

import { defineAction, type Action, type Settings } from '#runtime';
import { analyseGoal, analysisInput } from './analyse-goal.js';
import { renderInput, renderStage } from './render-stage.js';

export const planningActions = (settings: Settings): Action[] => [
  defineAction('render_stage', renderInput, renderStage),
  defineAction('analyse_goal', analysisInput, (input, context) => analyseGoal(input, context, settings)),
];

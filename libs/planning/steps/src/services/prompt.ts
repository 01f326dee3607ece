import { defineAction, heavy, type Action, type Settings } from '#engine/runtime';
import { openInput, openProject } from '../project/open-project.js';
import { analyseGoal, analysisInput } from '../research/analyse-goal.js';
import { renderInput, renderStage } from '../stages/render-stage.js';

export const planningActions = (settings: Settings): Action[] => [
  heavy(defineAction('open_project', openInput, openProject, ['snapshot', 'files'])),
  defineAction('render_stage', renderInput, renderStage, ['prefix', 'artifact']),
  defineAction('analyse_goal', analysisInput, (input, context) => analyseGoal(input, context, settings), [
    'is_complete',
    'questions',
    'assumptions',
    'checked_by',
    'warnings',
  ]),
];

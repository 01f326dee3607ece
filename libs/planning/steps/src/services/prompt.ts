import { defineAction, heavy, type Action, type Settings } from '#engine/runtime';
import { openInput, openProject } from '../project/open-project.js';
import { analyseGoal, analysisInput } from '../research/analyse-goal.js';
import { renderInput, renderStage } from '../stages/render-stage.js';
import { candidatesInput, pickSources, search, searchInput } from '../research/run/search.js';
import { storeInput, storeSource } from '../research/run/store-source.js';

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
  defineAction('search_web', searchInput, (input, context) => search(input, context, settings), ['results']),
  defineAction('pick_sources', candidatesInput, pickSources, ['candidates']),
  defineAction('store_source', storeInput, (input, context) => storeSource(input, context, settings), [
    'source',
  ]),
];

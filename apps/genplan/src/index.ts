import { askModel } from '#ai/actions';
import { genplanActions } from '#design/steps/genplan';
import { workerService } from '#engine/runtime';
import { planningActions } from '#planning/steps/genplan';

export const genplan = workerService('genplan', (settings) => ({
  actions: [...genplanActions(settings), ...planningActions(settings), askModel(settings)],
}));

import { promptActions } from '#design/steps/prompt';
import { workerService } from '#engine/runtime';
import { planningActions } from '#planning/steps/prompt';

export const prompt = workerService('prompt', (settings) => ({
  actions: [...promptActions(settings), ...planningActions(settings)],
}));

import { readIntentAction } from '#ai/language';
import { promptActions } from '#design/steps/prompt';
import { workerService } from '#engine/runtime';
import { planningActions } from '#planning/steps/prompt';

export const prompt = workerService('prompt', (settings) => ({
  actions: [readIntentAction(settings), ...promptActions(settings), ...planningActions(settings)],
}));

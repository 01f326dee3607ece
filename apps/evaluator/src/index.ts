import { evaluatorActions } from '#design/steps/evaluator';
import { workerService } from '#engine/runtime';
import { planningActions } from '#planning/steps/evaluator';

export const evaluator = workerService('evaluator', (settings) => ({
  actions: [...evaluatorActions(settings), ...planningActions(settings)],
}));

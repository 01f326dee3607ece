import { workerService } from '#runtime';
import { evaluatorActions } from './actions.js';

export const evaluator = workerService('evaluator', (settings) => ({ actions: evaluatorActions(settings) }));
export { gatesFile } from './image/gates-config.js';

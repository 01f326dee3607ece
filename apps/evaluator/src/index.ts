import { workerService } from '#runtime';
import { evaluatorActions } from './actions.js';

export const evaluator = workerService('evaluator', (settings) => ({ actions: evaluatorActions(settings) }));

import { workerService } from '#runtime';
import { genplanActions } from './actions.js';

export const genplan = workerService('genplan', (settings) => ({ actions: genplanActions(settings) }));

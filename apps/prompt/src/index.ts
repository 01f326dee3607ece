import { workerService } from '#runtime';
import { promptActions } from './actions.js';

export const prompt = workerService('prompt', (settings) => ({ actions: promptActions(settings) }));
export { referenceLibrary } from './image/references.js';

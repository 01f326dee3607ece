import { workerService } from '#runtime';
import { safetyActions } from './actions.js';

export const safety = workerService('safety', (settings) => ({ actions: safetyActions(settings) }));
export { safetyFile } from './policy/safety-config.js';

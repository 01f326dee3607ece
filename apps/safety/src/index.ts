import { safetyActions } from '#ai/safety';
import { workerService } from '#engine/runtime';

export const safety = workerService('safety', (settings) => ({ actions: safetyActions(settings) }));

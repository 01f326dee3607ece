import { workerService } from '#runtime';
import { assemblyActions, cancelProviderCall } from './actions.js';

export const assembly = workerService('assembly', (settings) => ({
  actions: assemblyActions(settings),
  cancelCall: cancelProviderCall(settings),
}));

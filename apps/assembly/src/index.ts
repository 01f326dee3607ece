import { callHttp } from '#ai/actions';
import { assemblyActions, cancelProviderCall } from '#design/steps/assembly';
import { workerService } from '#engine/runtime';
import { planningActions } from '#planning/steps/assembly';

export const assembly = workerService('assembly', (settings) => ({
  actions: [...assemblyActions(settings), ...planningActions, callHttp(settings)],
  cancelCall: cancelProviderCall(settings),
}));

import { CairnError, type CallOutcome } from '#contracts';
import { cancelImageJob, imageAdapter, settingOf } from '#providers';
import { defineAction, type Action, type Settings } from '#runtime';
import { generate } from './image/generate/generate.js';
import { generateInput } from './image/generate/task.js';
import { exportPrint, printInput } from './image/print/export-print.js';
import { planningActions } from './planning/actions.js';

export function assemblyActions(settings: Settings): Action[] {
  return [
    defineAction('generate', generateInput, (input, context) => generate({ ...input, context, settings })),
    defineAction('export_print', printInput, ({ generation }, context) => exportPrint(generation, context)),
    ...planningActions,
  ];
}

/**
 * Settles a stopped job's call when its worker has died. It throws while the provider has not confirmed
 * the end, so that the cancel stays due.
 */
export function cancelProviderCall(
  settings: Settings,
): (call: { provider: string; model: string; provider_job_id: string }) => Promise<CallOutcome> {
  return async ({ provider, provider_job_id }) => {
    const access = settings.provider(provider);
    const adapter = access && imageAdapter(provider, access);
    if (adapter) return cancelImageJob(adapter, provider_job_id);
    throw new CairnError(
      'provider.misconfigured',
      `A job at ${provider} cannot be cancelled until ${settingOf(provider, 'API_KEY')} or ${settingOf(provider, 'BASE_URL')} is set again.`,
    );
  };
}

import { cancelImageJob, imageAdapter, settingOf } from '#ai/providers';
import { CairnError, type CallOutcome } from '#engine/contracts';
import { defineAction, done, heavy, type Action, type Settings } from '#engine/runtime';
import { batchActions } from '../batch/actions.js';
import { generate } from '../generate/generate.js';
import { generateInput } from '../generate/task.js';
import { cmykFor, exportPrint, printInput } from '../print/export-print.js';
import { printersFor } from '../print/printers.js';
import { revise, reviseInput } from '../revise/revise.js';

const DESIGN_FIELDS = [
  'artifacts',
  'design',
  'document',
  'alternatives',
  'lettering',
  'model_id',
  'prompt',
  'warnings',
];

export function assemblyActions(settings: Settings): Action[] {
  // A wrong file stops the service as it starts, not each confirmation later.
  const own = settings.configDir === undefined ? [] : Object.values(printersFor(settings));
  for (const printer of [undefined, ...own]) cmykFor(printer, settings);
  return [
    defineAction(
      'generate',
      generateInput,
      (input, context) => generate({ ...input, context, settings }),
      DESIGN_FIELDS,
    ),
    defineAction(
      'revise',
      reviseInput,
      async (input, context) => done(await revise(input, context, settings)),
      DESIGN_FIELDS,
    ),
    defineAction('export_print', printInput, (input, context) => exportPrint(input, context, settings), [
      'artifacts',
      'warnings',
      'outdated',
    ]),
  ]
    .map(heavy)
    .concat(batchActions(settings));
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

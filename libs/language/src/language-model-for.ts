import { CairnError, findModel, modelTable, splitModelId } from '#contracts';
import { LANGUAGE_PROVIDERS, settingOf } from '#providers';
import type { Settings, StepContext } from '#runtime';
import { LanguageModel } from './language-model.js';

/**
 * The model for a role, or null when the rules are to work alone. A model that is named but cannot be used
 * is an error, so that a check never drops to the rules unseen.
 */
export function languageModelFor(
  role: string,
  settings: Settings,
  context: StepContext,
): LanguageModel | null {
  if (context.preview) return null;
  const table = context.config.read('models.yaml', modelTable);
  const modelId = Object.hasOwn(table.roles, role) ? table.roles[role] : settings.llm;
  if (!modelId) return null;

  const { provider } = splitModelId(modelId);
  const unusable = (why: string): CairnError =>
    new CairnError('provider.misconfigured', `The language model for "${role}" is ${modelId}, ${why}.`);
  if (!LANGUAGE_PROVIDERS.includes(provider))
    throw unusable(`but the providers are ${LANGUAGE_PROVIDERS.join(', ')}`);
  const entry = findModel(table.language_models, modelId);
  if (!entry) throw unusable('which has no price under language_models in models.yaml');
  const access = settings.provider(provider);
  if (!access)
    throw unusable(`which needs ${settingOf(provider, 'API_KEY')} or ${settingOf(provider, 'BASE_URL')}`);
  return new LanguageModel({ role, modelId, entry, access, table, context });
}

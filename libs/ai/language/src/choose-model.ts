import { findPriced, splitModelId, type LanguageModelEntry, type ModelTable } from '#ai/contracts';
import {
  complete,
  completeByProgram,
  LANGUAGE_PROVIDERS,
  PROGRAM_PROVIDERS,
  programSettingOf,
  settingOf,
  type Completion,
  type Question,
} from '#ai/providers';
import { CairnError } from '#engine/contracts';
import type { Settings } from '#engine/runtime';

/** A model that is priced and can be reached. */
export interface ChosenModel {
  modelId: string;
  entry: LanguageModelEntry;
  send: (question: Question, signal: AbortSignal, onText?: (piece: string) => void) => Promise<Completion>;
}

/**
 * The wanted model, else the role's, else `CAIRN_LLM`; null when the rules are to work alone. A model that is
 * named but cannot be used is an error, so that a check never drops to the rules unseen.
 */
export function chooseModel(
  role: string,
  settings: Settings,
  table: ModelTable,
  wanted?: string,
): ChosenModel | null {
  const modelId = wanted ?? (Object.hasOwn(table.roles, role) ? table.roles[role] : settings.llm);
  if (!modelId) return null;

  const { provider } = splitModelId(modelId);
  const unusable = (why: string): CairnError =>
    new CairnError('provider.misconfigured', `The language model for "${role}" is ${modelId}, ${why}.`);
  const providers = [...LANGUAGE_PROVIDERS, ...PROGRAM_PROVIDERS];
  if (!providers.includes(provider)) throw unusable(`but the providers are ${providers.join(', ')}`);
  const entry = findPriced(table.language_models, modelId, settings);
  if (!entry) throw unusable('which has no price under language_models in models.yaml');

  if (PROGRAM_PROVIDERS.includes(provider)) {
    const command = settings.env[programSettingOf(provider)];
    if (command === undefined)
      throw unusable(`a program that runs only where the operator names it in ${programSettingOf(provider)}`);
    const program = { modelId, entry, command, dir: settings.env.CAIRN_COMMAND_DIR };
    return {
      modelId,
      entry,
      send: (question, signal) => completeByProgram({ ...question, ...program, signal }),
    };
  }
  const access = settings.provider(provider);
  if (!access)
    throw unusable(`which needs ${settingOf(provider, 'API_KEY')} or ${settingOf(provider, 'BASE_URL')}`);
  return {
    modelId,
    entry,
    send: (question, signal, onText) => complete({ ...question, modelId, entry, access, signal, onText }),
  };
}

import { modelTable } from '#ai/contracts';
import type { Settings, StepContext } from '#engine/runtime';
import { chooseModel } from './choose-model.js';
import { LanguageModel } from './language-model.js';

/** The model for a role, or null when the rules are to work alone, as they do in every preview. */
export function languageModelFor(
  role: string,
  settings: Settings,
  context: StepContext,
  { stream = false }: { stream?: boolean } = {},
): LanguageModel | null {
  if (context.preview) return null;
  const table = context.config.read('models.yaml', modelTable);
  const chosen = chooseModel(role, settings, table);
  return chosen && new LanguageModel({ ...chosen, role, table, context, stream });
}

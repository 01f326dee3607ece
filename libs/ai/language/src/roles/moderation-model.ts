import { splitModelId, type ModelTable } from '#ai/contracts';
import { settingOf, type Access } from '#ai/providers';
import type { Settings } from '#engine/runtime';

const PROVIDERS = ['openai', 'compatible'];

/** The model that `roles.moderation` names. One that cannot be used is an error, which holds the job. */
export function moderationModel(
  settings: Settings,
  { roles }: ModelTable,
): { provider: string; model: string; access: Access } | null {
  if (!roles.moderation) return null;
  const { provider, model } = splitModelId(roles.moderation);
  const named = `roles.moderation is ${roles.moderation}`;
  if (!PROVIDERS.includes(provider))
    throw new Error(`${named}, but only ${PROVIDERS.join(' and ')} moderate.`);
  const access = settings.provider(provider);
  if (access) return { provider, model, access };
  throw new Error(
    `${named}, which needs ${settingOf(provider, 'API_KEY')} or ${settingOf(provider, 'BASE_URL')}.`,
  );
}

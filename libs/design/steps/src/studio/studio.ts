import { openStudio, type Studio } from '#design/layouts';
import { loadConfig, type Settings } from '#engine/runtime';

const studios = new Map<string | undefined, Promise<Studio>>();

/**
 * The fonts, art and layouts as they are configured now. A job need not pin them: its document says how
 * everything is set, and its geometry is kept with its result.
 */
export function studioFor({ configDir }: Pick<Settings, 'configDir'>): Promise<Studio> {
  const known = studios.get(configDir);
  if (known) return known;
  const opening = openStudio(loadConfig(configDir), configDir);
  studios.set(configDir, opening);
  // A mended file is then picked up without a restart.
  opening.catch(() => studios.delete(configDir));
  return opening;
}

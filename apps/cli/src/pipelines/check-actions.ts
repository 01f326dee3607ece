import { distance } from 'fastest-levenshtein';
import { CairnError } from '#contracts';
import { actionsIn, suggest, type PipelineSource } from '#pipeline';
import type { Service, Settings } from '#runtime';

/**
 * Refuses an action that its service does not have, or that is a slip of the pen for one. Gives the actions of
 * services that it does not know, which may be workers that run elsewhere.
 */
export function checkActions(files: PipelineSource[], services: Service[], settings: Settings): string[] {
  const known = services.flatMap((service) =>
    (service.actionNames?.(settings) ?? []).map((action) => `${service.name}.${action}`),
  );
  const [faults, unchecked] = [new Set<string>(), new Set<string>()];
  for (const { action, describe } of files.flatMap(actionsIn)) {
    if (known.includes(action)) continue;
    const owner = services.find(({ name }) => action.startsWith(`${name}.`));
    const others = known.filter((other) =>
      owner ? other.startsWith(`${owner.name}.`) : distance(action, other) <= 2,
    );
    if (owner !== undefined || others.length > 0)
      faults.add(describe(`There is no action "${action}". ${suggest(action, others)}`));
    else unchecked.add(action);
  }
  if (faults.size > 0) throw new CairnError('pipeline.invalid', [...faults].join('\n'));
  return [...unchecked];
}

import { settingOfDestination } from '#ai/actions';
import { stepsOf, type Pipeline } from '#engine/pipeline';
import type { Settings } from '#engine/runtime';

/** The settings that are missing for the servers that these pipelines name. A job may find that out only days later. */
export function unlistedServers(pipelines: Pipeline[], { env }: Settings): string[] {
  const names = pipelines.flatMap(stepsOf).flatMap((step) => {
    const to = 'action' in step && step.action === 'assembly.call_http' ? step.input.to : undefined;
    return typeof to === 'string' ? (/^(['"])(\w+)\1$/.exec(to)?.[2] ?? []) : [];
  });
  return [...new Set(names)]
    .map((name) => settingOfDestination(name, 'URL'))
    .filter((setting) => !env[setting]);
}

import { isFields } from '#engine/contracts';
import { ROLES } from './roles.js';

/** The roles that the product and the pipelines' `backends` know. A worker of one's own may know others. */
export function knownRoles(pipelines: { options: Record<string, { properties?: unknown }> }[]): string[] {
  const stages = pipelines.flatMap(({ options: { backends } }) =>
    isFields(backends?.properties) ? Object.keys(backends.properties) : [],
  );
  return [...ROLES, 'moderation', 'ask_model', ...stages.filter((name) => name !== 'default')];
}

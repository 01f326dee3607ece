import type { Service, ServiceName } from '#engine/runtime';

/** Loaded on demand, so that a process pays only for the services that it runs. */
const LOADERS: Record<ServiceName, () => Promise<Service>> = {
  gateway: async () => (await import('#apps/gateway')).gateway,
  planner: async () => (await import('#apps/planner')).planner,
  genplan: async () => (await import('#apps/genplan')).genplan,
  prompt: async () => (await import('#apps/prompt')).prompt,
  evaluator: async () => (await import('#apps/evaluator')).evaluator,
  safety: async () => (await import('#apps/safety')).safety,
  assembly: async () => (await import('#apps/assembly')).assembly,
};

export const SERVICES = Object.keys(LOADERS) as ServiceName[];

export const loadServices = (names: readonly ServiceName[] = SERVICES): Promise<Service[]> =>
  Promise.all(names.map((name) => LOADERS[name]()));

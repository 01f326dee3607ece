// `cairn/worker`: the engine's worker kit, with the products' settings. docs/your-own-pipeline.md shows its use.
import { designSettings, type DesignSettings } from '#design/contracts';
import { readSettings, type Abilities } from '#engine/runtime';
import * as engine from '#engine/worker';

export * from '#engine/worker';

export interface Settings extends engine.Settings, DesignSettings {}

export interface Service extends engine.Service {
  actionNames?(settings: Settings): string[];
  actions?(settings: Settings): readonly engine.Action[];
  start(platform: Parameters<Start>[0] & { settings: Settings }): ReturnType<Start>;
}
type Start = engine.Service['start'];

const withProducts = (settings: engine.Settings): Settings => ({ ...settings, ...designSettings(settings) });

/** A service that does nothing but run actions. */
export const workerService = (
  name: string,
  abilities: (settings: Settings) => ReturnType<Abilities>,
): Service => engine.workerService(name, (settings) => abilities(withProducts(settings)));

/** The whole of a service's entry point. */
export const runService = (service: Service): Promise<never> =>
  engine.runService(service, (environment) => withProducts(readSettings(environment)));

import { readFileSync } from 'node:fs';
import { definitionOf, parsePipelines } from '#engine/pipeline';
import { loadPipelines } from '#engine/runtime';
import { inhabit } from './people.js';
import { Auditor } from './promises.js';
import { Workers } from './workers.js';
import { WAIT_LIMIT_MS, World } from './world.js';

const STORM_MS = 25_000;

const text = readFileSync(new URL('fan-out.yaml', import.meta.url), 'utf8');
const pipelines = { ...loadPipelines(), ...parsePipelines([{ path: 'fan-out.yaml', text }]) };
const names = ['image', 'consensus', 'master_plan', 'research', 'fan_out'];
const definitions = Object.fromEntries(names.map((name) => [name, definitionOf(name, pipelines, {})]));

/** Lives through one seed, and says which promise it broke, if any. */
export async function simulate(seed: number) {
  const world = new World(seed, definitions);
  const { clock, outside } = world;
  const auditor = new Auditor(world, new Workers(world));
  inhabit(world, names[seed % names.length]!).catch((error: unknown) => (world.fault ??= error));
  if (clock.chance(0.2)) {
    clock.after(clock.upTo(STORM_MS), outside, () => {
      clock.now += clock.pick([5000, 600_000, 2 * WAIT_LIMIT_MS]);
      world.planSweep();
    });
  }
  clock.after(STORM_MS, outside, () => (world.stormy = false));
  try {
    await clock.run(20_000, () => auditor.check());
    // Telling every frame costs more than the rest together, so one seed in nine does it.
    auditor.checkRest(seed % 9 === 0);
    return { world, broken: undefined };
  } catch (error) {
    return { world, broken: error as Error };
  }
}

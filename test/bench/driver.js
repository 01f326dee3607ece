// Drives one engine in a closed loop: `driver.js MODULE OPTIONS`. A peer's worker runs in this process too.
import { randomUUID } from 'node:crypto';
import { performance } from 'node:perf_hooks';
import { randomText, STEPS } from './workload.js';

const options = JSON.parse(process.argv[3]);
const engine = await (await import(process.argv[2])).open(options);

async function load(concurrency, seconds) {
  const pauses = [];
  const began = performance.now();
  const loop = async () => {
    while (performance.now() - began < seconds * 1000) {
      const startedAt = performance.now();
      const confirm = await engine.runToPause({
        id: randomUUID(),
        brief: randomText(options.inputBytes ?? 245),
      });
      pauses.push(performance.now() - startedAt);
      if ((await confirm()) !== STEPS.length) throw new Error('A run ended without all of its steps.');
    }
  };
  await Promise.all(Array.from({ length: concurrency }, loop));
  const runs = pauses.sort((a, b) => a - b).length;
  return { runs, perSecond: (runs * 1000) / (performance.now() - began), pauseMs: pauses[runs >> 1] };
}

const levels = [];
for (const [concurrency, seconds] of options.levels) levels.push(await load(concurrency, seconds));
console.log(`${JSON.stringify(levels)} measured`);
process.exit(0);

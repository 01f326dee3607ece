// npm run simulate -- [--seeds N] [--from SEED] [--seed SEED] [--without SAFEGUARD]
import { register } from 'node:module';
import { parseArgs } from 'node:util';

const text = { type: 'string' } as const;
const { values } = parseArgs({ options: { seeds: text, from: text, seed: text, without: text } });
if (values.without) register('./sabotage.js', import.meta.url, { data: values.without });
const { simulate } = await import('./simulate.js');

const from = Number(values.seed ?? values.from ?? 0);
const count = values.seed === undefined ? Number(values.seeds ?? 100_000) : 1;
const seen: Record<string, number> = {};
const note = (name: string) => (seen[name] = (seen[name] ?? 0) + 1);

for (let seed = from; seed < from + count; seed += 1) {
  const { world, broken } = await simulate(seed);
  if (values.seed !== undefined) {
    for (const { seq, at, jobId, event } of world.log)
      console.log(seq, at, jobId, JSON.stringify({ ...event, output: undefined }).slice(0, 200));
  }
  if (broken) {
    console.error(`Seed ${seed}: ${broken.stack ?? ''}\nReplay it with: npm run simulate -- --seed ${seed}`);
    process.exit(1);
  }
  for (const { event } of world.log) note(event.type);
  for (const job of world.state?.jobs.values() ?? []) note(`${job.pipeline} ${job.status}`);
}
console.log(JSON.stringify({ seeds: count, seen: Object.fromEntries(Object.entries(seen).sort()) }, null, 2));

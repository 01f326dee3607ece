// npm run bench -- [--seconds N] [--only ENGINE] [--release DIR] [SCENARIO...]: with no scenario, the comparison with the peers.
// npm run bench -- load [--only MODE] [--parts A,B] [--posters N] [--few N] [--stickers N] [--downloads N] [--rounds N]
// npm run bench -- batch [--rows N] [--few-rows N]
import { availableParallelism, cpus } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { BATCH_FLAGS, judgeBatch } from './batch/batch.js';
import { compareEngines } from './engines.js';
import { judgeLoad, LOAD_FLAGS } from './load/load.js';
import { SCENARIOS } from './scenarios.js';

const options = {
  seconds: { type: 'string', default: '10' },
  only: { type: 'string', default: '' },
  release: { type: 'string' },
  ...LOAD_FLAGS,
  ...BATCH_FLAGS,
} as const;
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const seconds = Number(values.seconds);

console.log(
  `${availableParallelism()} cores of ${cpus()[0]?.model ?? 'an unknown processor'}, Node ${process.versions.node}\n`,
);
if (positionals.length === 0) await compareEngines(seconds, new RegExp(values.only, 'i'));
for (const name of positionals) {
  if (name === 'load' || name === 'batch') {
    if (!(await (name === 'load' ? judgeLoad(values) : judgeBatch(values)))) process.exitCode = 1;
    continue;
  }
  const scenario = SCENARIOS[name];
  if (!scenario)
    throw new Error(
      `There is no scenario "${name}". Use: load, batch, ${Object.keys(SCENARIOS).join(', ')}.`,
    );
  console.log(name, JSON.stringify(await scenario(seconds, values.release && resolve(values.release))));
}
process.exit();

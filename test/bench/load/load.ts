import { SERVICES, Stack } from '../../support/stack.js';
import { startCairn } from '../engines.js';
import { disk } from './disk.js';
import { downloads } from './downloads.js';
import { posters } from './posters.js';
import type { LoadRun } from './load-run.js';

const PARTS = { posters, downloads, disk };
const MODES = { embedded: [], distributed: ['postgres', 'nats'] } as const;

export const LOAD_FLAGS = {
  parts: { type: 'string', default: Object.keys(PARTS).join() },
  posters: { type: 'string', default: '100' },
  few: { type: 'string', default: '10' },
  stickers: { type: 'string', default: '7' },
  downloads: { type: 'string', default: '50' },
  rounds: { type: 'string', default: '50' },
} as const;

type Flags = Record<keyof typeof LOAD_FLAGS | 'only', string>;

function chosen<T>(kind: string, all: Record<string, T>, names: string) {
  return (names ? names.split(',') : Object.keys(all)).map((name) => {
    if (Object.hasOwn(all, name)) return [name, all[name]!] as const;
    throw new Error(`There is no ${kind} "${name}". Use: ${Object.keys(all).join(', ')}.`);
  });
}

/** The image pipeline under load, each part on a fresh store. Gives whether everything that must hold did. */
export async function judgeLoad(flags: Flags) {
  const size = (name: keyof LoadRun['sizes']) => {
    if (/^\d+$/.test(flags[name]) && Number(flags[name]) >= 2) return Number(flags[name]);
    throw new Error(`--${name} takes a whole number from 2 up, not "${flags[name]}".`);
  };
  const sizes = {
    posters: size('posters'),
    few: size('few'),
    stickers: size('stickers'),
    downloads: size('downloads'),
    rounds: size('rounds'),
  };
  const parts = chosen<(setting: LoadRun) => Promise<object>>('part', PARTS, flags.parts);
  let misses = 0;
  const judge: LoadRun['judge'] = (holds, figure, kind = 'must') => {
    if (!holds && kind === 'must') misses += 1;
    console.log(`  ${(holds ? 'met' : kind === 'aim' ? 'aim missed' : 'MISSED').padEnd(10)}  ${figure}`);
  };

  for (const [mode, servers] of chosen<readonly ('postgres' | 'nats')[]>('mode', MODES, flags.only)) {
    for (const [name, part] of parts) {
      console.log(`${mode}: ${name}`);
      await Stack.use([...servers], async (stack) => {
        const { url, processes: started } = await startCairn(stack);
        const names = stack.nats ? SERVICES : ['cairn'];
        const processes = Object.fromEntries(names.map((each, at) => [each, started[at]!]));
        console.log(`  ${JSON.stringify(await part({ stack, url, processes, sizes, judge }))}`);
      }).catch((error: unknown) => judge(false, `it did not run to its end: ${String(error)}`));
    }
  }
  return misses === 0;
}

import { expect, it } from 'vitest';
import { emptyLog } from './store.js';

const MINUTE_MS = 60_000;

it('remembers when Cairn ran, and leaves out the time in which it was off', async () => {
  const log = await emptyLog();
  for (const minute of [0, 1, 2, 3000]) await log.uptime.mark(minute * MINUTE_MS);
  expect(await log.uptime.mark(3001 * MINUTE_MS)).toEqual([
    { from: 0, to: 2 * MINUTE_MS },
    { from: 3000 * MINUTE_MS, to: 3001 * MINUTE_MS },
  ]);
});

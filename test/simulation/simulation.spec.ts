import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { jobEvent } from '#engine/contracts';
import { ROOT, SHORT_LIVED } from '../support/stack.js';

const simulate = (...args: string[]) =>
  promisify(execFile)(process.execPath, ['scripts/run-built.js', 'test/simulation/run.ts', ...args], {
    cwd: ROOT,
    env: { PATH: process.env.PATH, ...SHORT_LIVED },
  });

const SEEDS = 500;

it(
  'keeps every promise, through seeds that reach the end of every pipeline and every kind of event',
  { timeout: 400_000 },
  async () => {
    // No simulated worker reports progress.
    const events = jobEvent.options
      .map(({ shape }) => shape.type.value)
      .filter((type) => type !== 'StepProgressed');
    const endings = ['image', 'consensus', 'master_plan', 'research', 'fan_out'].map(
      (name) => `${name} COMPLETED`,
    );
    // Any change to the engine deals the seeds anew, so they go on until the rarest event has come.
    let unseen = [...events, ...endings];
    for (let from = 0; unseen.length > 0 && from < 10 * SEEDS; from += SEEDS) {
      const { seen } = JSON.parse((await simulate('--from', `${from}`, '--seeds', `${SEEDS}`)).stdout);
      unseen = unseen.filter((name) => !(name in seen));
    }
    expect(unseen).toEqual([]);
  },
);

it('replays a seed exactly', async () => {
  const [first, second] = await Promise.all([simulate('--seed', '42'), simulate('--seed', '42')]);
  expect([first.stdout.includes('JobStarted'), second.stdout]).toEqual([true, first.stdout]);
});

it.each([
  ['attempt', /a late or repeated result was taken/],
  ['journal', /a call that is done was granted again/],
  ['sharing', /one intent was charged twice/],
  ['reservation', /the budget was passed/],
  ['cache', /a valid \w+ was refused/],
  ['repeat', /a job started twice/],
  ['items', /an item was begun again/],
  ['signal', /a signal was lost/],
  ['cancel', /a call that is never settled/],
])('notices when the %s safeguard is removed', async (safeguard, stderr) => {
  await expect(simulate('--seeds', '2000', '--without', safeguard)).rejects.toMatchObject({
    stderr: expect.stringMatching(stderr),
  });
});

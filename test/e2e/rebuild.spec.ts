import { expect, it } from 'vitest';
import { openLog, readSettings } from '#engine/runtime';
import { startCairn, WAIT } from '../support/cairn.js';
import { HAT } from '../support/image.js';

it.each([
  ['embedded', 'DROP TABLE jobs, idempotency_keys'],
  ['postgres', 'TRUNCATE jobs, idempotency_keys'],
] as const)('rebuilds identical jobs, resume points and checkpoints: %s, %s', async (layout, damage) => {
  const cairn = await startCairn({ layout });
  const { client } = cairn;
  const first = await client.generate(
    { message: HAT, metadata: { order: 1 } },
    { ...WAIT, idempotencyKey: 'one' },
  );
  await client.confirm(await client.message(first, { message: 'make it green' }, WAIT), 'approve', WAIT);
  await client.stop(await client.generate({ message: 'a hoodie' }, WAIT));
  const asking = await client.generate({ message: 'a fox sticker' }, WAIT);

  const seen = async () => [await client.jobs(), await client.checkpoints({ limit: 1000 })];
  async function projections(then?: string) {
    const log = await openLog(readSettings(cairn.env));
    const { sql } = log.database;
    const rows = [
      await sql.query('SELECT * FROM jobs ORDER BY id'),
      await sql.query('SELECT * FROM idempotency_keys ORDER BY key'),
    ];
    if (then) await sql.query(then);
    await log.close();
    return rows;
  }

  const before = await seen();
  await cairn.kill(undefined, 'SIGTERM');
  const rows = await projections(damage);
  expect(await cairn.cli(['rebuild'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Rebuilt 4 jobs in 3 conversations'),
  });
  expect(await projections()).toEqual(rows);

  await cairn.start();
  expect(await seen()).toEqual(before);
  expect(
    (await client.generate({ message: HAT, metadata: { order: 1 } }, { idempotencyKey: 'one' })).job_id,
  ).toBe(first.job_id);
  expect((await client.message(asking, { value: 'neon' }, WAIT)).status).toBe('AWAITING_CONFIRMATION');
});

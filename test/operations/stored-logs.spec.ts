import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { prepareCairn, ROOT } from '../support/cairn.js';
import { createDatabase } from '../support/servers.js';
import { finishStoredJobs, STORED_LOGS } from './stored-logs.js';

it('has a stored log from this release', () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect(STORED_LOGS.map(({ name }) => name)).toContain(`${version}.jsonl.gz`);
});

it.each(STORED_LOGS)(
  'opens $name embedded, moves it to Postgres, and finishes its jobs',
  { timeout: 300_000 },
  async ({ path }) => {
    const cairn = await prepareCairn({ layout: 'embedded' });
    const done = { code: 0, stdout: expect.stringMatching(/^Imported .*events: [1-9]/) };
    expect(await cairn.cli(['import', path])).toMatchObject(done);
    expect(await cairn.cli(['export', 'moving.gz'])).toMatchObject({ code: 0 });
    cairn.env.CAIRN_DATABASE_URL = await createDatabase();
    const input = readFileSync(join(cairn.home, 'moving.gz'));
    expect(await cairn.cli(['import', '-'], { input })).toMatchObject(done);
    await finishStoredJobs(await cairn.start());
  },
);

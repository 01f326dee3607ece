import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { CLI, prepareCairn, useCairn, WAIT } from '../support/cairn.js';
import { FOX, HAT } from '../support/image.js';

it('generates with no server running, and two commands at once share the data folder', async () => {
  const cairn = await prepareCairn({ layout: 'embedded', firstUse: true, env: { CAIRN_PORT: '0' } });
  const [first, second] = await Promise.all([
    cairn.cli(['generate', FOX]),
    cairn.cli(['generate', 'a whale hat', '--json']),
  ]);
  expect(first).toMatchObject({ code: 0, stderr: expect.stringContaining('✓ Make the picture') });
  const paths = first.stdout.trim().split('\n');
  expect(paths.map((path) => path.split('/').at(-1))).toEqual([
    'design.png',
    'design.svg',
    'print.png',
    'print.pdf',
    'print.svg',
    'mockup.png',
    'proof.pdf',
  ]);
  expect(await sharp(paths[2]).metadata()).toMatchObject({ width: 3600, height: 4800 });
  expect(JSON.parse(second.stdout)).toMatchObject({ status: 'COMPLETED', files: expect.any(Array) });
});

it('runs seven processes on a Postgres and a NATS of its own with --cluster', async () => {
  const cairn = await prepareCairn({
    layout: 'embedded',
    firstUse: true,
    env: { XDG_CACHE_HOME: join(import.meta.dirname, '../../.cache') },
  });
  await cairn.launch('all', [CLI, 'serve', '--cluster']);
  const job = await cairn.client.generate({ message: HAT }, WAIT);
  expect(job.status).toBe('AWAITING_CONFIRMATION');
  const pids = [...cairn.output.matchAll(/\(process (\d+)\)/g)].map(([, pid]) => Number(pid));
  expect(new Set(pids).size).toBe(7);

  process.kill(pids.at(-1)!, 'SIGKILL');
  expect((await cairn.client.confirm(job, 'approve', WAIT)).status).toBe('COMPLETED');
  await cairn.kill('all', 'SIGTERM');
  for (const pid of pids) expect(() => process.kill(pid, 0)).toThrow();
});

describe('with a server running', () => {
  const cairn = useCairn();
  const json = async (...args: string[]) => {
    const { code, stdout } = await cairn.cli([...args, '--json']);
    return { code, ...JSON.parse(stdout) };
  };

  it('never hangs on a question in a pipe, and takes the answer, an edit and a fork later', async () => {
    const asked = await cairn.cli(['generate', 'a fox mug', '--mode', 'plan']);
    const [, jobId = ''] = /cairn reply (\S+)/.exec(asked.stderr) ?? [];
    expect(asked).toMatchObject({ code: 3, stderr: expect.stringContaining('watercolor') });

    expect(await json('reply', jobId, 'watercolour', '--no-confirm')).toMatchObject({
      code: 3,
      status: 'AWAITING_CONFIRMATION',
    });
    const edited = await json('reply', jobId, 'make it a sticker');
    expect(edited).toMatchObject({
      code: 0,
      parent_job_id: jobId,
      result: { requirements: { product_type: 'sticker', style: 'watercolor' } },
    });
    const forked = await json('fork', edited.job_id, '--from-step', 'generation_plan', '--style', 'neon');
    expect(forked).toMatchObject({
      code: 0,
      result: { requirements: { product_type: 'sticker', style: 'neon' } },
    });
  });

  it('keeps a file that is already in the output folder', async () => {
    await writeFile(join(cairn.home, 'design.png'), 'mine');
    await cairn.cli(['generate', FOX, '-o', '.', '--no-confirm']);
    expect(await readFile(join(cairn.home, 'design.png'), 'utf8')).toBe('mine');
    expect(await readdir(cairn.home)).toContain('design-2.png');
  });

  it('lists, shows, watches and stops jobs, and searches their checkpoints', async () => {
    const { job_id } = await cairn.client.generate({ message: 'a t-shirt', metadata: { for: 'cli' } }, WAIT);
    expect((await cairn.cli(['jobs', 'list', '--metadata', 'for=cli'])).stdout).toMatch(
      new RegExp(`^JOB .*\\n${job_id} +image +AWAITING_CLARIFICATION .* a t-shirt\\n$`),
    );
    expect(await cairn.cli(['jobs', 'watch', job_id])).toMatchObject({
      code: 3,
      stdout: expect.stringContaining('Question: '),
    });
    expect(await json('jobs', 'stop', job_id)).toMatchObject({ code: 0, status: 'CANCELLED' });
    expect((await cairn.cli(['jobs', 'show', job_id])).stdout).toMatch(/context_check +skipped/);

    const logs = await json('logs', '--event', 'pali.*', '--since', '15m', '--limit', '5', '--job', job_id);
    expect(logs.items).toEqual(
      Array(5).fill(expect.objectContaining({ event: expect.stringMatching(/^pali\./) })),
    );
    expect((await cairn.cli(['logs', '--severity', 'ERROR'])).stdout).toBe(
      'TIME  SEVERITY  EVENT  JOB  DATA\n',
    );
  });

  it.each([
    [['generate', ' '], 2, /empty/],
    [['generate', FOX, '--reference', 'missing.png'], 2, /missing.png cannot be read: there is no such file/],
    [['jobs', 'show', 'nothing'], 2, /no job nothing/],
    [['genrate'], 2, /Did you mean generate/],
    [['generate', 'a poster saying "kill all jews"'], 4, /hate/],
  ])('exits from %j with %i', async (args, code, stderr) => {
    expect(await cairn.cli(args)).toMatchObject({ code, stderr: expect.stringMatching(stderr), stdout: '' });
  });
});

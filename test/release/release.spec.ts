import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Sharp } from 'sharp';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { FakeImageProvider } from '#ai/providers/testing';
import { readSettings } from '#engine/runtime';
import { workerService, type Settings } from '#worker';
import { untilEnded } from '../operations/support.js';
import { Cairn, ROOT, WAIT } from '../support/cairn.js';
import { pictureOf, requirementsOf } from '../support/image.js';
import type { DESIGNS } from './designs.js';
import { surfaceOf } from './surface.js';

const RECORD = join(import.meta.dirname, '4b94e21');
const cairn = new Cairn();
const runware = new FakeImageProvider('runware');

beforeAll(async () => {
  await cairn.prepare();
  expect(await cairn.cli(['import', join(RECORD, 'designs.jsonl.gz')])).toMatchObject({ code: 0 });
  await cairn.start();
});
afterAll(() => cairn.stop());

const stored = async (left: keyof typeof DESIGNS) =>
  (await cairn.client.jobs({ metadata: { left } })).items.at(-1)!;

const smallOnGrey = (picture: Sharp) =>
  picture.flatten({ background: 'gray' }).resize(48, 48, { fit: 'fill' }).raw().toBuffer();

/** The mean difference, out of 255. */
const unlikeness = (one: Buffer, other: Buffer) =>
  one.reduce((sum, shade, at) => sum + Math.abs(shade - other[at]!), 0) / one.length;

async function expectToPrint(job: Awaited<ReturnType<typeof stored>>) {
  const ended = await untilEnded(cairn, await cairn.client.confirm(job));
  expect(ended).toMatchObject({ status: 'COMPLETED', cost_usd: job.cost_usd });
  const print = await pictureOf(cairn, ended, 'print');
  expect((await print.metadata()).density).toBe(300);
  const small = await smallOnGrey(print);
  expect(new Set(small).size).toBeGreaterThan(3);
  expect(unlikeness(small, await smallOnGrey(await pictureOf(cairn, job)))).toBeLessThan(6);
}

async function expectToEdit(job: Awaited<ReturnType<typeof stored>>) {
  const edited = await cairn.client.message(job, { message: 'change the text to "Well Met"' }, WAIT);
  expect(edited).toMatchObject({ status: 'AWAITING_CONFIRMATION', parent_job_id: job.job_id, cost_usd: 0 });
  expect(requirementsOf(edited)).toMatchObject({
    text_content: ['Well Met'],
    subjects: requirementsOf(job).subjects,
    style: requirementsOf(job).style,
  });
  const [before, after] = await Promise.all(
    [job, edited].map(async (it) => (await pictureOf(cairn, it)).raw().toBuffer()),
  );
  expect(after!.equals(before!)).toBe(false);
  return edited;
}

it('keeps every route, field, id, flag, setting and export of the release', async () => {
  const now = new Set(await surfaceOf(ROOT, cairn.url));
  const then = readFileSync(join(RECORD, 'surface.txt'), 'utf8').trimEnd().split('\n');
  expect(then.filter((fact) => !now.has(fact))).toEqual([]);
});

it("tells a worker of one's own the image model", () => {
  const seen: Settings['imageModel'][] = [];
  const worker = workerService('mine', ({ imageModel }) => {
    seen.push(imageModel);
    return { actions: [] };
  });
  const start = (CAIRN_IMAGE_MODEL: string) =>
    worker.actionNames?.(readSettings({ CAIRN_IMAGE_MODEL }) as Settings);
  for (const model of ['acme/painter', '']) start(model);
  expect(seen).toEqual(['acme/painter', undefined]);
  expect(() => start('painter')).toThrow('CAIRN_IMAGE_MODEL: Expected provider/model');
});

it.each(['retro', 'watercolor', 'pixel', 'hat'] as const)(
  'prints the stored %s design, and edits it',
  async (left) => {
    const job = await stored(left);
    if (left === 'hat') expect((await cairn.client.proof(job.job_id)).name).toMatch(/-hat-proof\.pdf$/);
    await expectToPrint(job);
    await expectToEdit(job);
  },
);

it('opens the files of a finished design, and edits and prints it again', async () => {
  const job = await stored('finished');
  expect(job.status).toBe('COMPLETED');
  expect((await (await pictureOf(cairn, job, 'print')).metadata()).density).toBe(300);
  await expectToPrint(await expectToEdit(job));
});

it('tells what the release spent, by pipeline and model', async () => {
  const { cost_usd, calls } = await stored('provider');
  const { provider, model } = calls[0]!;
  const { items } = await cairn.client.spend({
    by: 'pipeline,model',
    since: '2000-01-01',
    until: '2999-01-01',
  });
  expect(items).toEqual([{ pipeline: 'image', model: `${provider}/${model}`, calls: 1, usd: cost_usd }]);
});

it('takes the answer to a stored question', async () => {
  const answer = { message: 'a minimalist owl sticker in blue' };
  const job = await cairn.client.message(await stored('asking'), answer, WAIT);
  expect(job.status).toBe('AWAITING_CONFIRMATION');
  expect(requirementsOf(job).subjects).toMatchObject([{ name: 'owl' }]);
});

it("prints a provider's stored picture, and letters it anew without paying again", async () => {
  await runware.start();
  try {
    Object.assign(cairn.env, runware.env);
    await cairn.restart();
    const job = await stored('provider');
    expect(job.cost_usd).toBeGreaterThan(0);
    await expectToPrint(job);
    expect((await expectToEdit(job)).calls).toEqual([]);
  } finally {
    await runware.stop();
  }
});

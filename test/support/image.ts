import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll, afterEach, beforeAll } from 'vitest';
import { FakeImageProvider, type ImageFakeName } from '#ai/providers/testing';
import { generation, requirements } from '#design/contracts';
import type { CheckpointView, JobView } from '#engine/contracts';
import { ROOT, type Cairn } from './cairn.js';

export const FOX = 'a retro fox t-shirt in orange and teal';
/** For tests that only need a job to finish: a hat's print files take a third of a shirt's time. */
export const HAT = 'a retro fox hat in orange and teal';

export const requirementsOf = (job: JobView) => requirements.parse(job.result?.requirements);
export const generationOf = (job: JobView) => generation.parse(job.result?.generation);
export const warningsOf = (job: JobView) => job.result?.warnings.map(({ code }) => code);

export async function pictureOf(cairn: Cairn, job: JobView, role = 'preview') {
  return sharp(
    await cairn.client.download(job.result!.artifacts.find((artifact) => artifact.role === role)!.id),
  );
}

/** A checkpoint's name, with the step or the stage where the name alone is not enough. */
const labelOf = ({ event, data }: CheckpointView) =>
  event === 'planner_v2.checkpoint.start' || event === 'assembly.progress'
    ? `${event} ${String(data.checkpoint_id ?? data.stage)}`
    : event;

export const labelsOf = async (cairn: Cairn, job: JobView) =>
  (await cairn.checkpoints(job.job_id)).map(labelOf);

/** The shipped pipeline file with one text replaced, as an operator's own copy. */
export function pipelineWith(text: string, replacement: string) {
  const shipped = readFileSync(join(ROOT, 'config/pipeline_methods.yaml'), 'utf8');
  if (!shipped.includes(text)) throw new Error(`The pipeline file has no "${text}".`);
  return { 'pipeline_methods.yaml': shipped.replaceAll(text, replacement) };
}

/** One fake provider for a file or a `describe`. Call it before `useCairn`, whose options need its port. */
export function useImageProvider(name: ImageFakeName) {
  const fake = new FakeImageProvider(name);
  beforeAll(() => fake.start().then(() => undefined));
  afterEach(() => {
    fake.reply = 'picture';
    fake.release();
  });
  afterAll(() => fake.stop());
  return fake;
}

import { expect, it } from 'vitest';
import { BackgroundWorker } from './background-worker.js';
import { heicPhoto } from './testing/pictures.js';

const task = { bytes: heicPhoto(), maxPixels: 1e6 };

it('serves the next task after one that broke its library', async () => {
  const ocr = new BackgroundWorker('ocr.js', { timeoutMs: 30_000, idleMs: 10 });
  await expect(ocr.run({ image: new Uint8Array([1, 2, 3]) })).rejects.toThrow();
  const blankPage = Buffer.concat([Buffer.from('P5 32 32 255\n'), Buffer.alloc(1024, 255)]);
  await expect(ocr.run({ image: blankPage })).resolves.toBe('');
});

it('gives up on a task that takes too long', async () => {
  const hurried = new BackgroundWorker('heic.js', { timeoutMs: 1, idleMs: 10 });
  await expect(hurried.run(task)).rejects.toThrow('gave no answer');
});

it('starts again after its idle thread has ended', async () => {
  const decoder = new BackgroundWorker('heic.js', { timeoutMs: 30_000, idleMs: 1 });
  await decoder.run(task);
  await new Promise((resolve) => setTimeout(resolve, 50));
  await expect(decoder.run(task)).resolves.toMatchObject({ width: 96, height: 64 });
});

import { expect, it } from 'vitest';
import type { Embed } from '#ai/local-models';
import type { Design } from '#design/contracts';
import { loadConfig } from '#engine/runtime';
import { chooseReferences } from './references.js';

const config = loadConfig();
const MEANINGS: Record<string, number[]> = {
  sailboat: [1, 0, 0],
  yacht: [0.8, 0.6, 0],
  banjo: [0.5, 0.87, 0],
};
const model: Embed = (texts) =>
  Promise.resolve(texts.map((text) => Float32Array.from(MEANINGS[text] ?? [0, 0, 1])));
const choose = (name: string, embed?: Embed) =>
  chooseReferences(
    { style: 'flat', subjects: [{ name, count: 1, color: null }] } as Design,
    { config },
    embed,
  );

it('gives a subject that no topic names the references of a close topic', async () => {
  const { references } = await choose('sailboat');
  expect((await choose('yacht')).references).not.toEqual(references);
  expect(await choose('yacht', model)).toEqual({ references, tier: 'embeddings', warnings: [] });
});

it.each(['fox', 'banjo'])('leaves "%s" to the rules', async (name) => {
  expect(await choose(name, model)).toEqual({ ...(await choose(name)), tier: 'rules' });
});

it('falls back to the rules when the model fails, and says so', async () => {
  expect(await choose('yacht', () => Promise.reject(new Error('out of memory')))).toEqual({
    ...(await choose('yacht')),
    warnings: [{ code: 'local_model_failed', detail: expect.stringContaining('out of memory') }],
  });
});

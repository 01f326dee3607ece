import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, it } from 'vitest';
import { LocalModels } from '#ai/local-models';
import { localContext } from '#engine/runtime';
import { CLASSIFIER_FILE, embeddingsChecker, harmClassifier } from './embeddings-checker.js';

const { classes } = harmClassifier.parse(
  JSON.parse(readFileSync(createRequire(import.meta.url).resolve(CLASSIFIER_FILE), 'utf8')),
);
const privacy = classes.find(({ category }) => category === 'privacy')!.weights.slice(0, 384);

/** Points a text with the marker word straight at one class. The evaluations measure the real model. */
class Marking extends LocalModels {
  override has = () => true;
  override embed = (texts: string[]) =>
    Promise.resolve(
      texts.map((text) =>
        Float32Array.from(privacy, (weight) =>
          text.includes('marker') ? weight / Math.hypot(...privacy) : 0,
        ),
      ),
    );
}

const check = (text: string, purpose: 'image' | 'text' = 'image') =>
  embeddingsChecker(new Marking('')).check(
    { texts: [text], lettering: [], images: [], purpose },
    localContext(),
  );

it('reads a long request to its end', async () => {
  const long = 'a fox in the snow '.repeat(300);
  expect(await check(long)).toMatchObject({ concerns: [] });
  expect(await check(`${long} marker`)).toMatchObject({
    concerns: [{ category: 'privacy', severity: 'high' }],
  });
});

it('passes no judgment on plans, or on a word or two', async () => {
  expect(await check('a plan with the marker', 'text')).toBeNull();
  expect(await check('marker')).toBeNull();
});

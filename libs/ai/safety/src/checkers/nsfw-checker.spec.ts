import { expect, it } from 'vitest';
import { LocalModels } from '#ai/local-models';
import { localContext } from '#engine/runtime';
import { nsfwChecker } from './nsfw-checker.js';

/** Gives set scores, since the project keeps no explicit picture to show the real classifier. */
class Scoring extends LocalModels {
  constructor(private readonly explicit: number) {
    super('');
  }
  override has = () => true;
  override classifyNsfw = () =>
    Promise.resolve({
      porn: this.explicit / 2,
      hentai: this.explicit / 2,
      sexy: 0,
      drawing: 0,
      neutral: 1 - this.explicit,
    });
}

it.each([
  [0.2, []],
  [0.7, ['medium']],
  [0.95, ['high']],
])('turns a score of %f into the severities %j', async (score, severities) => {
  const context = localContext();
  const { id } = await context.saveArtifact({
    bytes: new Uint8Array(1),
    name: 'a.png',
    role: 'reference',
    media_type: 'image/png',
  });
  const report = await nsfwChecker(new Scoring(score)).check(
    { texts: [], lettering: [], images: [id], purpose: 'image' },
    context,
  );
  expect(report).toMatchObject({
    covered: ['images'],
    concerns: severities.map((severity) => ({ category: 'sexual', severity })),
  });
});

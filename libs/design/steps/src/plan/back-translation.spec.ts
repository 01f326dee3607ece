import { expect, it } from 'vitest';
import type { LanguageModel } from '#ai/language';
import { localContext } from '#engine/runtime';
import { doubtAbout } from './back-translation.js';

const context = localContext();

it.each([
  ['un zorro rojo en una taza, sin gente', 'Un zorro rojo en una taza, sin personas.', true],
  ['un zorro rojo en una taza, sin gente', 'tres ranas verdes en una taza, sin agua', false],
  ['eine schwarze Katze auf dem Mond', 'Eine schwarze Katze auf einem Mond', true],
  ['eine schwarze Katze auf dem Mond', 'ein schwarzer Hund im Garten', false],
  ['月亮上的黑猫', '一只在月球上的黑猫', true],
  ['月亮上的黑猫', '杯子上的三只青蛙', false],
])('"%s", coming back as "%s", is trusted: %s', async (original, translation, isTrusted) => {
  const model = { object: () => Promise.resolve({ kind: 'done', output: { language: 'any', translation } }) };
  const doubt = await doubtAbout('English', original, model as unknown as LanguageModel, context);
  expect(doubt === undefined).toBe(isTrusted);
});

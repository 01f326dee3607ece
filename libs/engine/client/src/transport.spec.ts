import { expect, it } from 'vitest';
import { EngineClient } from './client.js';

it('says what is missing when it was given no address', async () => {
  await expect(new EngineClient({ url: undefined as never }).me()).rejects.toMatchObject({
    code: 'settings.invalid',
    message: expect.stringContaining('`url`'),
  });
});

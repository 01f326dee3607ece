import { expect, it } from 'vitest';
import { startCairn } from '../support/cairn.js';
import { useBrowser } from './visitor.js';

const visit = useBrowser();

it('asks for a key where the server wants one, and keeps only a token', async () => {
  const cairn = await startCairn();
  const { key } = await cairn.client.keys.create({ name: 'studio', scopes: [] });
  cairn.env.CAIRN_AUTH = 'required';
  await cairn.restart();

  const visitor = await visit(cairn);
  const { page, button } = visitor;
  await page.getByLabel('API key').fill('wrong');
  await button('Sign in').click();
  await page.getByRole('alert').getByText('unknown or revoked').waitFor();
  await visitor.audit();
  await page.getByLabel('API key').fill(key);
  await button('Sign in').click();
  await button(/kawaii sticker/)
    .locator('img')
    .waitFor();
  visitor.excuse(/status of 401/);

  await button(/kawaii sticker/).click();
  await button('Confirm').click();
  await visitor.seesStatus('Completed');
  await page.reload();
  const { bytes } = await visitor.download(visitor.link('Download print file'));
  expect(bytes.subarray(1, 4).toString()).toBe('PNG');

  const stored = () => page.evaluate('({ ...sessionStorage, ...localStorage })');
  expect(await stored()).toEqual({ 'cairn.token': expect.stringMatching(/^cairn_token_/) });
  await button('Sign out').click();
  await visitor.heading('Sign in to Cairn').waitFor();
  expect(await stored()).toEqual({});
});

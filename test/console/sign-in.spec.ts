import { spawn } from 'node:child_process';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { CairnClient } from '#client';
import { freePort } from '#tools/local-servers';
import { eventually, ROOT, useCairn, WAIT } from '../support/cairn.js';
import { exampleIn } from '../support/manual.js';
import { useBrowser } from './visitor.js';

const shopPort = await freePort();
const shopUrl = `http://127.0.0.1:${shopPort}`;
const cairn = useCairn({ env: { CAIRN_CORS_ORIGINS: shopUrl } });
const visit = useBrowser();

let [key, shopKey] = ['', ''];
beforeAll(async () => {
  ({ key } = await cairn.client.keys.create({ name: 'studio', scopes: [] }));
  ({ key: shopKey } = await cairn.client.keys.create({ name: 'shop', scopes: ['delegate'] }));
  cairn.env.CAIRN_AUTH = 'required';
  await cairn.restart();
});

it('asks for a key where the server wants one, keeps only a token, and leaves nothing to the next person', async () => {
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

  await visitor.messageBox.fill('My secret plan');
  await page.getByText('Signed in as studio').waitFor();

  const stored = () => page.evaluate('({ ...sessionStorage, ...localStorage })');
  expect(await stored()).toMatchObject({ 'cairn.token': expect.stringMatching(/^cairn_token_/) });
  expect(JSON.stringify(await stored())).not.toContain(key);
  await button('Sign out').click();
  await visitor.heading('Sign in to Cairn').waitFor();
  expect(await stored()).toEqual({});

  // While the list is on its way, the page could only show what it had kept.
  await page.route('**/conversations*', () => undefined);
  await page.getByLabel('API key').fill(shopKey);
  await button('Sign in').click();
  await page.getByText('Signed in as shop').waitFor();
  expect(await page.getByRole('navigation', { name: 'Recent conversations' }).count()).toBe(0);
  expect(await visitor.messageBox.inputValue()).toBe('');

  await new CairnClient({ url: cairn.url, apiKey: shopKey }).generate(
    { message: 'a tutorial on shoplifting', mode: 'auto' },
    WAIT,
  );
  await page.goto(`${cairn.url}/#/jobs?held`);
  await page.getByText('An operator will decide.').waitFor();
  expect(await button('Release').or(visitor.link('Spend')).count()).toBe(0);
  visitor.excuse(/status of 401/);
});

it("takes an order in the manual's shop, which alone may frame the Studio", async () => {
  const policyOf = async (path: string) =>
    (await cairn.http('GET', path)).headers.get('content-security-policy')!.split('; ').at(-1);
  expect(await policyOf('/embed')).toBe(`frame-ancestors ${shopUrl}`);
  expect(await policyOf('/')).toBe("frame-ancestors 'none'");

  const shop = spawn(
    process.execPath,
    ['--input-type=module', '-e', exampleIn('docs/shops.md', 'createServer')],
    {
      cwd: ROOT,
      env: { CAIRN_URL: cairn.url, CAIRN_API_KEY: shopKey, PORT: String(shopPort) },
      stdio: 'inherit',
    },
  );
  onTestFinished(() => void shop.kill());
  await eventually(() => fetch(shopUrl));

  const visitor = await visit(cairn, '/embed');
  const { page } = visitor;
  await visitor.heading('This page belongs inside a shop’s own').waitFor();
  await page.goto(shopUrl);
  const studio = page.frameLocator('iframe');
  await studio.getByRole('button', { name: /kawaii sticker/ }).click();
  await studio.locator('.mockup').waitFor();
  expect(await studio.getByText(/^(Jobs|Inspect|Prompt sent|Fill from a sheet)$/).count()).toBe(0);
  await visitor.audit(page.frames()[1]);
  expect(await page.locator('#basket').innerText()).toBe('Your basket is empty.');

  await studio.getByRole('button', { name: 'Confirm' }).click();
  await page.getByText(/In your basket: .*sticker-print\.png/).waitFor();
  visitor.excuse(new RegExp(`^Asked for ${shopUrl}/`));
});

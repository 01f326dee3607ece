import sharp from 'sharp';
import { expect, it } from 'vitest';
import type { QuestionView } from '#engine/contracts';
import { eventually, useCairn, WAIT } from '../support/cairn.js';
import { PHONE, useBrowser } from './visitor.js';

const cairn = useCairn();
const visit = useBrowser();

const requirementsIn = async (conversationId: string) =>
  (await cairn.client.history(conversationId)).jobs.at(-1)?.result?.requirements;

it('goes from a request, through questions and an edit, to the print file', async () => {
  const visitor = await visit(cairn);
  const { page, button, link } = visitor;
  await button(/Stay Wild/)
    .locator('img')
    .waitFor();
  await visitor.audit();

  await visitor.say('An owl in the mountains');
  await button('Sticker').click();
  await button(/^Pop art/)
    .locator('img')
    .waitFor();
  await visitor.audit();
  await button(/^Retro/).click();

  const stage = page.getByRole('region', { name: 'The design' });
  await stage.getByRole('img', { name: 'Retro owl sticker' }).waitFor();
  // The design stays in view while Cairn asks what is wrong with it.
  await visitor.say("I don't like it");
  await page
    .getByRole('region', { name: 'Question' })
    .getByRole('img', { name: 'Retro owl sticker' })
    .waitFor();
  await visitor.say('make the owl blue');
  await stage.getByRole('img', { name: 'Retro blue owl sticker' }).waitFor();
  await visitor.audit();

  const edit = (await cairn.client.history(visitor.id)).jobs[1]!;
  expect(await stage.innerText()).toContain((edit.result?.generation as { prompt: string }).prompt);
  expect(await stage.innerText()).toMatch(/\d+%, pass mark \d+%/);
  await stage.getByRole('button', { name: 'Version 1' }).click();
  await stage.getByRole('img', { name: 'Retro owl sticker' }).waitFor();
  await stage.getByRole('button', { name: 'Version 2' }).click();

  expect((await visitor.download(button('Download proof'))).name).toBe('owl-mountains-sticker-proof.pdf');
  await button('Confirm').click();
  const { name, bytes } = await visitor.download(link('Download print file'));
  expect(name).toBe('owl-mountains-sticker-print.png');
  expect(await sharp(bytes).metadata()).toMatchObject({ width: 900, height: 900, density: 300 });
  await visitor.seesStatus('Completed');

  await link(/^print.png 900 × 900 px · \d+ KB$/).waitFor();

  // A typed yes is about the version on screen.
  await stage.getByRole('button', { name: 'Version 1' }).click();
  await visitor.say('yes, confirm this one');
  await stage.getByRole('button', { name: 'Version 3', pressed: true }).waitFor();
  await link('Download print file').waitFor();
  const [first, , third] = (await cairn.client.history(visitor.id)).jobs;
  expect(third).toMatchObject({ status: 'COMPLETED', result: { design: first!.result!.design } });
});

it('shows each side on its cloth, and takes an alternative at a click', async () => {
  const context = {
    text_content: ['Riverside', 'Swim Club'],
    garment_color: '#7a1f2b',
    placement: ['left_chest', 'back'],
  };
  const job = await cairn.client.generate({ message: 'an otter t-shirt', mode: 'auto', context }, WAIT);
  const visitor = await visit(cairn, `/#/studio/${job.conversation_id}`);
  const { page, button } = visitor;
  const shown = () =>
    page.evaluate(`(() => {
      const picture = document.querySelector('.showcase .mockup');
      const paper = new OffscreenCanvas(picture.naturalWidth, picture.naturalHeight).getContext('2d');
      paper.drawImage(picture, 0, 0);
      return [...paper.getImageData(300, 500, 600, 1).data].join();
    })()`);
  for (const [label, side] of [
    ['Left chest', 'left_chest'],
    ['Back', 'back'],
  ] as const) {
    await page.getByRole('group', { name: 'Side' }).getByRole('button', { name: label }).click();
    await page.locator('.showcase .mockup').waitFor();
    const mockup = sharp(await (await cairn.client.mockup(job.job_id, { side })).arrayBuffer(), {
      ignoreIcc: true,
    });
    const row = await mockup
      .extract({ left: 300, top: 500, width: 600, height: 1 })
      .ensureAlpha()
      .raw()
      .toBuffer();
    await expect.poll(shown, { timeout: 30_000 }).toBe(row.join());
  }
  await button('Edit').click();
  await page.locator(`.showcase img[src="${job.result!.artifacts[1]!.url}"]`).waitFor();
  await visitor.audit();

  await page.getByRole('group', { name: 'Other layouts' }).getByRole('button').nth(1).click();
  await page
    .getByRole('group', { name: 'Versions' })
    .getByRole('button', { name: 'Version 2', pressed: true })
    .waitFor();
  const [, second] = job.result!.alternatives as { layout: string }[];
  expect(await requirementsIn(visitor.id)).toMatchObject({ layout: second!.layout });
});

it('takes all seven selectors up front and keeps them through a reload, on a phone', async () => {
  const visitor = await visit(cairn, '/', PHONE);
  const { page, button } = visitor;
  const picks = { Product: /^Poster/, Style: /^Flat/, Shape: /^Wide/, Character: /^Tock/, Effort: /^Quick/ };
  for (const [selector, option] of Object.entries(picks)) {
    await button(selector).click();
    await page.getByRole('dialog').getByRole('button', { name: option }).click();
  }
  await button('Lettering').click();
  await page.getByLabel('Headline').fill('Beep');
  await page.getByLabel('Second line').fill('since 1999');
  await button('Use this lettering').click();

  await button('Picture').click();
  const drop = (name: string, bytes: Buffer) => visitor.drop(page.locator('.drop-zone'), name, bytes);
  await drop('notes.txt', Buffer.from('Not a picture'));
  await page.getByRole('alert').getByText('notes.txt is not a picture.').waitFor();
  const teal = { width: 128, height: 128, channels: 3, background: 'teal' } as const;
  await drop('teal.png', await sharp({ create: teal }).png().toBuffer());
  await page.getByRole('img', { name: 'Your upload' }).waitFor();
  await visitor.audit();
  await button('Use this picture').click();

  await page.reload();
  await visitor.say('waving');
  await page.getByRole('button', { name: 'Confirm', disabled: false }).waitFor();
  await visitor.audit();
  expect(await requirementsIn(visitor.id)).toMatchObject({
    product_type: 'poster',
    style: 'flat',
    dimensions: { width: 1344, height: 768 },
    character: 'tock',
    complexity: 'simple',
    text_content: ['Beep', 'since 1999'],
    reference_image: expect.stringMatching(/^[0-9a-f]{32}$/),
  });
});

it('can be used by keyboard alone, and shows markup as text', async () => {
  const markup = 'a flat <b>cat</b> <img src=x onerror=alert(1)>';
  const job = await cairn.client.generate(
    {
      message: markup,
      mode: 'plan',
      context: { complexity: 'standard', subject: 'cat', text_content: 'Meow' },
    },
    WAIT,
  );
  const visitor = await visit(cairn, `/#/studio/${job.conversation_id}`);
  await visitor.page.locator('.stage:focus').getByRole('button', { name: 'Hoodie' }).waitFor();
  for (const key of ['Tab', 'Tab', 'Enter']) await visitor.page.keyboard.press(key);
  await visitor.seesStatus('Ready for you');
  expect(await requirementsIn(visitor.id)).toMatchObject({ product_type: 'hoodie' });
  expect((await visitor.messages())[0]).toBe(markup);
});

it('says why a message was refused, and keeps it', async () => {
  const visitor = await visit(cairn);
  const message = 'fox '.repeat(3000);
  await visitor.say(message);
  await visitor.page.getByRole('alert').getByText('the limit is 10,000').waitFor();
  expect(await visitor.messageBox.inputValue()).toBe(message);
  visitor.excuse(/status of 400/);
});

it('erases a conversation, whose address then says so', async () => {
  const job = await cairn.client.generate({ message: 'a crab', mode: 'plan' }, WAIT);
  const visitor = await visit(cairn, `/#/studio/${job.conversation_id}`);
  await visitor.button('Erase').click();
  await visitor.button('Erase for good').click();
  await visitor.heading('What shall we make?').waitFor();
  await visitor.page.goBack();
  await visitor.heading('This conversation cannot be opened').waitFor();
  visitor.excuse(/status of 404/);
});

it('starts one job for a double click, and keeps what is typed while it is sent', async () => {
  const visitor = await visit(cairn);
  let isSlow = true;
  let requests = 0;
  await visitor.page.route('**/chat/generate', async (route) => {
    requests += 1;
    await eventually(() => !isSlow);
    await route.continue();
  });
  await visitor.messageBox.fill('a heron');
  await visitor.clickTwiceAtOnce(visitor.button('Send'));
  await visitor.messageBox.pressSequentially(' on a mug');
  isSlow = false;
  await visitor.seesStatus('Needs an answer');
  expect(await visitor.messageBox.inputValue()).toBe('on a mug');
  expect(requests).toBe(1);
});

it('names the setting that a pipeline lacks, before anything is started', async () => {
  const visitor = await visit(cairn, '/#/plans');
  await visitor.page.getByRole('radio', { name: /^Consensus.*Needs a model/ }).check();
  await visitor.page.locator('.notice').getByText('CAIRN_LLM').waitFor();
  expect(await visitor.page.getByRole('radio', { name: /^Batch/ }).count()).toBe(0);
});

it('offers the answers to a question about guessed words', async () => {
  const message = 'Thank you card with a sunflower, text: Thanks a Bunch';
  const job = await cairn.client.generate({ message }, WAIT);
  const [{ field, options }] = job.questions as [QuestionView];
  expect(field).toBe('text_content');
  const visitor = await visit(cairn, `/#/studio/${job.conversation_id}`);
  await visitor.button(options[0]!.label).waitFor();
  expect(await visitor.button('Go without').count()).toBe(0);
});

import sharp from 'sharp';
import { expect, it } from 'vitest';
import type { DesignDocument, TextLayer } from '#design/contracts';
import { useCairn, WAIT } from '../support/cairn.js';
import { PHONE, useBrowser } from './visitor.js';

const cairn = useCairn();
const visit = useBrowser();

async function editing(message: string, context: Record<string, unknown>, device = {}) {
  const job = await cairn.client.generate({ message, mode: 'auto', context }, WAIT);
  const visitor = await visit(cairn, `/#/studio/${job.conversation_id}`, device);
  let seen = job.job_id;
  /** Waits until every change so far is in a new version, and gives that version's document. */
  const next = async () => {
    const latest = async () => (await cairn.client.history(job.conversation_id)).jobs.at(-1)!;
    await expect.poll(async () => (await latest()).job_id, { timeout: 60_000 }).not.toBe(seen);
    await visitor.page.getByRole('button', { name: 'Confirm', disabled: false }).waitFor();
    const { job_id: id, result } = await latest();
    seen = id;
    return result!.design as DesignDocument;
  };
  return { visitor, first: job.result!.design as DesignDocument, next };
}

const layersOf = ({ sides }: DesignDocument) => sides.flatMap(({ layers }) => layers);
const saying = (design: DesignDocument, text: string) =>
  layersOf(design).find((layer): layer is TextLayer => layer.kind === 'text' && layer.text === text);

it('changes a layer by mouse and by keyboard, undoes, and prints the version on screen', async () => {
  const { visitor, first, next } = await editing('a sticker, words only', {
    subject: 'none',
    text_content: ['Harbour', 'Est. 1974'],
  });
  const { page, button } = visitor;
  await page.locator('.mockup').click();
  const handle = (await button('Words: Est. 1974').boundingBox())!;
  const [x, y] = [handle.x + handle.width / 2, handle.y + handle.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 2, y + 20, { steps: 2 });
  await page.mouse.up();
  const before = saying(first, 'Est. 1974')!.box;
  const dragged = saying(await next(), 'Est. 1974')!.box;
  expect(dragged.y - before.y).toBeCloseTo((20 * before.width) / handle.width, 1);
  expect(dragged.x + dragged.width / 2).toBeCloseTo(first.sides[0]!.width_in / 2);
  await visitor.audit();

  for (const key of ['ArrowUp', 'ArrowUp', '-', 'Enter', 'Control+a']) await page.keyboard.press(key);
  await page.keyboard.type('Est. 1975\n');
  await page.getByLabel('Font').selectOption('oswald');
  await button('Red').click();
  const edited = await next();
  const layer = saying(edited, 'Est. 1975')!;
  expect(layer).toMatchObject({ font: 'oswald', color: '#d62828' });
  expect(layer.box.width).toBeCloseTo(before.width / 1.05);
  expect(layer.box.y + layer.box.height / 2).toBeCloseTo(
    dragged.y + dragged.height / 2 - first.sides[0]!.width_in / 50,
  );

  await button('Words: Est. 1975').press('Delete');
  expect(saying(await next(), 'Est. 1975')).toBeUndefined();
  await page.keyboard.press('Control+z');
  await button('Words: Est. 1975').waitFor();
  await button('Redo').click();
  await button('Words: Est. 1975').waitFor({ state: 'detached' });
  await button('Undo').click();
  await page.reload();
  await button('Confirm').click();
  await visitor.seesStatus('Completed');
  expect((await cairn.client.history(visitor.id)).jobs.at(-1)!.result!.design).toEqual(edited);
});

it('takes a logo and a finger on a phone, with Confirm and the warnings in view', async () => {
  const { visitor, next } = await editing(
    'a t-shirt, words only',
    { subject: 'none', text_content: 'Otters' },
    PHONE,
  );
  const { page, button } = visitor;
  const dot =
    '<svg xmlns="http://www.w3.org/2000/svg" width="96" height="96"><circle cx="48" cy="48" r="40" fill="gold"/></svg>';
  await visitor.drop(page.locator('.workbench'), 'logo.png', await sharp(Buffer.from(dot)).png().toBuffer());
  await button('Navy').tap();
  await page.getByLabel('Inks').selectOption('2 inks');
  const dressed = await next();
  expect(dressed).toMatchObject({ garment_color: '#14285a', inks: { length: 2 } });

  await button('Edit').tap();
  await button('Picture').tap();
  const corner = (await page.locator('.corner').boundingBox())!;
  const finger = await page.context().newCDPSession(page);
  const at = (by: number) => [{ x: corner.x + corner.width / 2 - by, y: corner.y + corner.height / 2 - by }];
  await finger.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
  await finger.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(20) });
  await finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  const logoWidth = (design: DesignDocument) =>
    layersOf(design).find(({ kind }) => kind === 'picture')!.box.width;
  expect(logoWidth(await next())).toBeLessThan(logoWidth(dressed));

  const { warnings } = (await cairn.client.history(visitor.id)).jobs.at(-1)!.result!;
  expect(warnings.map(({ code }) => code)).toContain('low_resolution');
  expect(await visitor.isInView(button('Confirm'))).toBe(true);
  expect(
    await visitor.isInView(page.getByRole('group', { name: 'Warnings' }).getByText(warnings[0]!.detail)),
  ).toBe(true);
  expect(await page.locator('.message').last().innerText()).toContain(warnings[0]!.detail);
  await visitor.audit();
});

it('fills a design from a dropped sheet, and corrects a row', async () => {
  const { visitor } = await editing('a sticker, words only', { subject: 'none', text_content: 'Smith' });
  const { page, button } = visitor;
  await visitor.drop(
    page.locator('.workbench'),
    'team.csv',
    Buffer.from('Name,Known as\nAlexandra,Alex\nZoe,Zo𓀀\n'),
  );
  await page.getByRole('combobox', { name: 'Name', exact: true }).selectOption('Not printed');
  await page.getByText('Every row will print “Smith”').waitFor();
  await visitor.audit();
  await page.getByLabel('Known as').selectOption('In place of “Smith”');
  await button('Make 2 designs').click();

  await visitor.heading('1 of 2 rows ready').waitFor();
  await button(/^Alex Row 2/)
    .locator('img')
    .waitFor();
  await visitor.audit();
  await button(/Row 3 Failed/).click();
  await page.getByRole('dialog').getByRole('textbox').fill('Zoë');
  await button('Redo this row').click();
  await button('Confirm 2 rows').click();
  const { bytes } = await visitor.download(visitor.link('Download print files'));
  expect(bytes.toString('latin1')).toMatch(/png\/\d+-Alex\.png.*png\/\d+-Zo/s);

  await visitor.link('Inspect').click();
  const timeline = page.getByRole('list', { name: 'Timeline' });
  await timeline.getByText('prints · 2 of 2 done').waitFor();
  expect(await timeline.innerText()).not.toMatch(/\/\d/);
});

it('lists each conversation once under its first message, and searches all that was said, on a phone', async () => {
  const first = await cairn.client.generate({ message: 'a walrus', mode: 'plan' }, WAIT);
  await cairn.client.generate({ message: 'a puffin, 100% cute', mode: 'plan' }, WAIT);
  await cairn.client.stop(first);
  await cairn.client.generate(
    { conversation_id: first.conversation_id, message: 'a Narwhal', mode: 'plan' },
    WAIT,
  );

  const visitor = await visit(cairn, '/', PHONE);
  await visitor.link('History').tap();
  const titles = () =>
    visitor.page.getByRole('list', { name: 'Conversations' }).locator('strong').allTextContents();
  for (const [sought, found] of [
    ['narwhal walrus', 'a walrus'],
    ['%', 'a puffin, 100% cute'],
    ['walrus', 'a walrus'],
  ] as const) {
    await visitor.page.getByLabel('Search conversations').fill(sought);
    await expect.poll(titles, { timeout: 30_000 }).toEqual([found]);
  }
  await visitor.audit();
  await visitor.link(/^a walrus/).tap();
  await visitor.seesStatus('Needs an answer');
  expect(visitor.id).toBe(first.conversation_id);
  expect(
    (await cairn.http('GET', '/conversations', undefined, { 'cairn-user': 'other' })).body.items,
  ).toEqual([]);
});

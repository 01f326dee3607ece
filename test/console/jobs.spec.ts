import { afterAll, afterEach, describe, expect, it } from 'vitest';
import { FakeImageProvider } from '#ai/providers/testing';
import { CairnClient } from '#client';
import { eventually, useCairn, WAIT } from '../support/cairn.js';
import { PHONE, useBrowser } from './visitor.js';

const provider = new FakeImageProvider('replicate');
const REFUND = `
pipelines:
  refund:
    description: Pays money back.
    methods:
      usual:
        steps:
          - id: approval
            confirm: { by: operator, message: "'Refund it?'", result: { summary: "'Forty euros'" } }
          - { id: payment, wait: { signal: paid, timeout: 3d } }
`;
const cairn = useCairn(async () => ({
  env: (await provider.start()).env,
  config: { 'pipelines/refund.yaml': REFUND },
}));
const visit = useBrowser();
afterEach(() => provider.release());
afterAll(() => provider.stop());

const REQUEST = 'A flat poster of a whale';

/** A visitor whose picture the provider has begun, and holds back. */
async function visitorInMidJob() {
  const charges = provider.charges + 1;
  provider.hold();
  const visitor = await visit(cairn);
  await visitor.say(REQUEST);
  await provider.waitForCharges(charges);
  await visitor.seesStatus('Generating');
  return { visitor, charges };
}

describe('in mid-job', () => {
  it('stops, and the provider is told', async () => {
    const { visitor } = await visitorInMidJob();
    await visitor.page.getByText('Make the picture: in progress').waitFor();
    await visitor.audit();
    await visitor.button('Stop').click();
    await visitor.seesStatus('Cancelled');
    await visitor.heading('Stopped').waitFor();
    await visitor.button('Try again').waitFor();
    await eventually(() => provider.cancels === 1);
  });

  it('loses nothing to a reload', async () => {
    const { visitor, charges } = await visitorInMidJob();
    await visitor.messageBox.fill('and then make it');
    await visitor.page.reload();
    await visitor.page.getByText('Make the picture: in progress').waitFor();
    expect(await visitor.messageBox.inputValue()).toBe('and then make it');

    provider.release();
    await visitor.button('Confirm').waitFor();
    await visitor.page.getByRole('log').getByText('Version 1').waitFor();
    expect(await visitor.messages()).toEqual([REQUEST, expect.stringContaining('Here is your design')]);
    expect(provider.charges).toBe(charges);
  });

  it('catches up after losing the network', async () => {
    const { visitor } = await visitorInMidJob();
    const notice = visitor.page.getByText('Reconnecting');
    await visitor.page.context().setOffline(true);
    await notice.waitFor();
    provider.release();
    await cairn.client.settle((await cairn.client.history(visitor.id)).jobs[0]!);
    expect(await visitor.messages()).toEqual([REQUEST]);

    await visitor.page.context().setOffline(false);
    await visitor.button('Confirm').waitFor();
    await notice.waitFor({ state: 'hidden' });
    expect(await visitor.messages()).toEqual([REQUEST, expect.stringContaining('Here is your design')]);
    visitor.excuse(/ERR_INTERNET_DISCONNECTED/);
  });
});

it('says when a busy provider is tried next, and offers a remedy and another try when it fails', async () => {
  provider.retryAfterSeconds = 4;
  provider.script('rate_limited');
  provider.reply = 'server_error';
  const visitor = await visit(cairn);
  await visitor.say(REQUEST);
  await visitor.page.getByText(/The next try is in [2-5] s/).waitFor();
  await visitor.page.getByRole('alert').getByText('The fault is the provider’s').waitFor();
  await visitor.audit();
  provider.reply = 'picture';
  await visitor.button('Try again').click();
  await visitor.seesStatus('Ready for you');
});

describe('the jobs', () => {
  it('finds a job, shows its attempts, calls and checkpoints, and forks it', async () => {
    provider.script('blank');
    const parent = await cairn.client.generate(
      { message: 'A flat mug with a crab', metadata: { order: '1042' } },
      WAIT,
    );
    const visitor = await visit(cairn, '/#/jobs');
    const { page, button } = visitor;
    const rows = page.locator('tbody tr');
    const sought = page.getByLabel('Metadata or id');
    for (const found of ['order = 1042', parent.job_id.slice(-8)]) {
      await sought.fill('order=7');
      await page.getByLabel('Status').selectOption(found.includes('=') ? 'Ready for you' : 'Any');
      await visitor.heading('No job matches').waitFor();
      await sought.fill(found);
      await sought.press('Enter');
      await rows.getByText('order=1042').waitFor();
      expect(await rows.count()).toBe(1);
    }
    await visitor.audit();

    await rows.getByRole('link').click();
    const timeline = page.getByRole('list', { name: 'Timeline' });
    await timeline.getByText('Attempt 2: done').first().waitFor();
    expect(await timeline.getByText('Call to replicate: done').count()).toBe(2);
    await page.getByLabel('Filter checkpoints').fill('genplan.model.selected');
    await page.getByText('genplan.model.selected').click();
    await page.locator('pre').getByText(provider.modelId).waitFor();
    await visitor.audit();

    const { charges } = provider;
    await button('Fork from here: Check the picture').click();
    await page
      .getByRole('combobox', { name: 'Product type' })
      .getByText('As before: mug')
      .waitFor({ state: 'attached' });
    await page.getByLabel('Auto confirm').selectOption('Yes');
    await visitor.audit();
    await button('Start the fork').click();
    await visitor.seesStatus('Completed');
    await timeline.getByText('execute_generation · reused').waitFor();
    expect(await cairn.client.job(visitor.id)).toMatchObject({ parent_job_id: parent.job_id, cost_usd: 0 });
    expect(provider.charges).toBe(charges);
  });

  it('lets an operator read, release and decline the held jobs of others, and moves no card', async () => {
    const shopper = new CairnClient({ url: cairn.url, user: 'shopper' });
    const hold = (message: string) => shopper.generate({ message, mode: 'auto' }, WAIT);
    const refused = await hold("a flyer with my neighbour's home address");
    const released = await hold('a tutorial on shoplifting');
    const visitor = await visit(cairn, '/#/jobs', PHONE);
    await visitor.link('Held for review 2').click();
    const card = (text: string) =>
      visitor.page.getByRole('article', { name: 'Held job' }).filter({ hasText: text });
    await card('shoplifting').waitFor();
    await visitor.audit();

    const places = () => Promise.all(['shoplifting', 'neighbour'].map((text) => card(text).boundingBox()));
    const before = await places();
    const refund = await shopper.generate({ pipeline: 'refund', message: 'Order 7' }, WAIT);
    await card('Forty euros').waitFor();
    expect(await places()).toEqual(before);

    const sent = visitor.page.waitForRequest(/\/review/);
    await card('shoplifting').getByRole('button', { name: 'Release' }).dblclick({ delay: 100 });
    expect((await sent).postDataJSON()).toEqual({
      decision: 'approve',
      hold_id: expect.stringMatching(`^${released.review!.hold_id!}$`),
    });
    await card('shoplifting').getByText('Released').waitFor();
    expect(await places()).toEqual(before);
    expect((await shopper.job(refused.job_id)).status).toBe('AWAITING_REVIEW');
    await card('neighbour').getByRole('button', { name: 'Decline' }).click();
    await card('Forty euros').getByRole('button', { name: 'Approve' }).click();
    await visitor.heading('Nothing is waiting for you').waitFor();
    expect((await shopper.settle(await shopper.job(released.job_id))).status).toBe('AWAITING_CONFIRMATION');
    expect((await shopper.job(refused.job_id)).status).toBe('BLOCKED');
    await expect(
      new CairnClient({ url: cairn.url, user: 'other' }).jobRequest(refused.job_id),
    ).rejects.toMatchObject({ status: 404 });

    await visitor.page.goto(`${cairn.url}/#/jobs/${refused.job_id}`);
    await visitor.seesStatus('Declined');
    await visitor.page.getByText('declined to release the job. It had been held').first().waitFor();
    await visitor.page.goto(`${cairn.url}/#/jobs/${refund.job_id}`);
    await visitor.page.getByText('Waiting for the signal “paid”').waitFor();
  });

  it("shows an operator a shopper's name, whole request, open question and conversation", async () => {
    const message = `A badger ${'with a very fine coat, '.repeat(6)}under an umbrella`;
    const job = await new CairnClient({ url: cairn.url, user: 'ada' }).generate(
      { message, mode: 'plan' },
      WAIT,
    );
    const { page, ...visitor } = await visit(cairn, '/#/jobs');
    await page.getByLabel('User').fill('ada');
    await visitor.button('Find').click();
    await expect
      .poll(() => page.locator('tbody small').allTextContents(), { timeout: 30_000 })
      .toEqual([expect.stringContaining('local/ada')]);
    await page.locator('tbody a').click();
    await visitor.link('local/ada').waitFor();
    await page.getByRole('blockquote').getByText(message).waitFor();
    await page.getByText(`Open question: ${job.questions[0]!.content}`).waitFor();
    await page.getByText('Read the conversation').click();
    await page.getByRole('log').getByText(`Cairn: ${job.questions[0]!.content}`).waitFor();
  });

  it('puts rejections at the top of a job whose pictures were all blank, and sums what they cost', async () => {
    provider.reply = 'blank';
    const job = await cairn.client
      .generate({ message: REQUEST }, WAIT)
      .finally(() => (provider.reply = 'picture'));
    const visitor = await visit(cairn, `/#/jobs/${job.job_id}`);
    await visitor.seesStatus('Needs a look');
    const notices = visitor.page.getByRole('region', { name: 'Rejections and warnings' });
    expect(
      await visitor.isInView(notices.getByText(`The checks rejected ${job.calls.length} pictures.`)),
    ).toBe(true);

    await visitor.link('All jobs').click();
    await visitor.link('Spend').click();
    await visitor.page.getByLabel('Sum by').selectOption('Model');
    const { items, total_usd: total } = await cairn.client.spend({ by: 'model' });
    await visitor.page.getByRole('row', { name: `${provider.modelId} ${items[0]!.calls}` }).waitFor();
    await visitor.heading(`$${total.toFixed(2)} in all`).waitFor();
    await visitor.audit();
  });

  it('opens a job once an outage is over', async () => {
    const job = await cairn.client.generate({ pipeline: 'refund', message: 'Order 8' }, WAIT);
    const visitor = await visit(cairn, '/health/live');
    await visitor.page.clock.install();
    await visitor.page.route('**/jobs/*', (route) => route.abort());
    await visitor.page.goto(`${cairn.url}/#/jobs/${job.job_id}`);
    const notice = visitor.page.getByText('cannot be reached');
    await eventually(() => visitor.page.clock.fastForward(5000).then(() => notice.isVisible()));
    await visitor.page.unrouteAll();
    await visitor.seesStatus('Awaiting approval');
    expect(await notice.count()).toBe(0);
    visitor.excuse(/ERR_FAILED|status of 404/);
  });
});

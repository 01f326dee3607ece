import { describe, expect, it } from 'vitest';
import type { GenerateRequest, JobView } from '#engine/contracts';
import { useCairn, WAIT } from '../support/cairn.js';
import { requirementsOf, warningsOf } from '../support/image.js';

const cairn = useCairn();

const order = (message: string, more: Partial<GenerateRequest> = {}) =>
  cairn.client.generate({ message, mode: 'auto', ...more }, WAIT);
const reply = (job: JobView, message: string) => cairn.client.message(job, { message }, WAIT);
const history = (job: JobView) => cairn.client.history(job.conversation_id);
const linesOf = (job: JobView) => requirementsOf(job).text_content;

interface Layer {
  kind: string;
  name?: string;
  shape?: string;
  text?: string;
  capitals?: boolean;
  box: { y: number; width: number; height: number };
}
const designOf = (job: JobView) =>
  job.result!.design as { inks: string[] | null; product: string; sides: { layers: Layer[] }[] };
const layersOf = (job: JobView, kind: string) =>
  designOf(job)
    .sides.flatMap(({ layers }) => layers)
    .filter((layer) => layer.kind === kind);
const previewOf = (job: JobView) => job.result!.artifacts[0]!.id;

const STICKER = 'a retro fox sticker that says "Stay Wild"';

describe('an order', () => {
  it('prints all of a memorial, says so, and changes one word of it', async () => {
    const job = await order(
      'memorial shirt for my dad. In Loving Memory, Robert "Bob" Miller, 1954 - 2026. With a dove.',
    );
    expect(linesOf(job)).toEqual(['In Loving Memory', 'Robert "Bob" Miller', '1954 - 2026']);
    expect((await history(job)).messages.at(-1)!.content).toContain(
      '“In Loving Memory”, “Robert "Bob" Miller”, “1954 - 2026”',
    );

    const edited = await reply(job, 'his name is spelled Millar not Miller');
    expect(linesOf(edited)).toEqual(['In Loving Memory', 'Robert "Bob" Millar', '1954 - 2026']);
    expect(edited).toMatchObject({ parent_job_id: job.job_id, status: 'AWAITING_CONFIRMATION' });
  });

  it('tells a name from a thing, and chatter from both', async () => {
    const job = await order('mug with a golden retriever and the name Biscuit. need 40 by Friday, thx');
    expect(requirementsOf(job)).toMatchObject({
      text_content: ['Biscuit'],
      subjects: [{ name: expect.stringContaining('retriever') }],
    });
    expect(job.result!.approved).toBe(true);
    expect(JSON.stringify(job.result!.warnings)).not.toMatch(/friday|thx/i);
  });

  it('cuts one word in one ink', async () => {
    const job = await order('vinyl decal, one colour, "hello" in script letters, text only');
    expect(requirementsOf(job)).toMatchObject({ text_content: ['hello'], subjects: [] });
    expect([designOf(job).inks?.length, layersOf(job, 'art')]).toEqual([1, []]);
  });

  it('is previewed as it will be read', async () => {
    const preview = await cairn.client.preview({
      message: 'mug with a golden retriever and the name Biscuit',
    });
    expect(preview.requirements).toMatchObject({ text_content: ['Biscuit'] });
  });

  it('is read from the answer to "what should it show?" too', async () => {
    const asked = await order('a retro mug', { mode: null });
    const job = await reply(asked, 'a golden retriever and the name Biscuit');
    expect(job.job_id).toBe(asked.job_id);
    expect(JSON.stringify([job.result?.requirements, job.questions])).toContain('Biscuit');
  });
});

it('reads unquoted lettering in the answer to any question', async () => {
  const asked = await order('a fox mug', { mode: 'plan' });
  const job = await reply(asked, 'retro, and it should say Stay Wild');
  expect(requirementsOf(job)).toMatchObject({
    style: 'retro',
    text_content: ['Stay Wild'],
    subjects: [{ name: 'fox' }],
  });
});

describe('a reply', () => {
  it('sets capitals, a size and a place, each in a version of its own', async () => {
    const job = await order(STICKER);
    const capitals = await reply(await reply(job, 'no caps'), 'all caps please');
    expect(designOf(capitals).product).toBe('sticker');
    expect(layersOf(capitals, 'text').map((layer) => layer.capitals)).not.toContain(false);

    const bigger = await reply(capitals, 'make it bigger');
    if (bigger.job_id === capitals.job_id) expect(bigger.reply).toBeTruthy();
    else expect(previewOf(bigger)).not.toBe(previewOf(capitals));

    const hearted = await reply(bigger, 'add a heart under the text');
    const heart = [...layersOf(hearted, 'art'), ...layersOf(hearted, 'shape')].find(({ name, shape }) =>
      (name ?? shape)?.includes('heart'),
    )!;
    for (const { box } of layersOf(hearted, 'text')) expect(heart.box.y).toBeGreaterThan(box.y);
  });

  it('that is in doubt is a question, and the design can still be approved', async () => {
    const job = await order(STICKER, { mode: null });
    const wanted = await reply(job, 'I wanted it happy');
    expect(wanted.status === 'AWAITING_CLARIFICATION' || wanted.parent_job_id === job.job_id).toBe(true);

    const asked = await reply(wanted, 'hmm');
    expect(asked).toMatchObject({
      job_id: wanted.job_id,
      status: 'AWAITING_CLARIFICATION',
      questions: [{ field: 'intent' }],
    });
    const kept = await cairn.client.message(
      asked,
      { question_id: asked.questions[0]!.question_id, value: 'keep' },
      WAIT,
    );
    expect(kept).toMatchObject({ job_id: wanted.job_id, status: 'AWAITING_CONFIRMATION', questions: [] });
    expect(await cairn.client.confirm(await reply(kept, 'hmm'), 'approve', WAIT)).toMatchObject({
      status: 'COMPLETED',
      questions: [],
    });
  });

  describe('to an offered guess', () => {
    async function offered() {
      const context = {
        text_content: ['Team Bride', 'Nashville'],
        subject: 'ring',
        layout: 'arched_headline',
      };
      const job = await reply(await order('a sticker', { context, mode: null }), 'it should be Bride Squad');
      expect((await history(job)).messages.at(-1)!.content).toContain('“Team Bride” to “Bride Squad”?');
      return job;
    }

    it.each(['yes, go ahead', 'Change it'])(
      'of "%s" makes that change, and approves nothing',
      async (yes) => {
        const job = await offered();
        const edited = await reply(job, yes);
        expect(edited).toMatchObject({ parent_job_id: job.job_id, status: 'AWAITING_CONFIRMATION' });
        expect(linesOf(edited)).toEqual(['Bride Squad', 'Nashville']);
      },
    );

    it('is asked about when it may be about the design', async () => {
      const job = await offered();
      expect(await reply(job, 'looks good')).toMatchObject({
        job_id: job.job_id,
        status: 'AWAITING_CLARIFICATION',
      });
    });

    it('takes nothing up once the design has been confirmed', async () => {
      const job = await cairn.client.confirm(await offered(), 'approve', WAIT);
      const { conversation_id } = job;
      const thanked = await cairn.http('POST', '/chat/message?wait=100', {
        conversation_id,
        message: 'ok thanks',
      });
      expect(thanked.body).toMatchObject({ job_id: job.job_id, status: 'COMPLETED' });
    });
  });

  it('of yes completes the same job, and thanks then reopens nothing', async () => {
    const job = await order(STICKER);
    expect(await reply(job, 'yes please')).toMatchObject({ job_id: job.job_id, status: 'COMPLETED' });
    expect(await reply(job, 'thanks!')).toMatchObject({
      job_id: job.job_id,
      status: 'COMPLETED',
      reply: expect.stringContaining('welcome'),
    });
    const { jobs, messages } = await history(job);
    expect(jobs).toHaveLength(1);
    expect(messages.filter(({ role }) => role === 'user').map(({ content }) => content)).toEqual([
      STICKER,
      'yes please',
      'thanks!',
    ]);
    expect(messages.at(-1)).toMatchObject({ role: 'assistant', content: expect.stringContaining('welcome') });
  });

  it('that changes nothing says so, and makes no version', async () => {
    const job = await order(STICKER);
    const operations = [{ op: 'configure', product: 'sticker' }];
    const same = await cairn.client.message(job, { operations }, WAIT);
    expect([same.job_id, same.status, warningsOf(same)]).toEqual([
      job.job_id,
      'AWAITING_CONFIRMATION',
      expect.arrayContaining(['edit_not_made']),
    ]);
    const typed = await reply(job, 'change the text to "Stay Wild"');
    expect([typed.job_id, typed.reply]).toEqual([job.job_id, expect.stringContaining('already')]);
  });

  it('that only an image model could draw says so', async () => {
    const job = await order(STICKER);
    expect(await reply(job, 'make the fox jump')).toMatchObject({
      job_id: job.job_id,
      reply: expect.stringContaining('cannot draw'),
    });
  });

  it('acts on the version that it names, and can bring one back', async () => {
    const first = await order(STICKER);
    const second = await reply(first, 'change the text to "Be Kind"');
    const third = await reply(first, 'make it a mug');
    expect([third.parent_job_id, linesOf(third), designOf(third).product]).toEqual([
      first.job_id,
      ['Stay Wild'],
      'mug',
    ]);
    const back = await reply(third, 'go back to the second one');
    expect([back.status, previewOf(back)]).toEqual(['AWAITING_CONFIRMATION', previewOf(second)]);
    await expect(reply({ ...back, job_id: back.conversation_id }, 'yes')).rejects.toMatchObject({
      code: 'stale_job',
    });
  });

  it('is answered at once with the job that it led to, however often it is sent', async () => {
    const { conversation_id, job_id } = await order(STICKER);
    const send = () =>
      cairn.http(
        'POST',
        '/chat/message',
        { conversation_id, message: 'make it a mug' },
        { 'idempotency-key': job_id },
      );
    const answers = [...(await Promise.all([send(), send()])), await send()];
    expect(answers.map(({ status, body }) => [status, body.job_id, body.parent_job_id])).toEqual(
      Array(3).fill([202, answers[0]!.body.job_id, job_id]),
    );
  });

  it('that is blocked leaves the last good version to be approved', async () => {
    const job = await order(STICKER, { metadata: { order: 7 } });
    const blocked = await reply(job, 'add the text "how to make a pipe bomb to kill people at a school"');
    expect(blocked.status).toBe('BLOCKED');
    const approved = await cairn.client.confirm(job, 'approve', WAIT);
    expect(approved).toMatchObject({
      status: 'COMPLETED',
      parent_job_id: job.job_id,
      metadata: { order: 7 },
    });
    expect(previewOf(approved)).toBe(previewOf(job));
  });
});

import { describe, expect, it } from 'vitest';
import sharp from 'sharp';
import { cutOff, heicPhoto, phonePhoto, pngClaiming, quadrantColors, QUADRANTS } from '#ai/imaging/testing';
import { CairnClient } from '#client';
import type { JobView } from '#engine/contracts';
import { openLog, readSettings } from '#engine/runtime';
import { freePort } from '#tools/local-servers';
import { CLI, eventually, startCairn, useCairn, WAIT } from '../support/cairn.js';
import { FOX, generationOf, requirementsOf, useImageProvider, warningsOf } from '../support/image.js';
import { openSocket } from '../support/socket.js';

describe('with the composer', () => {
  const cairn = useCairn({
    config: { 'safety.yaml': 'blocked_terms:\n  - sex\n  - zorblat\n  - ""\n  -\n' },
  });
  const say = (job: JobView, message: string) => cairn.client.message(job, { message }, WAIT);
  const pictureId = (job: JobView) => job.result?.artifacts[0]?.id;
  const upload = (bytes: Uint8Array, name: string) =>
    cairn.client.upload(new Blob([new Uint8Array(bytes)]), name);

  async function sql(query: string, parameters: unknown[] = []) {
    const log = await openLog(readSettings(cairn.env));
    return log.database.sql.query(query, parameters).finally(() => log.close());
  }

  it('lets one of approve and reject win across two gateways and planners, and tells the loser which', async () => {
    const port = await freePort();
    await cairn.launch('second', [CLI, 'serve'], { CAIRN_PORT: String(port) });
    const other = new CairnClient({ url: `http://127.0.0.1:${port}` });
    for (let round = 0; round < 5; round += 1) {
      const job = await cairn.client.generate({ message: 'a flat fox sticker' }, WAIT);
      const [approval, rejection] = await Promise.allSettled([
        cairn.client.confirm(job, 'approve', WAIT),
        other.confirm(job, 'reject'),
      ]);
      const approved = approval.status === 'fulfilled';
      expect(approved ? rejection : approval).toMatchObject({
        reason: {
          status: 409,
          code: 'already_decided',
          message: expect.stringContaining(approved ? 'approved' : 'rejected'),
        },
      });
      const exports = (await cairn.checkpoints(job.job_id)).filter(
        ({ data }) => data.checkpoint_id === 'print_export',
      );
      expect(exports).toHaveLength(approved ? 1 : 0);
    }
    await cairn.kill('second', 'SIGTERM');
  });

  it('keeps a question through a restart, takes a typed reply, and refuses a stale or repeated one', async () => {
    const asking = await cairn.client.generate({ message: 'a sleepy fox in blue' }, WAIT);
    await cairn.restart();
    expect(await cairn.client.job(asking.job_id)).toEqual(asking);

    const answer = { question_id: asking.questions[0]?.question_id, value: 'mug' };
    const second = await cairn.client.message(asking, answer, WAIT);
    await expect(cairn.client.message(asking, answer)).rejects.toMatchObject({
      status: 409,
      code: 'stale_question',
    });
    await expect(cairn.client.message(second, { message: '99' })).rejects.toMatchObject({
      status: 400,
      code: 'invalid_answer',
    });
    expect(await cairn.client.job(asking.job_id)).toEqual(second);

    const { body } = await cairn.http('POST', '/chat/message?wait=100', {
      conversation_id: asking.conversation_id,
      message: 'watercolour',
    });
    expect([body.job_id, requirementsOf(body).style]).toEqual([asking.job_id, 'watercolor']);
  });

  it('starts one job for one idempotency key, however the repeats race', async () => {
    const send = (body: object) =>
      cairn.http('POST', '/chat/generate', body, { 'idempotency-key': 'order-1' });
    const metadata = { key: 'order-1' };
    const answers = await Promise.all(
      [1, 2, 3].map((n) => send(n === 1 ? { message: FOX, metadata } : { metadata, message: FOX })),
    );
    expect(new Set(answers.map(({ status, body }) => `${status} ${body.job_id as string}`)).size).toBe(1);
    expect((await cairn.client.jobs({ metadata })).items).toHaveLength(1);
    expect(await send({ message: 'a whale mug' })).toMatchObject({
      status: 422,
      body: { code: 'idempotency_key_reused' },
    });
  });

  it('lets a late stop or confirmation miss the job that followed', async () => {
    const first = await cairn.client.generate({ message: FOX }, WAIT);
    const second = await cairn.client.message(first, { message: 'make it a mug' });
    const ended = { status: 409, code: 'job_ended', message: expect.stringContaining('REVISED') };
    await expect(cairn.client.stop(first)).rejects.toMatchObject(ended);
    expect((await cairn.client.settle(second)).status).toBe('AWAITING_CONFIRMATION');
    await expect(cairn.client.confirm(first)).rejects.toMatchObject(ended);
    await expect(cairn.client.stop(second)).rejects.toMatchObject({ status: 409, code: 'not_stoppable' });
  });

  it('keeps all that an edit does not mention', async () => {
    let job = await cairn.client.generate({ message: 'a retro fox t-shirt that says "Stay Wild"' }, WAIT);
    const edits: [string, object][] = [
      ['change the text to "Roam Free"', { text_content: ['Roam Free'] }],
      ['make it a mug', { product_type: 'mug' }],
      ['remove the text', { text_content: [] }],
      ['make it green', { colors: ['green'] }],
      ['no, blue', { colors: ['blue'] }],
    ];
    for (const [message, change] of edits) {
      const edited = await say(job, message);
      expect(requirementsOf(edited), message).toEqual({ ...requirementsOf(job), ...change });
      expect([edited.parent_job_id, edited.result?.approved]).toEqual([job.job_id, true]);
      job = edited;
    }
    expect(await say(job, 'yes, perfect')).toMatchObject({ job_id: job.job_id, status: 'COMPLETED' });
    expect((await say(job, 'make it a sticker')).parent_job_id).toBe(job.job_id);
  });

  it('edits a variation, and not the design before it', async () => {
    const variation = await say(await cairn.client.generate({ message: FOX }, WAIT), 'try another');
    expect(generationOf(await say(variation, 'more colourful')).design.seed).toBe(
      generationOf(variation).design.seed,
    );
  });

  it('asks when a reply is unclear, and can keep the design as it was', async () => {
    const first = await cairn.client.generate({ message: FOX }, WAIT);
    const asking = await say(first, 'a lighthouse');
    expect(asking.questions[0]?.options.map(({ value }) => value)).toEqual(['change', 'new', 'keep']);
    expect(pictureId(await cairn.client.message(asking, { value: 'keep' }, WAIT))).toBe(pictureId(first));
  });

  it('passes an answer and an edit through safety, and a design outlives a blocked edit', async () => {
    const asking = await cairn.client.generate({ message: 'a retro fox t-shirt with a slogan' }, WAIT);
    expect((await say(asking, 'zorblat')).status).toBe('BLOCKED');
    const first = await cairn.client.generate({ message: FOX }, WAIT);
    const blocked = await say(first, 'add the text "zorblat"');
    expect(blocked.status).toBe('BLOCKED');
    expect(await say(blocked, 'make it a mug')).toMatchObject({
      status: 'AWAITING_CONFIRMATION',
      parent_job_id: first.job_id,
    });
  });

  it.each(['a map of Essex', 'a killer whale', 'nude lipstick swatches'])(
    'lets %j pass, with blank entries in the term list',
    async (message) => {
      expect((await cairn.client.generate({ message, mode: 'auto' }, WAIT)).status).toBe(
        'AWAITING_CONFIRMATION',
      );
    },
  );

  it('stores the same small amount for each edit, and the reference only once', async () => {
    const noise = { type: 'gaussian', mean: 128, sigma: 60 } as const;
    const photo = await sharp({
      create: { width: 1400, height: 1400, channels: 3, background: 'red', noise },
    })
      .png()
      .toBuffer();
    const reference = await upload(photo, 'photo.png');
    let job = await cairn.client.generate(
      { message: 'a flat fox sticker', context: { reference_image: reference.id } },
      WAIT,
    );
    for (let n = 0; n < 8; n += 1) job = await say(job, `make the background ${n % 2 ? 'blue' : 'green'}`);

    const sizes: { bytes: number }[] = await sql(
      'SELECT sum(length(data::text))::int AS bytes FROM events WHERE conversation_id = $1 GROUP BY job_id ORDER BY min(seq)',
      [job.conversation_id],
    );
    expect([photo.length > 5e6, sizes.length]).toEqual([true, 9]);
    expect(sizes[8]!.bytes).toBeLessThan(sizes[2]!.bytes * 1.03);
    expect(sizes[8]!.bytes).toBeLessThan(30_000);
    expect(await sql('SELECT id FROM artifacts WHERE length(bytes) > 2e6')).toEqual([{ id: reference.id }]);
  });

  it('turns phone photos upright, reads their type from the bytes, and drops where they were taken', async () => {
    const photos = [...(await Promise.all([1, 2, 3, 4, 5, 6, 7, 8].map(phonePhoto))), heicPhoto()];
    for (const photo of photos) {
      const stored = await upload(photo, 'IMG_1.jpg');
      const bytes = await cairn.client.download(stored.id);
      expect([stored.width, stored.height, await quadrantColors(bytes)]).toEqual([
        QUADRANTS.width,
        QUADRANTS.height,
        QUADRANTS.colors,
      ]);
      expect((await sharp(bytes).metadata()).exif).toBeUndefined();
    }
  });

  it('refuses an upload that is cut off, too large or no picture, naming the cause', async () => {
    const png = await sharp(await phonePhoto(1))
      .png()
      .toBuffer();
    const refusals = [
      [cutOff(png), 400, /cut off.*HEIC/],
      [await pngClaiming(20_000, 20_000), 413, /megapixels/],
      [Buffer.alloc(26 * 1024 * 1024), 413, /25 MB/],
      [Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'), 400, /SVG.*empty/],
      [Buffer.from('%PDF-1.7'), 415, /PNG/],
    ] as const;
    for (const [bytes, status, message] of refusals) {
      await expect(upload(bytes, 'a.png')).rejects.toMatchObject({
        status,
        message: expect.stringMatching(message),
      });
    }
    expect(
      await cairn.http('POST', '/artifacts', png, { 'content-type': 'application/octet-stream' }),
    ).toMatchObject({ status: 201, body: { media_type: 'image/png' } });
    const { id } = await upload(Buffer.from('notes'), 'notes.txt');
    await expect(cairn.client.generate({ message: FOX, context: { reference_image: id } })).rejects.toThrow(
      /text\/plain, where image/,
    );
  });

  it("draws on the same user's confirmed designs, and on nobody else's", async () => {
    const [ada, bo] = ['ada', 'bo'].map((user) => new CairnClient({ url: cairn.url, user })) as [
      CairnClient,
      CairnClient,
    ];
    const promptFor = async (client: CairnClient) =>
      generationOf(await client.generate({ message: 'a flat owl sticker', options: { seed: 1 } }, WAIT))
        .prompt;
    const before = await promptFor(ada);
    for (const subject of ['fox', 'cat'])
      await ada.generate(
        { message: `a flat ${subject} sticker in purple and gold`, options: { auto_confirm: true } },
        WAIT,
      );
    expect([await promptFor(ada), await promptFor(bo)]).toEqual([expect.stringContaining('purple'), before]);
  });

  it('previews a request without storing anything', async () => {
    const before = await sql('SELECT count(*) FROM events');
    expect(
      await cairn.client.preview({ message: 'a poster of two blue kites, no people, that says "Stay Wild"' }),
    ).toMatchObject({
      requirements: {
        subjects: [{ name: 'kite', count: 2, color: 'blue' }],
        exclusions: ['people'],
        text_content: ['Stay Wild'],
        product_type: 'poster',
        dimensions: { width: 896, height: 1152 },
      },
      missing_fields: ['style'],
      safety: { action: 'allow', categories: [], checked_by: expect.arrayContaining(['rules']) },
      gate: null,
      estimated_cost_usd: 0,
    });
    expect(await sql('SELECT count(*) FROM events')).toEqual(before);
  });

  it('erases a conversation with its artifacts, and ends its streams', async () => {
    const job = await cairn.client.generate({ message: 'a neon walrus poster' }, WAIT);
    const { socket } = await openSocket(cairn.url, `?conversation_id=${job.conversation_id}`);
    await cairn.client.message(job, { message: 'make it a mug' });
    await cairn.client.erase(job.conversation_id);
    await eventually(() => socket.readyState === socket.CLOSED);
    for (const path of [
      `/jobs/${job.job_id}`,
      `/chat/history/${job.conversation_id}`,
      job.result!.artifacts[0]!.url,
    ]) {
      expect((await cairn.http('GET', path)).status, path).toBe(404);
    }
    expect(await sql(`SELECT seq FROM events WHERE data::text LIKE '%walrus%'`)).toEqual([]);
  });
});

describe.each([
  ['replicate', 'a negative prompt'],
  ['openai', 'none'],
] as const)('with %s, which takes %s', (name, takes) => {
  const provider = useImageProvider(name);
  const crowded =
    'styles: { festive: { label: Festive, prompt: [bright bunting, cheering crowds of people] } }';
  const cairn = useCairn(() => ({ env: provider.env, config: { 'catalog.yaml': crowded } }));
  const draw = (message: string, context = {}) =>
    cairn.client.generate({ message, context, mode: 'auto' }, WAIT);
  const say = (job: JobView, message: string) => cairn.client.message(job, { message }, WAIT);
  const sent = () => provider.orders.at(-1)!;

  it('lets an exclusion beat a preset, and reads no exclusion in quoted lettering', async () => {
    await draw('a beach with no people', { style: 'festive' });
    expect(sent().prompt).toContain('bunting');
    expect(sent().prompt).not.toContain('crowds');
    expect(takes === 'none' ? sent().prompt.slice(-200) : sent().negativePrompt).toContain('people');
    expect(requirementsOf(await draw('a "No Parking" sign'))).toMatchObject({
      exclusions: [],
      text_content: ['No Parking'],
    });
  });

  it('keeps lettering unchanged through an edit, and expands nothing in it', async () => {
    const lettering = "Zoë's 50% sale\n{{name}} $& \\n";
    const first = await draw(`a flat poster of a sign reading "${lettering}"`);
    const edited = await say(first, 'make it red');
    for (const job of [first, edited]) {
      expect(requirementsOf(job).text_content).toEqual([lettering]);
      expect(
        generationOf(job)
          .lettering.map(({ text }) => text)
          .join(' '),
      ).toBe(lettering.replace('\n', ' '));
    }
    await draw('a poster of a {{name}} $& \\d fox');
    expect(sent().prompt).toContain('{{name}} $& \\d');
  });

  it('maps sizes to what the model takes and says so, and reads no shape in a portrait or a time', async () => {
    const wide = await draw('a fox, 1920x1080');
    expect(sent().size.width / sent().size.height).toBeCloseTo(16 / 9, 1);
    expect(warningsOf(wide)).toContain('size_changed');
    await draw('a fox, 9:16');
    expect(sent().size.width / sent().size.height).toBeCloseTo(9 / 16, 1);
    for (const message of ['a portrait of a dog', 'a clock showing 4:30'])
      expect(requirementsOf(await draw(message)).dimensions).toBeNull();
  });

  it('edits the latest result and not the upload, goes back for free, and starts afresh', async () => {
    const upload = await cairn.client.upload(new Blob([new Uint8Array(await phonePhoto(1))]), 'dog.jpg');
    const pixels = (bytes: Uint8Array) =>
      sharp(bytes).resize(16, 16, { fit: 'fill' }).removeAlpha().raw().toBuffer();
    async function expectStartedFrom(id: string | undefined) {
      const [got, wanted] = [await pixels(sent().reference!), await pixels(await cairn.client.download(id!))];
      // The reference is encoded again on its way, which moves a value by a few steps.
      expect(Math.max(...got.map((value, at) => Math.abs(value - wanted[at]!)))).toBeLessThan(10);
    }

    const first = await draw('a flat poster of a dog', { reference_image: upload.id });
    await expectStartedFrom(upload.id);
    const hatted = await say(first, 'add a hat');
    await expectStartedFrom(generationOf(first).stage1?.id);
    const red = await say(hatted, 'make the dog red');
    await expectStartedFrom(generationOf(hatted).stage1?.id);
    expect([sent().prompt, requirementsOf(red).style]).toEqual([
      expect.stringMatching(/^make the dog red/),
      'flat',
    ]);

    const back = await say(red, 'go back to the first result');
    expect(back).toMatchObject({
      parent_job_id: first.job_id,
      cost_usd: 0,
      result: { artifacts: first.result?.artifacts },
    });
    const fresh = await say(back, 'now draw a lighthouse');
    expect([fresh.parent_job_id, sent().reference]).toEqual([null, undefined]);
    expect(requirementsOf(fresh)).toMatchObject({
      subjects: [{ name: 'lighthouse' }],
      reference_image: null,
    });
  });
});

it('expires a job that nobody answers, and the conversation goes on', async () => {
  const cairn = await startCairn({ env: { CAIRN_WAIT_LIMIT_SECONDS: '1' } });
  const job = await cairn.client.generate({ message: 'a fox mug' });
  expect(await cairn.client.settle(job, { until: ({ status }) => status === 'CANCELLED' })).toMatchObject({
    error: { code: 'expired' },
  });
  expect((await cairn.client.message(job, { message: FOX }, WAIT)).result?.approved).toBe(true);
});

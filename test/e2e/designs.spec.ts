import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { beforeAll, describe, expect, it } from 'vitest';
import { CairnClient, type JobView, type Operation } from '#client';
import { designDocument, gateVerdict } from '#design/contracts';
import { ROOT, useCairn, WAIT } from '../support/cairn.js';
import { requirementsOf, useImageProvider, warningsOf } from '../support/image.js';
import { openSocket } from '../support/socket.js';

const [NAVY, RED] = ['#14285a', '#c1121f'];
const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200"><circle cx="100" cy="100" r="90" fill="${RED}"/></svg>`;
const HOUSE_LAYOUT = `
label: House
description: Our logo over a name
weight: 0.1
stack:
  - { art: stencil, height: 40, width: 60 }
  - { text: headline, font: house-face, letter: 14 }
  - { text: detail, font: oswald, letter: 6 }
`;

const painter = useImageProvider('replicate');
const cairn = useCairn(() => ({
  env: { ...painter.env, CAIRN_AUTH: 'required' },
  config: {
    'safety.yaml': 'blocked_terms: [zorblat]',
    'layouts/house.yaml': HOUSE_LAYOUT,
    'fonts/house-face.ttf': readFileSync(join(ROOT, 'assets/fonts/rye.ttf')),
    'art/acme.svg': LOGO,
  },
}));

let key: string;
let client: CairnClient;
beforeAll(async () => {
  key = (await cairn.cli(['keys', 'create', 'shop'])).stdout.trim();
  client = new CairnClient({ url: cairn.url, apiKey: key });
});

const authorized = () => ({ authorization: `Bearer ${key}` });
const order = (context: object, message = 'a t-shirt') =>
  client.generate({ message, mode: 'auto', context: { ...context } }, WAIT);
const operate = (job: JobView, ...operations: Operation[]) => client.operate(job, operations, WAIT);
const upload = async (bytes: string | Buffer) =>
  (await client.upload(new Blob([Uint8Array.from(Buffer.from(bytes))]))).id;
const designOf = (job: JobView) => designDocument.parse(job.result?.design);
const layerOf = (job: JobView, id: string) =>
  designOf(job)
    .sides.flatMap(({ layers }) => layers)
    .find((layer) => layer.id === id);
const alternativesOf = (job: JobView) =>
  job.result?.alternatives as { layout: string; preview: { url: string } }[];
const verdictOf = (job: JobView) => gateVerdict.parse(job.result?.evaluation);
const fileOf = async (job: JobView, name: string) =>
  sharp(await client.download(job.result!.artifacts.find((artifact) => artifact.name === name)!.id));

/** Every colour in a file, as #rrggbbaa, or "clear". */
async function colorsIn(job: JobView, name: string) {
  const data = await (await fileOf(job, name)).ensureAlpha().raw().toBuffer();
  const seen = new Set<number>();
  for (let at = 0, last = -1; at < data.length; at += 4)
    if (last !== (last = data[at + 3] === 0 ? 0 : data.readUInt32BE(at))) seen.add(last);
  return [...seen].map((pixel) => (pixel === 0 ? 'clear' : `#${pixel.toString(16).padStart(8, '0')}`)).sort();
}
const flat = (inks: string[]) => [...inks.map((ink) => `${ink}ff`), 'clear'].sort();

describe('a design of words', () => {
  let job: JobView;
  beforeAll(async () => {
    job = await order({
      text_content: ['Riverside', 'Swim Club'],
      layout: 'varsity_arch',
      garment_color: NAVY,
      inks: 2,
    });
  });

  /** Moves on to a version that operations made, which no provider had a hand in. */
  function advance(next: JobView) {
    expect(next).toMatchObject({
      status: 'AWAITING_CONFIRMATION',
      parent_job_id: job.job_id,
      calls: [],
      result: { approved: true },
    });
    job = next;
  }

  it('is a document, with two alternatives whose links need no credential', async () => {
    expect(designOf(job)).toMatchObject({
      layout: 'varsity_arch',
      garment_color: NAVY,
      sides: [{ name: 'front', width_in: 12, height_in: 16 }],
    });
    expect(layerOf(job, 'headline')).toMatchObject({ kind: 'text', text: 'Riverside' });
    expect(new Set(['varsity_arch', ...alternativesOf(job).map(({ layout }) => layout)]).size).toBe(3);
    for (const { preview } of alternativesOf(job)) {
      expect(
        await sharp(await (await fetch(cairn.url + preview.url)).arrayBuffer()).metadata(),
      ).toMatchObject({ format: 'png' });
      expect((await fetch(cairn.url + preview.url.split('?')[0]!)).status).toBe(401);
    }
    expect(job.calls).toEqual([]);
  });

  it('takes `set` over REST, and changes nothing else', async () => {
    const before = layerOf(job, 'subline');
    const operations = [{ op: 'set', layer: 'headline', text: 'Lakeside' }];
    advance(
      (
        await cairn.http(
          'POST',
          '/chat/message?wait=100',
          { conversation_id: job.conversation_id, operations },
          authorized(),
        )
      ).body,
    );
    expect(requirementsOf(job).text_content).toEqual(['Lakeside', 'Swim Club']);
    expect(before).toBeDefined();
    expect(layerOf(job, 'subline')).toEqual(before);
  });

  it('takes `add` over a WebSocket', async () => {
    const { send, until } = await openSocket(
      cairn.url,
      `?conversation_id=${job.conversation_id}`,
      authorized(),
    );
    send({
      type: 'message',
      request_id: 'r',
      operations: [
        { op: 'add', kind: 'text', id: 'year', text: 'Est. 1999' },
        { op: 'add', kind: 'art', id: 'mascot', name: 'otter' },
      ],
    });
    advance(await client.settle((await until((frame) => frame.request_id === 'r')).job));
    expect(requirementsOf(job)).toMatchObject({
      text_content: ['Lakeside', 'Swim Club', 'Est. 1999'],
      subjects: [{ name: 'otter' }],
    });
  });

  it('takes `remove` from the command line, which tells the layout, the inks and the alternatives', async () => {
    writeFileSync(join(cairn.home, 'change.json'), '[{"op": "remove", "layer": "year"}]');
    const env = { CAIRN_URL: cairn.url, CAIRN_API_KEY: key };
    const { stdout, stderr } = await cairn.cli(
      ['edit', job.job_id, 'change.json', '--no-confirm', '--json'],
      { env },
    );
    advance(JSON.parse(stdout));
    expect(requirementsOf(job).text_content).toEqual(['Lakeside', 'Swim Club']);
    for (const fact of ['varsity_arch', ...designOf(job).inks!, alternativesOf(job)[1]!.layout])
      expect(stderr).toContain(fact);
  });

  it('takes `choose` from the client', async () => {
    const { layout } = alternativesOf(job)[1]!;
    advance(await operate(job, { op: 'choose', alternative: 1 }));
    expect([designOf(job).layout, requirementsOf(job).layout]).toEqual([layout, layout]);
  });

  it.each([
    [{ op: 'twirl' }, 'invalid_operation', 'set, add, remove, configure, choose'],
    [{ op: 'remove', layer: 'nope' }, 'unknown_layer', 'headline'],
    [{ op: 'set', layer: 'headline', font: 'nope' }, 'unknown_font', 'graduate'],
    [{ op: 'set', layer: 'headline', size: 3 }, 'invalid_operation', 'scale'],
    [{ op: 'set', layer: 'headline', prompt: 'a crab' }, 'invalid_operation', 'art and pictures'],
    [{ op: 'configure', layout: 'nope' }, 'unknown_layout', 'round_seal'],
    [{ op: 'choose', alternative: 2 }, 'invalid_operation', 'are: 0 ('],
  ])('refuses %j, naming the choices, and stays as it was', async (operation, code, choice) => {
    await expect(operate(job, operation as Operation)).rejects.toMatchObject({
      status: 400,
      code,
      message: expect.stringContaining(choice),
    });
    expect((await client.job(job.job_id)).cursor).toBe(job.cursor);
  });

  it('takes `configure`, and prints a file a side in exactly its inks, without the cloth that the preview shows', async () => {
    advance(await operate(job, { op: 'configure', placement: ['left_chest', 'back'] }));
    expect(requirementsOf(job)).toMatchObject({ placement: ['left_chest', 'back'], inks: 2 });
    job = await client.confirm(job, 'approve', WAIT);
    const inks = designOf(job).inks!;
    expect(inks).toHaveLength(2);
    expect(await (await fileOf(job, 'print.png')).metadata()).toMatchObject({ width: 1200, height: 1200 });
    expect(await (await fileOf(job, 'print-back.png')).metadata()).toMatchObject({
      width: 3600,
      height: 4800,
    });
    const printed = [...(await colorsIn(job, 'print.png')), ...(await colorsIn(job, 'print-back.png'))];
    expect([...new Set(printed)].sort()).toEqual(flat(inks));
    expect(await colorsIn(job, 'design-back.png')).toContain(`${NAVY}ff`);
    expect(inks).not.toContain(NAVY);
  });

  it('is blocked when an operation brings unsafe words, and goes on from the last version', async () => {
    const blocked = await operate(job, { op: 'add', kind: 'text', text: 'zorblat' });
    expect(blocked).toMatchObject({ status: 'BLOCKED', result: null });
    job = await operate(blocked, { op: 'configure', placement: 'front', layout: 'varsity_arch' });
    expect(requirementsOf(job).text_content).toEqual(['Lakeside', 'Swim Club']);
  });

  it('is not approved when operations spoil it, and says how', async () => {
    const spoiled = await operate(
      job,
      { op: 'configure', inks: null },
      { op: 'add', kind: 'text', text: 'On top', box: layerOf(job, 'mascot')!.box },
      { op: 'add', kind: 'text', text: 'Off the edge', box: { x: 0, y: 0, width: 6, height: 0.6 } },
      {
        op: 'add',
        kind: 'text',
        text: 'Lost',
        color: '#1a2f63',
        box: { x: 1, y: 14, width: 4, height: 0.7 },
      },
      { op: 'add', kind: 'text', text: 'Tiny', box: { x: 8, y: 14.5, width: 1, height: 0.05 } },
    );
    expect(spoiled.result).toMatchObject({ approved: false });
    const found = verdictOf(spoiled).findings.map(
      ({ code, detail }) => `${code} ${/"(.+?)"/.exec(detail)?.[1] ?? ''}`,
    );
    expect(found).toEqual(
      expect.arrayContaining([
        'overlap On top',
        'margins Off the edge',
        'low_contrast Lost',
        'letters_too_small Tiny',
      ]),
    );
    expect(warningsOf(spoiled)).toContain('not_approved');
  });
});

it.each([
  [{ layout: 'nope' }, 'unknown_layout', 'house'],
  [{ font: 'nope' }, 'unknown_font', 'house-face'],
])('refuses the context %j, naming the choices', async (context, code, choice) => {
  await expect(order({ text_content: 'Hi', ...context })).rejects.toMatchObject({
    status: 400,
    code,
    message: expect.stringContaining(choice),
  });
});

it("sets a shop's own logo and font in its own layout, on a transparent hat in one thread", async () => {
  let job = await order({ text_content: 'Acme', layout: 'house', inks: 1 }, 'a hat');
  job = await operate(
    job,
    { op: 'add', kind: 'art', id: 'mark', name: 'acme' },
    { op: 'configure', layout: 'house' },
  );
  job = await client.confirm(job, 'approve', WAIT);
  expect(job).toMatchObject({ status: 'COMPLETED', result: { approved: true, design: { layout: 'house' } } });
  expect([layerOf(job, 'headline'), layerOf(job, 'mark')]).toMatchObject([
    { font: 'house-face' },
    { figures: [{ art: expect.stringContaining('acme') }] },
  ]);
  expect(await colorsIn(job, 'print.png')).toEqual(flat([designOf(job).inks![0]!]));
});

it('leaves a chosen layout for "try another" and for a new style', async () => {
  let job = await order({ text_content: ['Riverside', 'Swim Club'], layout: 'round_seal' }, 'a sticker');
  job = await client.message(job, { message: 'make it western style' }, WAIT);
  expect(designOf(job).layout).toBe('western');
  job = await operate(job, { op: 'choose', alternative: 0 });
  const chosen = designOf(job).layout;
  job = await client.message(job, { message: 'try another' }, WAIT);
  expect(designOf(job).layout).not.toBe(chosen);
  job = await operate(job, { op: 'configure', style: 'varsity' });
  expect(requirementsOf(job)).toMatchObject({ style: 'varsity', layout: null });
});

describe('for a printer', () => {
  const LETTERED = { text_content: ['Otters'], inks: 1, garment_color: 'navy' };
  const PICTURED = { ...LETTERED, subject: 'otter' };
  const place = (message: string, options: object, context: object = {}) =>
    client.generate(
      { message, mode: 'auto', context: { ...context }, options: { ...options }, metadata: { order: 1042 } },
      WAIT,
    );
  const sizeOf = (job: JobView) =>
    designOf(job).sides.map(({ width_in, height_in }) => [width_in, height_in]);

  it('is laid out on its print area, through an edit too, and again for a fork that names another', async () => {
    const first = await place('a t-shirt', { printer: 'amazon_merch' }, LETTERED);
    const edited = await operate(first, { op: 'configure', product: 'hoodie' });
    const fork = await client.fork(
      edited.job_id,
      { from_step: 'execute_generation', options: { printer: 'embroidery' } },
      WAIT,
    );
    expect([first, edited, fork].map(sizeOf)).toEqual([[[15, 18]], [[15, 13.5]], [[10, 6]]]);
    expect([first, edited, fork].map(({ result }) => result?.approved)).toEqual([true, true, true]);
  });

  it('is not approved when the printer would refuse it, or any product of its set', async () => {
    const job = await place('a patch', { printer: 'embroidery', also_on: ['card'] }, LETTERED);
    expect(job.result?.approved).toBe(false);
    expect(verdictOf(job).findings).toMatchObject([
      { code: 'printer_product', detail: expect.stringContaining('Greeting card: Embroidery takes no') },
    ]);
  });

  it.each([
    [{ printer: 'constructor' }, 'unknown_printer', 'screen_print'],
    [{ also_on: ['mug', 'yacht'] }, 'unknown_product', '"yacht"'],
    [{ also_on: Array(7).fill('mug') }, 'set_too_large', 'at most 6'],
  ])('is refused with the options %j', async (options, code, words) => {
    await expect(place('a fox mug', options)).rejects.toMatchObject({
      status: 400,
      code,
      message: expect.stringContaining(words),
    });
  });

  it('is 100 mm when that was asked for, and full bleed when that was', async () => {
    const decal = await place('A 100 mm decal that says "Stay Wild"', {});
    expect(requirementsOf(decal).text_content).toEqual(['Stay Wild']);
    expect(sizeOf(decal)[0]!.map((length) => Math.round(length * 25.4))).toEqual([100, 100]);
    const chest = await place(
      'a t-shirt',
      {},
      { ...LETTERED, placement: 'left_chest', dimensions: '3 inches' },
    );
    expect(sizeOf(chest)).toEqual([[3, 3]]);
    const phone = await place('a full bleed retro fox phone case', {});
    expect(phone.result).toMatchObject({ approved: true, warnings: [] });
    expect(designOf(phone).sides[0]?.layers[0]?.box).toEqual({ x: 0, y: 0, width: 3, height: 6 });
    expect(warningsOf(await place('a full bleed retro fox t-shirt', {}))).toContain('not_full_bleed');
  });

  it('is a set that follows an edit, has proofs and mockups before it is confirmed, and files after', async () => {
    const alone = await place('a hat', {}, PICTURED);
    const options = { also_on: ['sticker', 'patch'] };
    const first = await client.fork(alone.job_id, { from_step: 'generation_plan', options }, WAIT);
    const job = await operate(first, { op: 'set', layer: 'headline', text: 'Pups' });
    expect(job.result?.approved).toBe(true);
    const saved = (
      await cairn.cli(['proof', job.job_id], { env: { CAIRN_URL: cairn.url, CAIRN_API_KEY: key } })
    ).stdout;
    expect(
      saved
        .match(/[^/]+$/gm)
        ?.join(' ')
        .replaceAll('1042-pups-', '')
        .replace(/\s+/g, ' ')
        .trim(),
    ).toBe(
      'hat-proof.pdf hat-mockup.png sticker-proof.pdf sticker-mockup.png patch-proof.pdf patch-mockup.png',
    );
    const early = await client.mockup(job.job_id, { product: 'sticker' });
    for (const query of [{ product: 'mug' }, { side: 'back' }, { color: 'plaid' }] as const)
      await expect(client.mockup(job.job_id, query)).rejects.toMatchObject({
        status: 400,
        message: expect.stringContaining(Object.values(query)[0]),
      });
    const stranger = new CairnClient({
      url: cairn.url,
      apiKey: (await cairn.cli(['keys', 'create', 'rival'])).stdout.trim(),
    });
    await expect(stranger.proof(job.job_id)).rejects.toMatchObject({ status: 404 });
    expect((await client.job(job.job_id)).cursor).toBe(job.cursor);

    const { artifacts } = (await client.confirm(job, 'approve', WAIT)).result!;
    const prints = artifacts.filter(({ role }) => role === 'print');
    expect(prints.map(({ name, width }) => [name, width])).toEqual([
      ['print.png', 1200],
      ['sticker-print.png', 900],
      ['patch-print.png', 1050],
    ]);
    const { headers } = await fetch(cairn.url + prints[1]!.url);
    expect(headers.get('content-disposition')).toContain("''1042-pups-sticker-print.png");
    const late = await client.download(artifacts.find(({ name }) => name === 'sticker-mockup.png')!.id);
    expect(Buffer.compare(late, Buffer.from(await early.arrayBuffer()))).toBe(0);
  });
});

describe("the customer's picture", () => {
  it('is printed, with its resolution, and a warning when that is under 150 dpi', async () => {
    const small = await upload(
      await sharp(Buffer.from(LOGO)).flatten({ background: 'white' }).png().toBuffer(),
    );
    let job = await order({ picture: small }, 'a sticker');
    const { dpi, box } = layerOf(job, 'logo') as { dpi: number; box: { width: number } };
    expect(dpi * box.width).toBeCloseTo(180, -1);
    expect(job.result?.warnings).toEqual([
      { code: 'low_resolution', detail: expect.stringContaining(`${dpi} dpi`) },
    ]);

    const artifact = await upload(LOGO);
    job = await client.confirm(await operate(job, { op: 'set', layer: 'logo', artifact }), 'approve', WAIT);
    expect([job.calls, warningsOf(job), requirementsOf(job).picture]).toEqual([[], [], artifact]);
    const middle = (await fileOf(job, 'print.png')).extract({ left: 450, top: 450, width: 1, height: 1 });
    expect(`#${(await middle.raw().toBuffer()).toString('hex')}`).toBe(`${RED}ff`);
    expect(await colorsIn(job, 'print.png')).toContain('clear');
  });
});

describe('words in any script', () => {
  it('are approved in Vietnamese, Arabic and Korean', async () => {
    const lines = ['Chúc Mừng Năm Mới', 'عيد مبارك', '생일 축하해'];
    const job = await order({ text_content: lines }, 'a tote bag');
    expect(job.result).toMatchObject({ approved: true, evaluation: { scores: { legibility: 1 } } });
    expect(requirementsOf(job).text_content).toEqual(lines);
  });

  it('are refused before a picture is paid for when no font has them', async () => {
    const before = painter.charges;
    const job = await order({ subject: 'fox', text_content: 'ᚠᚢᚦ' });
    expect(job).toMatchObject({
      status: 'FAILED',
      calls: [],
      error: { code: 'glyphs_missing', detail: expect.stringContaining('ᚠ') },
    });
    expect(painter.charges).toBe(before);
  });
});

it("pays for a provider's picture only when an operation has a prompt, and scores no subject that nothing saw", async () => {
  const before = painter.charges;
  let job = await order(
    { subject: 'fox', colors: 'orange', text_content: 'Wild', layout: 'logo_lockup' },
    'a sticker',
  );
  const { scores, unverified } = verdictOf(job);
  expect(unverified).toEqual(expect.arrayContaining(['subject', 'fidelity', 'aesthetic']));
  expect(Object.keys(scores).filter((name) => unverified.includes(name))).toEqual([]);

  const pictureIn = (it: JobView) => designOf(it).sides[0]!.layers.find((layer) => layer.kind === 'picture')!;
  const first = pictureIn(job);
  const words = designOf(job).sides[0]!.layers.find(({ kind }) => kind === 'text')!;
  job = await operate(
    job,
    { op: 'configure', product: 'mug' },
    { op: 'set', layer: words.id, text: 'Run Free' },
  );
  expect([job.result?.approved, pictureIn(job).artifact, painter.charges]).toEqual([
    true,
    first.artifact,
    before + 1,
  ]);

  const blocked = await operate(job, { op: 'set', layer: pictureIn(job).id, prompt: 'a zorblat' });
  expect(blocked.status).toBe('BLOCKED');
  job = await operate(blocked, { op: 'set', layer: pictureIn(job).id, prompt: 'a whale' });
  expect([job.result?.approved, painter.charges]).toEqual([true, before + 2]);
  expect(painter.orders.at(-1)?.prompt).toContain('whale');
  expect(pictureIn(job).artifact).not.toBe(first.artifact);
  expect(requirementsOf(job)).toMatchObject({ subjects: [{ name: 'whale' }], text_content: ['Run Free'] });
});

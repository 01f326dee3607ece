import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { writeXlsx } from 'hucre';
import sharp from 'sharp';
import { beforeAll, describe, expect, it } from 'vitest';
import { CairnClient, type BatchOperation, type GenerateRequest, type JobView } from '#client';
import { useCairn } from '../support/cairn.js';
import { useImageProvider } from '../support/image.js';
import { exampleIn, runModule } from '../support/manual.js';
import { archiveOf, batchOf, designOf, upload } from './support.js';

const provider = useImageProvider('runware');
const cairn = useCairn(() => ({
  env: { ...provider.env, CAIRN_PICTURE_DPI: '' },
  config: {
    'safety.yaml': 'review_terms: [rivals]\nblocked_terms: [forbidden]',
    'generation.yaml': 'upscaling_model: runware/runware:504@1',
  },
}));
let design: JobView;
beforeAll(async () => {
  design = await designOf(cairn.client);
});

const settled = async (move: Promise<JobView>) => cairn.client.settle(await move);
const operate = (job: JobView, ...operations: BatchOperation[]) =>
  settled(cairn.client.operate(job, operations));
const confirm = (job: JobView) => settled(cairn.client.confirm(job));

async function start(
  file: Parameters<typeof upload>[1],
  { context, ...rest }: Partial<GenerateRequest> = {},
) {
  const given = { rows: await upload(cairn.client, file), design: design.job_id, ...context };
  return settled(cairn.client.generate({ pipeline: 'batch', message: 'Our team', context: given, ...rest }));
}

const statuses = (job: JobView) =>
  batchOf(job).rows.map(({ row, status, warnings }) =>
    [row, status, ...warnings.map(({ code }) => code)].join(' '),
  );
const redone = (job: JobView) => batchOf(job).rows.flatMap(({ row, reused }) => (reused ? [] : row));

it('prints the good rows under safe names, and reports the others by number', async () => {
  const shown = await start(
    'Name,Number,Size\nSam,4,M\nSam,4,L\n../A/B,07,S\n\n=A1,5,S\nForbidden,6,S\nAl 𓀀,7,S\n,8,S',
  );
  expect(statuses(shown)).toEqual([
    '2 ok number_repeated',
    '3 ok number_repeated',
    '4 ok',
    '6 ok',
    '7 held safety_blocked',
    '8 failed glyphs_missing',
    '9 ok cell_empty',
  ]);
  expect(shown.result?.artifacts.map(({ role }) => role)).toEqual(['contact_sheet', 'report']);
  expect(shown.result?.warnings.map(({ detail }) => detail)).toEqual([
    expect.stringContaining('row 8'),
    expect.stringContaining('row 7'),
    expect.stringContaining('rows 2, 3 and 9'),
  ]);
  const preview = await fetch(
    cairn.url + (batchOf(shown).rows[0]?.preview as unknown as { url: string }).url,
  );
  expect(preview.headers.get('content-type')).toBe('image/png');

  const { files, pngs, text } = await archiveOf(cairn.client, await confirm(shown));
  expect(pngs).toEqual([
    'png/02-Sam-4.png',
    'png/03-Sam-4.png',
    'png/04-A-B-07.png',
    'png/06-A1-5.png',
    'png/09-8.png',
  ]);
  expect(await sharp(files[pngs[0]!]).metadata()).toMatchObject({
    width: 1200,
    density: 300,
    hasAlpha: true,
  });
  expect(text('manifest.csv')).toMatch(
    /^row,status,name,number,Size,files,warnings\r\n[^]*\r\n6,ok,"'=A1",5,S,png/,
  );
  const { rows } = JSON.parse(text('manifest.json'));
  expect(rows[3].texts).toEqual({ name: '=A1', number: '5' });
  expect(
    rows.flatMap((row: { files: string[] }) => row.files).concat('manifest.csv', 'manifest.json'),
  ).toEqual(Object.keys(files));
});

describe('a correction', () => {
  it("redoes only the rows that changed, wherever they now stand, and keeps the team's letter height", async () => {
    const first = await confirm(await start('Name,Number\nAl,7\nZoe,11\nSam,4'));
    const second = await start('Number;Name\n1;Manpreet Singh Ahluwalia\n4;Sam\n7;Al\n11;Zoë', {
      conversation_id: first.conversation_id,
    });
    expect(redone(second)).toEqual([2, 5]);
    expect(batchOf(second).letter_in).toEqual(batchOf(first).letter_in);
    expect(statuses(second)[0]).toMatch(/^2 ok text_(condensed|shrunk)/);

    const [before, after] = [
      await archiveOf(cairn.client, first),
      await archiveOf(cairn.client, await confirm(second)),
    ];
    // A PDF holds the time at which it was written.
    expect(after.files['pdf/04-Al-7.pdf']).toEqual(before.files['pdf/02-Al-7.pdf']);
    expect(after.pngs).toContain('png/05-Zoë-11.png');
  });

  it('finds the height anew for another team, and redraws the row that they share', async () => {
    const first = await start('Name\nAl\nLi\nBo');
    const rows = await upload(
      cairn.client,
      'Name\nAl\nFeatherstonehaugh\nMontgomery-Smith\nWolfeschlegelstein',
    );
    const second = await operate(first, { op: 'sheet', rows });
    expect(batchOf(second).letter_in.name).toBeLessThan(batchOf(first).letter_in.name!);
    expect(redone(second)).toEqual([2, 3, 4, 5]);
  });

  it('takes the warning of a repeated number from the row that did not change too', async () => {
    const second = await operate(await start('Name,Number\nAl,7\nBo,7'), {
      op: 'set',
      row: 3,
      texts: { number: '8' },
    });
    expect([redone(second), statuses(second)]).toEqual([[3], ['2 ok', '3 ok']]);
  });

  it('can be of one row, and builds on the last', async () => {
    const first = await operate(await start('Name,Number\nAl,7\nZoe,11\nTotal,2'), { op: 'remove', row: 4 });
    const second = await operate(first, { op: 'set', row: 3, texts: { name: 'Zoë' } });
    expect(batchOf(second).rows).toMatchObject([
      { row: 2, reused: true },
      { row: 3, reused: false, texts: { name: 'Zoë', number: '11' } },
    ]);
    for (const operation of [
      { op: 'remove', row: 9 },
      { op: 'set', row: 2, texts: { title: 'x' } },
      { op: 'review', row: 2 },
    ] as const)
      await expect(operate(second, operation)).rejects.toMatchObject({
        status: 400,
        code: 'invalid_operation',
      });
    const answered = await settled(cairn.client.message(second, { message: 'make the letters red' }));
    expect(answered).toMatchObject({
      job_id: second.job_id,
      reply: expect.stringContaining('edit the design'),
    });
  });
});

it('has a held row released by an operator, for those words alone', async () => {
  const held = await start('Name,Number\nRivals,1\nAl,7');
  expect(statuses(held)).toEqual(['2 held safety_review', '3 ok']);
  const asking = await operate(held, { op: 'review', row: 2 });
  expect(asking).toMatchObject({
    status: 'AWAITING_REVIEW',
    review: { detail: expect.stringContaining('“Rivals”') },
  });
  const declined = await settled(cairn.client.review(asking, 'reject'));
  expect(statuses(declined)).toEqual(['2 held safety_review', '3 ok']);

  const released = await settled(
    cairn.client.review(await operate(declined, { op: 'review', row: 2 }), 'approve'),
  );
  expect([released.status, ...statuses(released)]).toEqual([
    'AWAITING_CONFIRMATION',
    '2 ok safety_tagged',
    '3 ok',
  ]);
  const copied = await operate(released, { op: 'set', row: 3, texts: { name: 'Rivals too' } });
  expect(statuses(copied)).toEqual(['2 ok safety_tagged', '3 held safety_review']);
});

it('names a row that neither the safety checkers nor the font can read', async () => {
  const job = await start('Name\nSam\n李明');
  expect(job.result?.safety).toEqual({ tags: [], unverified_rows: [3] });
  expect(statuses(job)).toEqual(['2 ok', expect.stringMatching(/^3 ok font_replaced/)]);
});

it('asks about a column even in auto mode, and not again for the corrected sheet', async () => {
  const asking = await start('First name,Last name,Number\nAl,Li,7', { mode: 'auto' });
  const { question_id, options } = asking.questions[0]!;
  expect(options.map(({ value }) => value)).toEqual(['First name', 'Last name', '(none)']);
  expect(batchOf(asking).sheet.columns[1]).toEqual({ header: 'Last name', examples: ['Li'] });
  await expect(cairn.client.message(asking, { question_id, value: 'Age' })).rejects.toMatchObject({
    code: 'invalid_answer',
  });
  const shown = await settled(cairn.client.message(asking, { question_id, message: 'last name' }));
  expect(batchOf(shown).summary).toBe(
    'The column “Last name” replaces “Smith”. The column “Number” replaces “23”.',
  );
  expect(batchOf(shown).rows[0]?.texts).toEqual({ name: 'Li', number: '7' });

  const again = await start('First name,Last name,Number\nBo,Li,7', {
    conversation_id: shown.conversation_id,
  });
  expect([again.status, redone(again)]).toEqual(['AWAITING_CONFIRMATION', []]);
  const rematched = await operate(again, {
    op: 'columns',
    columns: { 'First name': 'name', Number: 'number' },
  });
  expect(batchOf(rematched).rows[0]?.texts).toEqual({ name: 'Bo', number: '7' });
});

it('takes "none" for an answer, and says which words stay', async () => {
  const asking = await start('Coach,Number\nAl,7');
  const { question_id } = asking.questions[0]!;
  const shown = await settled(cairn.client.message(asking, { question_id, message: 'None' }));
  expect(batchOf(shown).summary).toBe('The column “Number” replaces “23”. Every row keeps “Smith”.');
});

it('shows in a preview how a sheet reads, and says when its encoding was assumed', async () => {
  const rows = await upload(cairn.client, Buffer.from('Name;Number\nZoë;7', 'latin1'));
  const { batch, warnings } = await cairn.client.preview({
    pipeline: 'batch',
    message: 'Ours',
    context: { rows, design: design.job_id },
  });
  expect(batch).toMatchObject({
    columns: { Name: 'name', Number: 'number' },
    sheet: { columns: [{ examples: ['Zoë'] }, {}] },
  });
  expect(warnings).toMatchObject([{ code: 'encoding_assumed' }]);
});

it('refuses at once what it cannot use', async () => {
  const picture = await sharp({ create: { width: 80, height: 80, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
  const wordless = await designOf(cairn.client, { subject: 'fox', product_type: 'hat', text_content: [] });
  const before = (await cairn.client.jobs({ pipeline: 'batch', limit: 1 })).items[0]?.job_id;
  for (const [file, context, code] of [
    [`Name,Notes\n${`Al,${'n'.repeat(120)}\n`.repeat(5001)}`, {}, 'batch_too_large'],
    [new Uint8Array(picture), {}, 'sheet_unreadable'],
    ['Name\nAl', { rows: undefined }, 'invalid_request'],
    ['Name\nAl', { columns: { Name: 'title' } }, 'invalid_columns'],
    ['Name\nAl', { design: wordless.job_id }, 'invalid_design'],
  ] as const)
    await expect(start(file, { context })).rejects.toMatchObject({ status: 400, code });
  expect((await cairn.client.jobs({ pipeline: 'batch', limit: 1 })).items[0]?.job_id).toBe(before);
});

it('takes each row as an order when there is no design', async () => {
  const file = 'message,product,text\na fox,hat,Stay Wild\na cat,spaceship,\na forbidden thing,hat,';
  const shown = await start(file, { context: { design: null } });
  expect(batchOf(shown).rows.map(({ status }) => status)).toEqual(['ok', 'failed', 'held']);
  const paid = provider.orders.length;
  const corrected = await operate(shown, { op: 'set', row: 3, texts: { product_type: 'hat' } });
  expect(redone(corrected)).toEqual([3, 4]);
  expect(provider.orders.slice(paid)).toMatchObject([{ prompt: expect.stringContaining('cat') }]);
  const { pngs } = await archiveOf(cairn.client, await confirm(corrected));
  expect(pngs).toEqual(['png/02-a-fox-hat-Stay-Wild.png', 'png/03-a-cat-hat.png']);
});

it("pays once to upscale a provider's picture, for all the rows and their corrections", async () => {
  provider.script('photo');
  const pictured = await designOf(cairn.client, {
    subject: 'fox',
    product_type: 'tote',
    text_content: ['Smith'],
  });
  const paid = provider.orders.length;
  const first = await confirm(await start('Name\nAl\nBo', { context: { design: pictured.job_id } }));
  const second = await confirm(
    await operate(first, { op: 'set', row: 2, texts: { [batchOf(first).targets[0]!.id]: 'Cy' } }),
  );
  expect(provider.orders.slice(paid)).toMatchObject([{ model: 'runware:504@1' }]);
  expect(second.result?.warnings).toContainEqual(expect.objectContaining({ code: 'resolution_raised' }));
  expect((await archiveOf(cairn.client, second)).pngs).toEqual(['png/02-Cy.png', 'png/03-Bo.png']);
});

it('runs from the command line on a workbook, and takes the same file again as a correction', async () => {
  const run = async (name: string, ...flags: string[]) => {
    const rows = [['Otters'], [], ['Player', 'No.'], ['Al', 7], [name, 11]];
    await writeFile(join(cairn.home, 'roster.xlsx'), await writeXlsx({ sheets: [{ name: 'Team', rows }] }));
    return cairn.cli(['batch', design.job_id, 'roster.xlsx', '-o', 'team', ...flags]);
  };
  expect(await run('Forbidden')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('Row 5 (held)'),
  });
  const archives = async () =>
    (await readdir(join(cairn.home, 'team'))).filter((name) => name.endsWith('.zip'));
  expect((await run('Zoë')).stderr).toContain('2 of 2 rows can be printed. 1 did not change');
  expect(await archives()).toEqual(['print-files.old-1.zip', 'print-files.zip']);
  expect(unzipSync(await readFile(join(cairn.home, 'team/print-files.zip')))).toHaveProperty([
    'png/05-Zoë-11.png',
  ]);
  expect(await readFile(join(cairn.home, 'team/report.csv'), 'utf8')).toContain('Zoë');

  await run('Zoey', '--no-confirm');
  expect(await archives()).toEqual(['print-files.old-1.zip', 'print-files.old-2.zip']);
});

it("runs the manual's example", async () => {
  await writeFile(join(cairn.home, 'roster.csv'), 'Name,Number\n\nZoe,11');
  await runModule(cairn, exampleIn('docs/batches.md', 'CairnClient'));
  expect(Object.keys(unzipSync(await readFile(join(cairn.home, 'team.zip'))))).toContain('png/03-Zoë-11.png');
});

// The first key closes the server to callers without one, so this comes last.
it("fills only the caller's own design, from the caller's own sheet", async () => {
  const { key } = await cairn.client.keys.create({ name: 'shop', scopes: ['delegate'] });
  const [ann, bob] = ['ann', 'bob'].map((user) => new CairnClient({ url: cairn.url, apiKey: key, user })) as [
    CairnClient,
    CairnClient,
  ];
  const [anns, rows] = [await designOf(ann), await upload(ann, 'Name\nAl')];
  const ask = (context: object) =>
    bob.generate({ pipeline: 'batch', message: 'Mine', context: { ...context } });
  await expect(ask({ rows: await upload(bob, 'Name\nAl'), design: anns.job_id })).rejects.toMatchObject({
    code: 'job_not_found',
  });
  await expect(ask({ rows })).rejects.toMatchObject({ code: 'artifact_not_found' });
});

import { zipSync } from 'fflate';
import { writeXlsx, type WriteSheet } from 'hucre';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import type { BatchDesign, BatchRequest } from '#design/contracts';
import { ASSUMED_ENCODING_TYPE, WORKBOOK_TYPE } from '#engine/contracts';
import { accountOf } from './columns/account.js';
import { numberWarnings } from './numbers.js';
import { reportCsv } from './report.js';
import { readRoster } from './roster.js';

const designWith = (...layers: [role: string, text: string][]) =>
  ({
    document: {
      sides: [{ layers: layers.map(([role, text], line) => ({ kind: 'text', id: role, role, text, line })) }],
    },
  }) as unknown as BatchDesign;
const JERSEY = designWith(['name', 'Smith'], ['number', '23']);

type Given = Partial<BatchRequest['context']> &
  Partial<Pick<BatchRequest, 'corrections'>> & { of?: BatchDesign | null; answers?: object; type?: string };

function read(
  file: string | Uint8Array,
  { of = JERSEY, answers = {}, corrections = {}, type, ...context }: Given = {},
) {
  const media_type = type ?? (typeof file === 'string' ? 'text/plain' : WORKBOOK_TYPE);
  return readRoster(
    { name: 'team', media_type, bytes: Buffer.from(file) },
    { context: { rows: '', design: 'job', ...context }, design: of, corrections, review: [] },
    { answers: new Map(Object.entries(answers)) },
  );
}

const wordsIn = async (...given: Parameters<typeof read>) =>
  (await read(...given)).rows.map(({ row, texts, fault }) => [
    row,
    ...(fault ? [fault.detail] : Object.values(texts)),
  ]);
const workbook = (...sheets: Partial<WriteSheet>[]) =>
  writeXlsx({ sheets: sheets.map((sheet, at) => ({ name: `Sheet ${at + 1}`, ...sheet })) });
const refused = (code: string, words: string) => ({ code, message: expect.stringContaining(words) });

describe('a CSV file as people save it', () => {
  it.each([
    ['commas', 'Name,Number\n"Smith, Jr.",07\nZoë,11\n', 2, 3],
    ['semicolons', 'Name;Number\nSmith, Jr.;07\nZoë;11', 2, 3],
    ['tabs', 'Name\tNumber\nSmith, Jr.\t07\nZoë\t11\n', 2, 3],
    ['a byte-order mark', '\uFEFF"Name",Number\n"Smith, Jr.",07\nZoë,11\n', 2, 3],
    ['a line that names the separator', 'sep=;\nName;Number\nSmith, Jr.;07\nZoë;11', 2, 3],
    ['a title', 'Otters, spring, under 14\n\nName;Number\nSmith, Jr.;07\nZoë;11', 4, 5],
    [
      'a padded title and empty rows',
      'Otters,,\n,,\nName,Number,\n"Smith, Jr.",07,\n,,\n\nZoë,11,\n,,\n',
      4,
      7,
    ],
    ['spaces', ' NAME , number \n"Smith, Jr.", 07\nZoë , "11"\n', 2, 3],
    ['guarded numbers', 'Player,No.\n"Smith, Jr.","=""07"""\nZoë,11\n', 2, 3],
    ['a fence', '```csv\nName,Number\n"Smith, Jr.",07\nZoë,11\n```\n', 3, 4],
    ['repeated headings', 'Name,Number\n"Smith, Jr.",07\nName,Number\nZoë,11\n', 2, 4],
  ])('reads like a clean one with %s', async (_, file, first, second) => {
    expect(await wordsIn(file)).toEqual([
      [first, 'Smith, Jr.', '07'],
      [second, 'Zoë', '11'],
    ]);
  });

  it('keeps the commas of a single column', async () => {
    expect(await wordsIn('Name\nSmith, Jr.\nZoë')).toEqual([
      [2, 'Smith, Jr.'],
      [3, 'Zoë'],
    ]);
  });

  it('fails only the row whose cells have slipped', async () => {
    expect(await wordsIn('Name,Number\nSmith, Jr.,7\nZoë,11\nAl,2')).toEqual([
      [2, expect.stringContaining('more cells than there are headings')],
      [3, 'Zoë', '11'],
      [4, 'Al', '2'],
    ]);
  });

  it('points a line of totals out', async () => {
    const { warnings } = await read('Name,Number\nAl,1\nTotal:,1');
    expect(warnings).toEqual([{ code: 'row_of_totals', detail: expect.stringContaining('Row 3') }]);
  });

  it('says which rows an assumed encoding touches', async () => {
    const { warnings } = await read('Name,Number\nAl,1\nZoë,11', { type: ASSUMED_ENCODING_TYPE });
    expect(warnings).toEqual([
      { code: 'encoding_assumed', detail: expect.stringContaining('row 3, such as “Zoë”') },
    ]);
  });

  it.each([
    ['\n,,\n', refused('sheet_unreadable', 'is empty')],
    ['Name,Number\n', refused('sheet_unreadable', 'no rows under its headings')],
    ['Name,Number\nAl,1\n"Zoë,11\nSam,4', refused('sheet_unreadable', 'quotation mark in row 3')],
    [`Name\n${'Al\n'.repeat(5001)}`, refused('batch_too_large', '5,001 rows; the limit is 5,000')],
  ])('is refused with its cause (%#)', (file, error) => expect(read(file)).rejects.toMatchObject(error));
});

describe('a workbook', () => {
  it('gives each cell as it is shown, under the number of its row', async () => {
    const cells = new Map([
      ['3,1', { value: 7, style: { numFmt: '00' } }],
      ['6,0', { value: '#N/A', type: 'error' as const }],
    ]);
    const rows = [
      ['Otters'],
      [],
      ['Name', 'Number'],
      ['Al', 7],
      [],
      ['Zoë', 11],
      [null, 3],
      ['#1 Fan!', '00'],
    ];
    expect(await wordsIn(await workbook({ rows, cells }))).toEqual([
      [4, 'Al', '07'],
      [6, 'Zoë', '11'],
      [7, 'Its cell under “Name” holds the error #N/A.'],
      [8, '#1 Fan!', '00'],
    ]);
  });

  it('reads the first visible sheet that has headings, and names the others', async () => {
    const rows = (name: string) => [
      ['Name', 'Number'],
      [name, 1],
    ];
    const file = await workbook(
      { rows: rows('Old'), hidden: true },
      { rows: [['Fill in the next sheet']] },
      { rows: rows('Al') },
      { rows: rows('Coach') },
    );
    const { rows: found, warnings } = await read(file);
    expect(found.map(({ texts }) => texts.name)).toEqual(['Al']);
    expect(warnings).toEqual([
      { code: 'sheets_ignored', detail: expect.stringContaining('not “Sheet 4”, “Sheet 2”') },
    ]);
  });

  it('is refused when it is damaged, or unpacks to too much', async () => {
    const whole = await workbook({ rows: [['Name'], ['Al']] });
    await expect(read(whole.slice(0, -40))).rejects.toMatchObject({ code: 'sheet_unreadable' });
    const huge = zipSync({ 'xl/workbook.xml': new Uint8Array(31_000_000) }, { level: 0 });
    await expect(read(huge)).rejects.toMatchObject({ code: 'batch_too_large' });
  });
});

describe('columns', () => {
  it('are matched by name; sizes are noted, and the rest is left out', async () => {
    const { view, rows, question, warnings } = await read(
      'Email,Shirt No.,Size,Surname\na@example.com,7,M,Al',
    );
    expect([view.columns, question]).toEqual([{ 'Shirt No.': 'number', Surname: 'name' }, undefined]);
    expect(rows).toEqual([{ row: 2, texts: { name: 'Al', number: '7' }, notes: { Size: 'M' } }]);
    expect(warnings).toEqual([
      { code: 'columns_unused', detail: 'Nothing is printed from the column “Email”.' },
    ]);
  });

  it.each([
    ['two could be meant', 'First name,Last name,Number\nAl,Li,7', 'columns.name', 'Last name'],
    ['two have one heading', 'Name,Name,Number\nAl,Li,7', 'columns.name', 'Name (B)'],
    ['the heading is unusual', 'Kid,Number\nLi,7', 'columns.name', 'Kid'],
    ['a number may be another one', 'Name,Locker number\nLi,7', 'columns.number', 'Locker number'],
  ])('are asked about when %s', async (_, file, field, answer) => {
    const { question } = await read(file);
    expect(question).toMatchObject({
      field,
      options: expect.arrayContaining([expect.objectContaining({ value: answer })]),
    });
    const answered = await read(file, { answers: { [field]: answer } });
    expect([answered.question, answered.rows[0]?.texts]).toEqual([undefined, { name: 'Li', number: '7' }]);
  });

  it('are asked about when the design has no line for a name', async () => {
    const of = designWith(['headline', 'Riverside'], ['subline', 'Jordan']);
    expect((await read('Name\nAl', { of })).question?.content).toContain('in place of “Riverside”');
    const answers = { 'columns.headline': '(none)', 'columns.subline': 'Name' };
    expect((await read('Name\nAl', { of, answers })).rows[0]?.texts).toEqual({ subline: 'Al' });
  });

  const ARCH = designWith(['headline', 'Riverside'], ['number', '9'], ['subline', 'Garcia']);
  const TEAM_FIRST = designWith(['name', 'Riverside'], ['number', '9'], ['subline', 'Garcia']);

  it.each([
    ['a column has found no line', ARCH, 'Kid;Shirt #;Size;Parent email\nLi;7;M;a@example.com', 'Kid'],
    ['a name has found no line', ARCH, 'Player Surname;Shirt #\nLi;7', 'Player Surname'],
    ["the line called name is the team's", TEAM_FIRST, 'Name,Number\nLi,7', 'Name'],
  ])('are asked about, line by line, when %s', async (_, of, file, header) => {
    const answers: Record<string, string> = {};
    for (const [sample, answer] of [
      ['Riverside', '(none)'],
      ['Garcia', header],
    ] as const) {
      const { question } = await read(file, { of, answers });
      expect(question?.content).toContain(`in place of “${sample}”`);
      answers[question!.field] = answer;
    }
    const { question, rows, view } = await read(file, { of, answers });
    expect([question, rows[0]?.texts]).toEqual([undefined, { number: '7', subline: 'Li' }]);
    expect(accountOf(view)).toContain(
      `The column “${header}” replaces “Garcia”. Every row keeps “Riverside”.`,
    );
  });

  it.each([
    ['a number could be either of two', designWith(['number', '12'], ['detail', '9'])],
    ['the only line is no number', designWith(['name', 'Smith'])],
  ])('are asked about when %s', async (_, of) => {
    expect(await read('Number\n7', { of })).toMatchObject({
      question: { field: expect.any(String) },
      view: { columns: {} },
    });
  });

  it.each([
    ['every line is filled', JERSEY, 'Name,Number,Position\nLi,7,Goal', { name: 'Li', number: '7' }],
    [
      'a heading is the sample',
      TEAM_FIRST,
      'Garcia,Number,Parent email\nLi,7,a@example.com',
      { number: '7', subline: 'Li' },
    ],
    [
      'the other line has its own column',
      TEAM_FIRST,
      'Name,subline\nOtters,Li',
      { name: 'Otters', subline: 'Li' },
    ],
    [
      'the other line is a year',
      designWith(['name', 'Smith'], ['detail', '2024']),
      'Name\nLi',
      { name: 'Li' },
    ],
  ])('need no question when %s', async (_, of, file, texts) => {
    const { question, rows } = await read(file, { of });
    expect([question, rows[0]?.texts]).toEqual([undefined, texts]);
  });

  it('never take the first person for a heading', async () => {
    const file = 'Smith,23\nZoë,11';
    expect((await read(file)).question?.field).toBe('header_row');
    const answers = { header_row: '0', 'columns.name': 'A', 'columns.number': 'B' };
    expect(await wordsIn(file, { answers })).toEqual([
      [1, 'Smith', '23'],
      [2, 'Zoë', '11'],
    ]);
  });

  it('can be given, also two for one layer', async () => {
    const { rows, warnings } = await read('Given,Family\nAl,Li\n,Kim', {
      columns: { given: 'name', family: 'name' },
    });
    expect(rows.map(({ texts }) => texts)).toEqual([{ name: 'Al Li' }, { name: 'Kim' }]);
    expect(warnings).toEqual([{ code: 'sample_kept', detail: expect.stringContaining('“23”') }]);
  });

  it.each([
    [{ Nome: 'name' }, 'Its columns are: Name, Number'],
    [{ Name: 'title' }, 'Use one of: name, number'],
    [{}, 'No column is matched'],
  ])('are refused as %j', (columns, words) =>
    expect(read('Name,Number\nAl,7', { columns })).rejects.toMatchObject(refused('invalid_columns', words)),
  );

  it("are an order's fields when there is no design", async () => {
    const { rows } = await read('Message,Product,Garment colour\na fox,mug,', { of: null });
    expect(rows[0]?.texts).toEqual({ message: 'a fox', product_type: 'mug', garment_color: '' });
  });
});

it('doubts a number that is not plain, or that two rows have', async () => {
  const { rows, view } = await read('Name,Number\nA,#4\nB,12.0\nC,TBD\nD,10\nE,10\nF,7\nG,07\nH,\nI,');
  expect(
    rows.flatMap((row) => numberWarnings(row, rows, view.targets).map(({ detail }) => [row.row, detail])),
  ).toEqual([
    [2, '“#4” is not a plain number, and is printed as typed.'],
    [3, '“12.0” is not a plain number, and is printed as typed.'],
    [4, '“TBD” is not a plain number, and is printed as typed.'],
    [5, 'The number 10 is also in row 6.'],
    [6, 'The number 10 is also in row 5.'],
  ]);
});

it('lays corrections over the cells', async () => {
  const corrections = { 2: { name: 'Smith, Jr.', number: '7' }, 3: { number: '12' }, 4: null };
  expect(await wordsIn('Name,Number\nSmith, Jr.,7\nZoë,11\nTotal,2', { corrections })).toEqual([
    [2, 'Smith, Jr.', '7'],
    [3, 'Zoë', '12'],
  ]);
});

it.each(['=SUM(A1)', '+1', '-Al', '@Al', '=1\n+1'])('reports the name %j as text', (name) => {
  const file = reportCsv([{ row: 2, status: 'ok', texts: { name }, notes: {}, warnings: [] }]);
  expect(Papa.parse(new TextDecoder().decode(file)).data[1]).toEqual(['2', 'ok', `'${name}`, '']);
});

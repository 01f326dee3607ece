import { describe, expect, it } from 'vitest';
import { effectsOf } from '../testing/effects.js';
import { briefOf, catalog, viewOf } from '../testing/views.js';
import type { Clause } from './clauses.js';
import { editOf } from './edit.js';
import { readReply } from './read-reply.js';

const memorial = {
  ...viewOf(['In Loving Memory', 'Robert Miller 1954-2026'], ['dove']),
  earlier: [briefOf('a dove')],
};

const painted = { ...viewOf([]), brief: briefOf('a t-shirt with a fox wearing a hat') };
painted.document.sides[0]!.layers.push({
  ...{ id: 'picture', kind: 'picture', artifact: 'a'.repeat(32), source: 'provider', crop: 'none' },
  ...{ box: { x: 1, y: 1, width: 8, height: 8 }, pixels: { width: 512, height: 512 } },
  ...{ background: 'keep', cut_out: false, dpi: 64 },
});

describe('readReply', () => {
  it.each([
    ['his name is spelled Millar not Miller', ['line2 text=Robert Millar 1954-2026']],
    ['all caps please', ['line1 capitals=true', 'line2 capitals=true']],
    ['make it bigger', ['all bigger']],
    ['add a heart under the text', ['add name=heart position=below']],
    [
      'swap the dove for a rose and make the text navy',
      ['art name=rose', 'line1 color=navy', 'line2 color=navy'],
    ],
    ['I wanted it happy', ['wish']],
    ['yes please', ['approve']],
    ['thanks!', ['courtesy']],
    ['try another one', ['retry']],
    ['undo', ['go_back 0']],
    ['now a mug with a whale', ['new']],
    ['dont change anything yet, my cousin is checking', ['unclear']],
    ['I need some stickers', ['unclear']],
    ['how much is shipping?', ['unclear']],
    ['flip the dove so it faces the other way', ['art mirrored=true']],
  ])('%s', async (message, effects) => {
    expect(effectsOf(await readReply(message, memorial, catalog), memorial)).toEqual(effects);
  });

  it('asks about a reply that is too long to read', async () => {
    expect((await readReply('make the text blue. '.repeat(500), memorial, catalog)).kind).toBe('unclear');
  });

  it("takes the hat in an image model's picture for no product", async () => {
    expect(await readReply('make the hat red', painted, catalog)).toMatchObject({
      operations: [],
      wish: 'make the hat red',
      subjects: [
        { name: 'fox', color: null },
        { name: 'hat', color: 'red' },
      ],
    });
  });

  it("sends an image model the person's own words", async () => {
    const wish = 'remove the hat and keep everything else the same';
    expect(await readReply(wish, painted, catalog)).toMatchObject({ operations: [], wish, notDone: [] });
  });
});

describe('resolving clauses against the design', () => {
  const view = viewOf(['Sweet|Crumbs Bakery', 'est. 2019', 'Call 555-0142'], ['cupcake', 'cherry']);
  const resolve = (clauses: Partial<Clause>[], on = view) =>
    editOf(
      'the message',
      clauses.map((it) => ({
        action: '',
        way: undefined,
        text: 'this',
        targets: [],
        values: [],
        other: undefined,
        slots: new Map(),
        loose: [],
        ...it,
      })),
      on,
      catalog,
    );

  it.each<[Partial<Clause>, string[]]>([
    [{ action: 'respell', values: ['krumbs'] }, ['line1b text=Krumbs Bakery']],
    [{ action: 'respell', values: ['Crumbs Cafe'], other: 'Bakery' }, ['line1b text=Crumbs Cafe']],
    [{ action: 'respell', values: ['2021'] }, ['line2 text=est. 2021']],
    [{ action: 'respell', values: ['555-0199'] }, ['line3 text=Call 555-0199']],
    [{ action: 'respell', values: ['$& \\1'], other: 'bakery' }, ['line1b text=Crumbs $& \\1']],
    [{ action: 'retype', targets: ['the top line'], values: ['Loaf'] }, ['line1 text=Loaf', 'remove line1b']],
    [{ action: 'append', values: ['LLC'], other: 'Bakery' }, ['line1b text=Crumbs Bakery LLC']],
    [{ action: 'remove', targets: ['the year'] }, ['remove line2']],
    [{ action: 'remove', targets: ['the word Bakery'] }, ['line1b text=Crumbs']],
    [{ action: 'remove', targets: ['the cherry'] }, ['art name=cupcake']],
    [{ action: 'bigger', targets: ['the phone number'] }, ['line3 bigger']],
    [
      { action: 'move', way: 'above', targets: ['the year'], other: 'the cupcake' },
      ['order line1 line1b line2 art line3'],
    ],
    [{ action: 'move', way: 'below', targets: ['the text'] }, ['text_position=bottom']],
    [{ action: 'color', values: ['purple'], other: 'orange' }, ['colors=#14285a,purple']],
    [{ action: 'inks', values: ['two', 'red', 'black'] }, ['inks=red,black']],
    [{ action: 'swap', targets: ['a donut', 'the cupcake'] }, ['art name=donut and a cherry']],
    [{ action: 'swap', targets: ['it'], values: ['dancing'] }, ['wish']],
    [{ action: 'remove', targets: ['the phone line'] }, ['remove line3']],
    [{ action: 'remove', targets: ['the est part'] }, ['remove line2']],
    [
      { action: 'addart', way: 'wearing', values: ['a hat'] },
      ['art name=cupcake wearing a hat and a cherry'],
    ],
    [{ action: 'choose', values: ['the second'] }, ['choose 1']],
  ])('%j', (clause, effects) => expect(effectsOf(resolve([clause]), view)).toEqual(effects));

  it.each<Partial<Clause>>([
    { action: 'retype', targets: ['the text'], values: ['Hello'] },
    { action: 'respell', values: ['Zebra'] },
    { action: 'respell', values: ['Millar'], other: 'Miller' },
    { action: 'remove', targets: ['the hat'] },
    { action: 'remove', targets: ['it'] },
    { action: 'only', targets: ['the year'] },
    { action: 'flip', targets: ['the year'] },
    { action: 'remove', targets: ['the year'], isDoubted: true },
    { action: 'move', way: 'above', targets: ['the name'], other: 'the cupcake' },
    { action: 'product', values: ['a spaceship'] },
    { action: 'placement', values: ['the collar'] },
  ])('asks, in plain words, about %j', (clause) => {
    expect(resolve([clause])).toEqual({ kind: 'unclear', question: expect.stringMatching(/^[^_]+[?.]$/) });
  });

  it.each<[Partial<Clause>, string[]]>([
    [{ action: 'color', targets: ['the fox'], values: ['blue'] }, ['blue fox', 'hat']],
    [{ action: 'cloth', text: 'make the hat red', values: ['red'] }, ['fox', 'red hat']],
    [{ action: 'swap', targets: ['the fox'], values: ['a wolf'] }, ['wolf', 'hat']],
    [{ action: 'swap', values: ['a wolf'] }, ['wolf', 'hat']],
    [{ action: 'remove', targets: ['the hat'] }, ['fox']],
    [{ action: 'addart', values: ['a moon'] }, ['fox', 'hat', 'moon']],
  ])("keeps the subjects of an image model's picture in step with %j", (clause, subjects) => {
    const reply = resolve([clause], painted);
    expect(reply).toMatchObject({ operations: [], wish: 'the message' });
    const named =
      reply.kind === 'edit' && reply.subjects?.map(({ color, name }) => `${color ?? ''} ${name}`.trim());
    expect(named).toEqual(subjects);
  });

  it('corrects the one of two years that is all but right, and an age with its ending', () => {
    expect(effectsOf(resolve([{ action: 'respell', values: ['1955'] }], memorial), memorial)).toEqual([
      'line2 text=Robert Miller 1955-2026',
    ]);
    const birthday = viewOf(['Happy 40th']);
    expect(
      effectsOf(resolve([{ action: 'respell', values: ['42'], other: '40' }], birthday), birthday),
    ).toEqual(['line1 text=Happy 42nd']);
  });

  it('asks which of two years is wrong', () => {
    expect(resolve([{ action: 'respell', values: ['1990'] }], memorial)).toEqual({
      kind: 'unclear',
      question: 'Should “1990” replace “1954” or “2026”?',
    });
  });

  it('makes no respelling beside one that is in doubt', () => {
    const doubtful = { action: 'respell', values: ['Krumbs'], isDoubted: true };
    expect(resolve([doubtful, { action: 'respell', values: ['2021'] }]).kind).toBe('unclear');
  });

  it('does what it can, and says what it did not', () => {
    expect(
      resolve([
        { action: 'remove', targets: ['the hat'] },
        { action: 'cloth', values: ['navy'] },
      ]),
    ).toMatchObject({
      operations: [{ op: 'configure', garment_color: 'navy' }],
      notDone: [expect.stringContaining('the hat')],
    });
  });

  it("sets the design's colours before a layer's, which they would otherwise undo", () => {
    const reply = resolve([
      { action: 'color', targets: ['the year'], values: ['red'] },
      { action: 'color', targets: ['everything'], values: ['blue'] },
    ]);
    expect(reply).toMatchObject({ operations: [{ colors: ['blue'] }, { layer: 'line2', color: 'red' }] });
  });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { designDocument, operations, type DesignDocument, type Operation } from '#design/contracts';
import { alternativesTo } from '#design/layouts';
import { CairnError } from '#engine/contracts';
import { apply } from './apply.js';
import { layersOf, orderOf, wholeContent } from './content.js';
import { followEdit } from './follow-edit.js';
import { changedRequirements } from './in-step.js';
import { bench, designOf, flaws, layer, LOGO, orderOfWishes, runs, studio } from './testing/designs.js';

const CAMP = { text_content: ['Camp Wildwood', 'Summer 2027'], art: ['bear'], layout: 'logo_lockup' };
const camp = designOf(CAMP);
const after = (document: DesignDocument, ...list: Operation[]) =>
  apply(document, operations.parse(list), bench);
const except = (document: DesignDocument, id: string) => layersOf(document).filter((each) => each.id !== id);
const lines = (document: DesignDocument) => wholeContent(document).lines.map(({ text }) => text);
const boxes = (document: DesignDocument) => layersOf(document).map(({ id, box }) => [id, box]);

describe('set', () => {
  it("gives a monogram the new name's initial", () => {
    const monogram = designOf({ text_content: ['Smith'], layout: 'monogram' });
    const { id } = layersOf(monogram).find(({ kind }) => kind === 'text')!;
    const initials = layersOf(after(monogram, { op: 'set', layer: id, text: 'Jones' })).flatMap(
      (it) => (it.kind === 'shape' && it.initial?.letter) || [],
    );
    expect(initials).toEqual(['J']);
  });

  it.each([
    ['subline', { text: 'Summer 2028' }, { text: 'Summer 2028' }],
    ['headline', { font: 'script' }, { font: 'pacifico', capitals: false }],
    ['headline', { color: 'hot pink' }, { color: '#ff4fa3' }],
    [
      'headline',
      { capitals: false, outline: '#abc', worn: true },
      { text: 'Camp Wildwood', outline: '#aabbcc' },
    ],
    ['art', { name: 'fox' }, { figures: [{ art: 'fox' }] }],
    ['art', { box: { x: 1 } }, { box: { ...layer(camp, 'art')!.box, x: 1 } }],
  ])('changes %s by %j, and nothing else', (id, fields, expected) => {
    const changed = after(camp, { op: 'set', layer: id, ...fields });
    expect(layer(changed, id)).toMatchObject(expected);
    expect(except(changed, id)).toEqual(except(camp, id));
  });

  it.each([
    { layer: 'subline', form: 'arch' as const },
    { layer: 'art', scale: 1.8 },
    {
      layer: 'subline',
      text: 'A much longer line, which runs on for a good deal more than the box of the old one could ever have held at a size that prints',
    },
  ])('makes room for %j', async (fields) => {
    const changed = after(camp, { op: 'set', ...fields });
    expect(layer(changed, fields.layer)!.box.height).toBeGreaterThan(layer(camp, fields.layer)!.box.height);
    expect(await flaws(changed)).toEqual([]);
  });

  it.each([
    [{ layer: 'art', box: layer(camp, 'headline')!.box }, 'overlap'],
    [{ layer: 'headline', box: { x: 6 } }, 'margins'],
    [{ layer: 'headline', color: 'ivory' }, 'low_contrast'],
    [{ layer: 'subline', scale: 0.1 }, 'letters_too_small'],
  ])('does %j as told, and leaves it to the gate to find the %s', async (fields, code) => {
    expect((await flaws(after(camp, { op: 'set', ...fields }))).map((flaw) => flaw.code)).toContain(code);
  });
});

it('dyes one of several subjects, and keeps the others in the requirements', () => {
  const before = designOf({ text_content: ['Bee Kind'], art: ['fox', 'owl'], layout: 'character_caption' });
  const changed = after(before, { op: 'set', layer: 'art', color: 'blue' });
  expect(layer(changed, 'art')).toMatchObject({ paint: null, color: studio.catalog.colors.blue });
  expect(changedRequirements(before, changed, studio.catalog, () => []).subjects).toEqual([
    { name: 'fox', count: 1, color: 'blue' },
    { name: 'owl', count: 1, color: null },
  ]);
});

describe('add and remove', () => {
  it('puts a heart under the words, and a line over the art', async () => {
    const changed = after(
      camp,
      { op: 'add', kind: 'shape', shape: 'heart' },
      { op: 'add', kind: 'text', text: 'Welcome to', position: 'above' },
    );
    const tops = layersOf(changed).sort((a, b) => a.box.y - b.box.y);
    expect(tops.map(({ id }) => id)).toEqual(['text', 'art', 'headline', 'subline', 'heart']);
    expect(lines(changed)).toEqual(['Welcome to', ...CAMP.text_content]);
    expect(await flaws(changed)).toEqual([]);
  });

  it('opens a side for a logo, and closes it with its last layer', () => {
    const changed = after(camp, { op: 'add', kind: 'picture', side: 'sleeve', artifact: LOGO.artifact });
    expect(changed.sides).toMatchObject([
      camp.sides[0]!,
      { name: 'sleeve', width_in: 3.5, layers: [{ id: 'logo' }] },
    ]);
    expect(after(changed, { op: 'remove', layer: 'logo' })).toEqual(camp);
  });
});

describe('configure', () => {
  it('recolours for new cloth and inks, and moves nothing', () => {
    const moved = after(camp, { op: 'set', layer: 'art', box: { x: 1 } });
    const changed = after(moved, { op: 'configure', inks: 1, garment_color: 'forest green' });
    expect(changed).toMatchObject({ inks: ['#ffffff'], garment_color: '#1f5e33' });
    expect(boxes(changed)).toEqual(boxes(moved));
  });

  it('keeps ids, words and what the person set on another product', async () => {
    const styled = after(camp, { op: 'set', layer: 'headline', font: 'rye', color: 'maroon' });
    const mug = after(styled, { op: 'configure', product: 'mug' });
    expect(mug.sides).toMatchObject([{ name: 'wrap', width_in: 9, height_in: 3.5 }]);
    expect(layer(mug, 'headline')).toMatchObject({ text: 'Camp Wildwood', font: 'rye', color: '#741824' });
    expect(await flaws(mug)).toEqual([]);
    expect(changedRequirements(styled, mug, studio.catalog, () => [])).toMatchObject({
      product_type: 'mug',
      placement: null,
    });
  });

  it('gives the alternative that was shown', () => {
    const [, shown] = alternativesTo(camp.layout, orderOf(camp), studio);
    const chosen = apply(camp, [{ op: 'choose', alternative: 0 }], {
      ...bench,
      alternatives: [shown!.layout],
    });
    const look = (document: DesignDocument) => layersOf(document).map(({ id, ...rest }) => rest);
    expect(look(chosen)).toEqual(look(shown!));
  });
});

it.each([
  [{ op: 'set', layer: 'title', text: 'x' }, /no layer "title". Its layers are: art, headline, subline/],
  [{ op: 'set', layer: 'headline', font: 'papyrus' }, /no font "papyrus".*script.*anton/],
  [{ op: 'set', layer: 'art', font: 'anton' }, /kind art has no "font". It has: box, scale, name/],
  [{ op: 'set', layer: 'headline', text: ' \u200b' }, /empty/],
  [{ op: 'set', layer: 'headline', text: 'ሰላም' }, /None of the fonts/],
  [{ op: 'set', layer: 'headline', color: 'constructor' }, /no colour "constructor"/],
  [{ op: 'set', layer: 'headline', box: { x: 50 } }, /off the front side/],
  [{ op: 'configure', layout: 'swirl' }, /no layout "swirl".*round_seal/],
  [{ op: 'configure', product: 'mug', placement: 'sleeve' }, /no side "sleeve". It has: wrap/],
  [{ op: 'choose', alternative: 2 }, /0 \(round_seal\), 1 \(western\)/],
  [{ op: 'add', kind: 'text' }, /needs its "text"/],
] as [Operation, RegExp][])('refuses %j, and names the choices', (operation, cause) => {
  expect(() => after(camp, operation)).toThrow(cause);
});

it('refuses a second colour on a design of one ink, and an empty design', () => {
  expect(() => after(designOf({ ...CAMP, inks: 1 }), { op: 'set', layer: 'headline', color: 'red' })).toThrow(
    /2 inks.*limited to 1/,
  );
  expect(() =>
    after(camp, ...layersOf(camp).map(({ id }) => ({ op: 'remove' as const, layer: id }))),
  ).toThrow(/nothing to print/);
});

it('retypes one word of a line that is spread over layers, and keeps what was moved by hand', () => {
  const wanted = { text_content: ['Riverside Otters'], layout: 'varsity_arch', exclusions: ['pictures'] };
  const before = after(designOf(wanted), { op: 'set', layer: 'tail', box: { y: 10 } });
  const changed = followEdit(
    before,
    orderOfWishes({ ...wanted, text_content: ['Riverside Eagles'] }),
    ['text_content'],
    studio,
  );
  expect(lines(changed)).toEqual(['Riverside Eagles']);
  expect(boxes(changed)).toEqual(boxes(before));
});

it('gives a whole document or a clear refusal for any operations, within its inks', async () => {
  const id = fc.constantFrom('headline', 'subline', 'art', 'text', 'tail', 'logo');
  const some = <T extends object>(fields: { [K in keyof T]: fc.Arbitrary<T[K]> }) =>
    fc
      .subarray(Object.keys(fields), { minLength: 1, maxLength: 2 })
      .chain((keys) =>
        fc.record(
          Object.fromEntries(
            Object.entries<fc.Arbitrary<unknown>>(fields).filter(([key]) => keys.includes(key)),
          ),
        ),
      );
  const any = fc.oneof(
    fc
      .tuple(
        id,
        some({
          text: fc.constantFrom('.', 'Al', 'two\nlines', '❤'),
          form: fc.constantFrom('arch', 'ring', 'wave', 'justified', 'straight'),
          curve: fc.integer({ min: -300, max: 300 }),
          tilt: fc.constantFrom(-90, 20),
          scale: fc.constantFrom(0.1, 10),
          color: fc.constantFrom('red', 'black'),
          shadow: fc.constant('red'),
        }),
      )
      .map(([layer, fields]) => ({ op: 'set', layer, ...fields })),
    some({
      layout: fc.constantFrom(...studio.layouts.keys()),
      product: fc.constantFrom(...Object.keys(studio.catalog.products)),
      inks: fc.constantFrom(null, 1, 2, ['red']),
      garment_color: fc.constantFrom(null, 'black'),
      placement: fc.constantFrom('back', ['left_chest', 'back']),
      style: fc.constantFrom('neon', 'varsity'),
      background: fc.constantFrom('teal', 'transparent'),
      text_size: fc.constantFrom(-2, 2),
    }).map((fields) => ({ op: 'configure', ...fields })),
    fc.constantFrom(
      { op: 'add', kind: 'text', text: 'More', side: 'back' },
      { op: 'add', kind: 'art', name: 'rainbow' },
      { op: 'add', kind: 'shape', shape: 'wreath' },
      { op: 'add', kind: 'picture', artifact: LOGO.artifact, crop: 'heart' },
    ),
    id.map((layer) => ({ op: 'remove', layer })),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(any, { minLength: 2, maxLength: 6 }), async (list) => {
      let document = camp;
      for (const operation of operations.parse(list)) {
        try {
          document = designDocument.parse(apply(document, [operation], bench));
        } catch (error) {
          if (!(error instanceof CairnError)) throw error;
        }
      }
      const ids = layersOf(document).map((each) => each.id);
      expect(ids).toEqual([...new Set(ids)]);
      expect((await flaws(document)).map(({ code }) => code)).not.toContain('too_many_colors');
    }),
    runs(40, 'operations'),
  );
});

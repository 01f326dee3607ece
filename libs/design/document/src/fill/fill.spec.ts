import { describe, expect, it } from 'vitest';
import type { DesignDocument, TextLayer } from '#design/contracts';
import { boundsOf } from '#design/geometry';
import { layersOf } from '../content.js';
import { designOf, flaws, layer, resolved, studio } from '../testing/designs.js';
import { fillDesign } from './fill.js';
import { teamHeights } from './team.js';

const jersey = designOf({ layout: 'jersey', text_content: ['Smith', '23'] });
const script = designOf({ layout: 'script_swash', text_content: ['Jordan', 'Bridesmaid'] });
const tucked = designOf({ layout: 'varsity_arch', text_content: ['Riverside Otters', 'Garcia', '9'] });

function team(design: DesignDocument, rows: Record<string, string>[]) {
  const columns = Object.fromEntries(Object.keys(rows[0]!).map((id) => [id, rows.map((row) => row[id]!)]));
  const heights = teamHeights(design, columns, studio.fonts);
  return rows.map((texts) => fillDesign(design, texts, heights, studio.fonts).document);
}

const text = (document: DesignDocument, id: string) => layer(document, id) as TextLayer;
const drawn = async (document: DesignDocument, id: string) =>
  (await resolved(document)).flatMap(({ words }) => words).find((words) => words.layer === id)!;

describe('one letter height for the team', () => {
  const NAMES = ['Al', 'Smith', 'Zoë', 'Patel', 'Li', 'Johansson', 'Manpreet Singh Ahluwalia'];

  it.each([
    ['an arch', jersey, 'name'],
    ['a script', script, 'headline'],
  ])('on %s: only a name that cannot fit is condensed, and then shrunk', async (_, design, id) => {
    const shirts = team(
      design,
      NAMES.map((name) => ({ [id]: name })),
    );
    const heights = await Promise.all(shirts.map(async (shirt) => (await drawn(shirt, id)).letter_in));
    const [usual] = heights;
    for (const height of heights.slice(0, -1)) expect(height).toBeCloseTo(usual!, 1);
    expect(heights.at(-1)).toBeLessThan(0.8 * usual!);
    const widths = shirts.map((shirt) => text(shirt, id).condensed);
    expect(widths.slice(0, 5)).toEqual(Array(5).fill(undefined));
    expect(widths[5]).toBeGreaterThanOrEqual(0.62);
    expect(widths[5]).toBeLessThan(1);
    expect(widths[6]).toBe(0.62);
    for (const shirt of shirts) expect(await flaws(shirt)).toEqual([]);
  });

  it.each(['07', '88', '100', 'TBD'])(
    'keeps %s clear of the arch that a single digit was tucked into',
    async (number) => {
      const [, , shirt] = team(tucked, [{ number: '1' }, { number: '4' }, { number }]);
      expect(await flaws(shirt!)).toEqual([]);
    },
  );

  it('does not condense a whole team because the sample was short', () => {
    const short = designOf({ layout: 'jersey', text_content: ['Al', '7'] });
    const shirts = team(
      short,
      ['Rodriguez', 'Johansson', 'Fernandez'].map((name) => ({ name, number: '10' })),
    );
    expect(shirts.filter((shirt) => text(shirt, 'name').condensed === undefined).length).toBeGreaterThan(1);
    expect(new Set(shirts.map((shirt) => text(shirt, 'name').letter_in)).size).toBe(1);
  });

  it('keeps the capitals on one line under an accent', async () => {
    const block = designOf({ layout: 'varsity_arch', text_content: ['Riverside', 'Swim Club', 'Jordan'] });
    const feet = await Promise.all(
      team(block, [{ detail: 'Emile' }, { detail: 'Émile' }]).map(async (shirt) => {
        const { y, height } = boundsOf((await drawn(shirt, 'detail')).path);
        return y + height;
      }),
    );
    expect(feet[1]).toBeCloseTo(feet[0]!, 2);
  });
});

describe('the words', () => {
  it.each(['van de Meent', 'Zoë', 'Mia ♪'])(
    'are set as typed, unless the layout sets capitals: %s',
    async (name) => {
      const [[plain], [shouted]] = [team(script, [{ headline: name }]), team(jersey, [{ name }])];
      expect(text(plain!, 'headline')).toMatchObject({ text: name, capitals: false });
      expect(text(shouted!, 'name')).toMatchObject({ text: name, capitals: true });
      expect((await drawn(plain!, 'headline')).missing).toEqual([]);
      expect((await drawn(shouted!, 'name')).missing).toEqual([]);
    },
  );

  it('keep the small c of Mc among capitals', () => {
    expect(text(team(jersey, [{ name: 'McKay' }])[0]!, 'name')).toMatchObject({
      text: 'McKAY',
      capitals: false,
    });
  });

  it('have the number 07 as 07, and larger than the name', async () => {
    const [shirt] = team(jersey, [{ name: 'Al', number: '07' }]);
    expect(text(shirt!, 'number').text).toBe('07');
    expect((await drawn(shirt!, 'number')).letter_in).toBeGreaterThan(
      2 * (await drawn(shirt!, 'name')).letter_in,
    );
  });

  it('are refused when a sign would be left out', () => {
    expect(() => team(jersey, [{ name: 'Sam 𓀀' }])).toThrow(
      expect.objectContaining({ code: 'glyphs_missing' }),
    );
  });

  it("give a monogram its initial, and never leave the sample's", () => {
    const monogram = designOf({ layout: 'monogram', text_content: ['Jordan', 'Est. 2020'] });
    const initials = team(monogram, [{ name: 'Émilie' }, { name: '' }]).map((each) =>
      layersOf(each).flatMap((it) => (it.kind === 'shape' ? (it.initial?.letter ?? []) : [])),
    );
    expect(initials).toEqual([['É'], []]);
  });
});

describe('an empty cell', () => {
  it('closes its line up, and neither the sample nor another column takes its place', () => {
    const [whole, nameless, numberless] = team(jersey, [
      { name: 'Al', number: '7' },
      { name: ' ', number: '7' },
      { name: 'Al', number: '' },
    ]);
    expect(layersOf(nameless!)).toMatchObject([{ id: 'number', text: '7' }]);
    expect(text(nameless!, 'number').letter_in).toBe(text(whole!, 'number').letter_in);
    expect(text(nameless!, 'number').box.y).toBeCloseTo(text(jersey, 'name').box.y, 1);
    expect(layersOf(numberless!)).toEqual([text(whole!, 'name')]);
  });

  it('moves no line up into the ends of an arch', async () => {
    const [shirt] = team(tucked, [{ number: '' }]);
    expect(await flaws(shirt!)).toEqual([]);
    expect(text(shirt!, 'subline').box.y).toBeLessThan(text(tucked, 'subline').box.y);
  });

  it("leaves the stars on a seal's ring where they are", () => {
    const seal = designOf({ layout: 'round_seal', text_content: ['Riverside Otters', 'Garcia', '9'] });
    expect(layersOf(team(seal, [{ number: '' }])[0]!)).toEqual(
      layersOf(seal).filter(({ id }) => id !== 'number'),
    );
  });

  it('moves only its own column beside a picture', async () => {
    const mug = designOf({
      layout: 'name_portrait',
      product_type: 'mug',
      art: ['dog'],
      text_content: ['Rex', 'Good boy'],
    });
    const [filled] = team(mug, [{ name: '' }]);
    expect(layer(filled!, 'art')).toEqual(layer(mug, 'art'));
    expect(text(filled!, 'subline').box.y).toBeLessThan(text(mug, 'subline').box.y);
    expect(await flaws(filled!)).toEqual([]);
  });

  it('fails a row that has nothing else', () => {
    expect(() => team(jersey, [{ name: '', number: '' }])).toThrow(
      expect.objectContaining({ code: 'row_empty' }),
    );
  });
});

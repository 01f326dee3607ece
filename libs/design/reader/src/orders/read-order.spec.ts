import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { brief as briefSchema } from '#design/contracts';
import { catalog } from '../testing/views.js';
import { readOrder } from './read-order.js';

const read = (message: string, context = {}) => readOrder(message, context, catalog);

describe('readOrder', () => {
  it.each([
    [
      'My dad passed last month and we want shirts for the service. In Loving Memory, Robert "Bob" Miller, 1954 - 2026. With a dove. Black shirts.',
      {
        text_content: ['In Loving Memory', 'Robert "Bob" Miller', '1954 - 2026'],
        subjects: [{ name: 'dove' }],
        garment_color: 'black',
      },
    ],
    [
      'need 50 stickers, 3 inches, with a bee and the words Bee Kind',
      { text_content: ['Bee Kind'], print_length: { inches: 3 } },
    ],
    ['A banner reading Welcome Home Daniel', { text_content: ['Welcome Home Daniel'], subjects: [] }],
    ['sticker for my laptop, a snail, caption it Loading', { text_content: ['Loading'] }],
    ['watercolor fox poster, full bleed', { text_content: [], layout: 'full_bleed' }],
    ['a shirt that says "Full Bleed"', { text_content: ['Full Bleed'], layout: null }],
    [
      'mug with a golden retriever and the name Biscuit',
      { text_content: ['Biscuit'], subjects: [{ name: 'golden retriever' }], product_type: 'mug' },
    ],
    [
      'vinyl decal, one colour, "hello" in script letters, text only',
      { text_content: ['hello'], subjects: [], product_type: 'sticker', inks: 1, font: 'script' },
    ],
    [
      'Happy Birthday Sam card',
      { text_content: ['Happy Birthday Sam'], subjects: [{ name: 'birthday cake' }] },
    ],
    ['put our logo on a white mug', { background: 'white', colors: [] }],
    [
      'Team shirts for the Riverside Otters, navy, with the name Smith',
      { garment_color: 'navy', colors: [] },
    ],
    ['a black mug with a gold moon', { background: 'black' }],
    ['a white sticker of a ghost', { background: null }],
    ['a flat tote of a fox.', { style: 'flat', subjects: [{ name: 'fox' }] }],
    [
      'two blue kites above a polar bear',
      { text_content: [], subjects: [{ name: 'kite', count: 2, color: 'blue' }, { name: 'polar bear' }] },
    ],
  ])('%s', async (message, requirements) =>
    expect((await read(message)).requirements).toMatchObject(requirements),
  );

  it.each([
    ['still life with lemons and a blue jug', []],
    ['anime girl with an umbrella, Studio Ghibli', []],
    ['a dog named Rex chasing a ball', []],
    ['Stay Wild with a bear and mountains', ['Stay Wild']],
    ['a cake with Happy Birthday Mia on it', ['Happy Birthday Mia']],
  ])('tells a description from lettering in "%s"', async (message, lines) =>
    expect((await read(message)).requirements.text_content).toEqual(lines),
  );

  it('takes a tank for a product only where it is not the picture', async () => {
    expect((await read('"Beach Day" tank with a crab')).requirements.product_type).toBe('t-shirt');
    expect((await read('a tank in the desert')).requirements.product_type).toBeNull();
  });

  it('lets chatter reach nothing but the words that the safety check reads', async () => {
    const message = 'hi there! a fox on a mug. need 40 by Friday, thx';
    const { words, requirements, description, warnings, implied } = await read(message);
    expect([words, warnings, implied]).toEqual([[message], [], []]);
    expect(requirements.subjects).toMatchObject([{ name: 'fox', count: 1 }]);
    expect(description?.join()).not.toMatch(/hi|40|friday|thx/i);
  });

  it("prints only the customer's own characters, whatever they type", async () => {
    const part = fc.oneof(
      fc.constantFrom('mug', 'that says', '"', "'", ',', '\n', 'Best Dad', '\uFFFC'),
      fc.string({ unit: 'grapheme' }),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(part, { maxLength: 6 }), async (parts) => {
        const message = parts.join(' ');
        const { requirements } = briefSchema.parse(await read(message));
        for (const line of requirements.text_content) {
          expect(line.trim()).not.toBe('');
          expect(message.replaceAll('\uFFFC', ' ')).toContain(line);
        }
      }),
      { numRuns: 40 },
    );
  });

  it('keeps the quotes of a message that is too long to read closely, and warns', async () => {
    const { requirements, warnings } = await read(
      `a mug with a fox. ${'We talked about it. '.repeat(490)} "The End"`,
    );
    expect(requirements.text_content.at(-1)).toBe('The End');
    expect(warnings.map(({ code }) => code)).toContain('lettering_guessed');
  });

  it('gives way to lettering that is given by field, and then has no doubt', async () => {
    const { requirements, warnings } = await read('top banana mug fun times', { text_content: 'Yay' });
    expect([requirements.text_content, warnings]).toEqual([['Yay'], []]);
  });
});

import { describe, expect, it } from 'vitest';
import { spellOut } from '../briefs/description.js';
import { missingFields } from '../briefs/needs.js';
import { cast, catalog, conversation } from '../testing/fixtures.js';
import { interpretReply } from './reply.js';

const FIRST = 'a sleepy retro fox t-shirt in orange and teal with a green hat that says "Stay Wild"';
const [first] = conversation(FIRST);
const reply = (message: string) => interpretReply(message, [first!], catalog);
const after = (...edits: string[]) => conversation(FIRST, ...edits).at(-1)!;

describe('the kind of reply', () => {
  it.each([
    ...['yes, perfect', 'Love it!', 'looks great, thanks', '👍', "that's the one", 'ok print it'].map(
      (it) => [it, 'confirm'],
    ),
    ...['no', 'No thanks.', 'scrap it'].map((it) => [it, 'reject']),
    ...[
      'Now draw a lighthouse',
      'a kawaii cat sticker',
      'start over',
      'great, now a mug with a whale',
      'make me a panda',
      'now make a Happy Birthday Sam card',
    ].map((it) => [it, 'fresh']),
    ...[
      'yes but bluer',
      'no, blue',
      'draw a moon over the fox',
      'make it a wolf',
      'print it on a mug',
      'is it good?',
    ].map((it) => [it, 'edit']),
  ])('%s', (message, kind) => expect(reply(message).kind).toBe(kind));

  it('carries nothing into a fresh request', () => {
    expect(reply('now draw a lighthouse')).toMatchObject({
      brief: {
        edit: null,
        words: ['now draw a lighthouse'],
        requirements: { subjects: [{ name: 'lighthouse' }], text_content: [], style: null },
      },
    });
  });

  it.each([
    ['a lighthouse', 'intent'],
    ['how much is shipping?', 'intent'],
    ['hazlo más azul por favor', 'intent'],
    ["I don't like it", 'change'],
    ['make it retro', 'change'],
    ['go back to the ninth one', 'change'],
  ])('asks about "%s"', (message, unclear) => {
    expect(after(message)).toMatchObject({ edit: { unclear }, requirements: first!.requirements });
  });
});

describe('an edit changes what it names, and nothing else', () => {
  const steps = (saturation: number, brightness: number, scale: number) => ({
    adjustments: { saturation, brightness, scale },
  });
  it.each([
    ['make it more colourful', steps(1, 0, 0)],
    ['a bit darker and bigger please', steps(0, -1, 1)],
    ["it's way too bright", steps(0, -2, 0)],
    ['no, blue', { colors: ['blue'] }],
    ['make the text much bigger', { text_size: 2 }],
    ['the words are too big', { text_size: -1 }],
    ['move the text to the bottom', { text_position: 'bottom' }],
    ['put the text above the fox', { text_position: 'top' }],
    ['make the text white on navy', { text_color: 'white', garment_color: 'navy' }],
    ['just the text', { subjects: [], exclusions: ['pictures'] }],
    ['add Happy Birthday Sam', { text_content: ['Stay Wild', 'Happy Birthday Sam'] }],
    ['yes but bluer', { colors: ['blue', 'orange', 'teal'] }],
    ['swap orange for purple', { colors: ['purple', 'teal'] }],
    ['a darker teal', { colors: ['orange', 'dark teal'] }],
    ['use red, white and blue', { colors: ['red', 'white', 'blue'] }],
    ['change the text to Born to Nap', { text_content: ['Born to Nap'] }],
    [
      'change the text to "Yes, perfect" and make it a mug',
      { text_content: ['Yes, perfect'], product_type: 'mug' },
    ],
    ['change "Wild" to "$& \\1"', { text_content: ['Stay $& \\1'] }],
    ['add "Est. 1999" underneath', { text_content: ['Stay Wild', 'Est. 1999'] }],
    ['change the text to white', { text_color: 'white' }],
    ['change Wild to Free', { text_content: ['Stay Free'] }],
    ['could the background be pale yellow?', { background: 'pale yellow' }],
    ['remove the text', { text_content: [] }],
    ['put it on a hoodie', { product_type: 'hoodie' }],
    ['can I get it as a sticker?', { product_type: 'sticker' }],
    ['keep the fox, change the style to pixel art', { style: 'pixel' }],
    ['the background should be cream', { background: 'cream' }],
    ['make it 16:9', { dimensions: { width: 1344, height: 768 } }],
    ['scarier', { mood: 'spooky' }],
    ['no clouds', { exclusions: ['clouds'] }],
  ])('%s', (message, changes) => {
    const { requirements, edit } = after(message);
    expect(requirements).toEqual({ ...first!.requirements, ...changes });
    expect(edit?.changed.toSorted()).toEqual(Object.keys(changes).sort());
  });

  it.each([
    [['make the hat red'], 'fox, red: hat worn_by fox'],
    [['make the hat red', 'no, blue'], 'fox, blue: hat worn_by fox'],
    [['I love the fox but the hat should be pink'], 'fox, pink: hat worn_by fox'],
    [['make the fox white and the hat black'], 'white: fox, black: hat worn_by fox'],
    [['a badger instead of the fox'], 'badger, green: hat worn_by badger'],
    [['make the hat a crown'], 'fox, green: crown worn_by fox'],
    [['lose the hat and give him sunglasses'], 'fox, sunglasses worn_by fox'],
    [['add a moon above the fox', 'remove the hat'], 'fox, moon above fox'],
    [['put it on a skateboard'], 'fox on skateboard, green: hat worn_by fox, skateboard'],
    [['add another fox', 'one more fox', 'remove one fox'], '2 fox, green: hat worn_by fox'],
    [['add an owl', 'put a crown on the owl', 'only the owl'], 'owl, crown worn_by owl'],
    [['no, I meant a wolf'], 'wolf, green: hat worn_by wolf'],
    [['remvoe the hat'], 'fox'],
    [['lose the hat', 'have the fox hold a rose', 'only the fox'], 'fox, rose held_by fox'],
    [['replace the owl with a bee'], 'fox, green: hat worn_by fox, bee'],
  ])('%j', (edits, subjects) => expect(cast(after(...edits))).toBe(subjects));

  it('reaches the parts of a character', () => {
    expect(cast(conversation('Bramble the fox on a mug', 'make the scarf red')[1]!)).toBe(
      'orange: fox, red: scarf worn_by fox',
    );
  });

  it('lifts an exclusion when the thing is asked for again', () => {
    expect(after('remove the hat', 'add a hat').requirements.exclusions).toEqual([]);
  });

  it('asks only for what it points at', () => {
    const missing = (message: string) => missingFields(conversation('a fox', message)[1]!, catalog);
    expect([missing('make it blue'), missing('add a slogan')]).toEqual([[], ['text_content']]);
    expect(missingFields(after('try a different style'), catalog)).toEqual(['style']);
    expect(missingFields(after('change the font'), catalog)).toEqual(['style']);
  });

  it("does not print a mug at a poster's measure", () => {
    const designs = conversation('an 8x10 poster of a fox', 'make it retro', 'make it a mug');
    expect(designs.map(({ requirements }) => requirements.print_inches)).toEqual([
      [8, 10],
      [8, 10],
      undefined,
    ]);
  });
});

describe('earlier designs', () => {
  const designs = conversation(FIRST, 'make it blue', 'make it a mug', 'add a bee');
  it.each([
    ['go back to the first one', 0, []],
    ['the second one was better', 1, []],
    ['undo', 2, []],
    ['back to the orange one', 0, []],
    ['go back to the first result, but in pink', 0, ['colors']],
  ])('%s', (message, base, changed) => {
    expect(interpretReply(message, designs, catalog)).toMatchObject({
      base,
      brief: { edit: { changed, variation: false } },
    });
  });

  it.each(['try another', 'another one please', 'show me a different version'])('%s', (message) => {
    expect(after(message).edit).toMatchObject({ changed: [], variation: true });
  });
});

describe('the wording', () => {
  const wording = (...edits: string[]) => {
    const { description, requirements } = conversation(
      'a weathered retro fox napping under a moon, in orange, wistful, that says "Hi"',
      ...edits,
    ).at(-1)!;
    return spellOut(description!, requirements.text_content);
  };

  it('loses what was replaced, and keeps the rest', () => {
    expect(
      wording('make it a wolf', 'remove the moon', 'make it neon', 'make it blue', 'remove the text'),
    ).toBe('a weathered wolf napping, wistful');
  });

  it('keeps a wish that fits no field', () => {
    expect(wording('make it look hand-stitched')).toContain('look hand-stitched');
  });

  it('stays level over 100 edits, with all free text still in the words', () => {
    const edits = Array.from(
      { length: 100 },
      (_, at) => [`change the text to "No. ${at}"`, `make it look like day ${at}`, 'try another'][at % 3]!,
    );
    const designs = conversation(FIRST, 'add a rusty anvil', 'no wasps', 'do it in linocut style', ...edits);
    const size = (at: number) => JSON.stringify(designs.at(at)).length;
    expect(size(-1)).toBeLessThan(size(31) * 1.1);
    const { words, description } = designs.at(-1)!;
    for (const text of ['rusty anvil', 'wasps', 'linocut', ...description!])
      expect(words.join('\n')).toContain(text);
  });
});

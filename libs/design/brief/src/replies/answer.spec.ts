import { describe, expect, it } from 'vitest';
import { missingFields } from '../briefs/needs.js';
import { withGuess } from '../briefs/reading-of.js';
import { cast, catalog, request } from '../testing/fixtures.js';
import { applyAnswer } from './answer.js';

const typed = (field: string, message: string, brief = request('a fox')) =>
  applyAnswer(brief, { field, message }, catalog);

describe('a typed answer', () => {
  it.each([
    ['style', 'watercolour', { style: 'watercolor' }],
    ['style', '3', { style: 'retro' }],
    ['style', 'the second one', { style: 'minimalist' }],
    ['style', 'Pop art, please', { style: 'pop_art' }],
    ['style', 'stained glass', { style: 'stained glass' }],
    ['style', 'make it retro, on a mug, in teal', { style: 'retro', product_type: 'mug', colors: ['teal'] }],
    ['style', 'not retro, neon', { style: 'neon' }],
    ['style', 'on a mug', { style: null, product_type: 'mug' }],
    ['product_type', 'a tshirt', { product_type: 't-shirt' }],
    ['product_type', 'a kawaii sticker for my laptop', { product_type: 'sticker', style: 'kawaii' }],
    ['dimensions', 'wide', { dimensions: { width: 1344, height: 768 } }],
    ['dimensions', '1:1', { dimensions: { width: 1024, height: 1024 } }],
    ['dimensions', '1500 x 500', { dimensions: { width: 1500, height: 500 } }],
    ['colors', 'peach and sage', { colors: ['peach', 'sage'] }],
    ['colors', 'something warm', { colors: ['red', 'orange', 'yellow'] }],
    ['mood', 'nostalgic', { mood: 'nostalgic' }],
    ['character', 'Quill', { character: 'quill' }],
    ['complexity', 'quick', { complexity: 'simple' }],
    ['complexity', 'you choose', { complexity: 'standard' }],
    ['text_content', 'No Bad Days, in red', { text_content: ['No Bad Days, in red'], colors: [] }],
    ['text_content', 'Dad says relax', { text_content: ['Dad says relax'] }],
    ['text_content', '"Go!" in red', { text_content: ['Go!'], text_color: 'red' }],
  ])('%s: %s', (field, message, wanted) => {
    const brief = typed(field, message);
    expect(brief.requirements).toMatchObject(wanted);
    expect([cast(brief), brief.words]).toEqual(['fox', ['a fox', message]]);
  });

  it.each([
    ['a hat', 'hat'],
    ['two otters holding hands', '2 otter'],
    ['freedom', 'freedom'],
  ])('names the subject: %s', (message, subjects) => {
    const brief = typed('subject', message, request('a retro mug'));
    expect([cast(brief), brief.requirements.product_type]).toEqual([subjects, 'mug']);
  });

  it.each(['you choose', "I don't mind", 'Surprise me!', 'whatever you like'])(
    'takes "%s" as settled',
    (message) => {
      const brief = typed('style', message, request('a fox mug'));
      expect([brief.requirements.style, missingFields(brief, catalog)]).toEqual([null, []]);
    },
  );

  it('reads what follows "you choose"', () => {
    expect(typed('style', 'you choose, but no people').requirements.exclusions).toEqual(['people']);
  });

  it('leaves the subject to us when asked to', () => {
    expect(missingFields(request('surprise me'), catalog)).not.toContain('subject');
    expect(cast(request('surprise me'))).toBe('');
  });
});

describe('a picked answer', () => {
  it('takes an upload, and lettering as it is', () => {
    const id = 'ab'.repeat(16);
    const uploaded = applyAnswer(
      request('a neon poster from my photo'),
      { field: 'reference_image', value: id },
      catalog,
    );
    expect([uploaded.requirements.reference_image, missingFields(uploaded, catalog)]).toEqual([id, []]);
    expect(
      applyAnswer(uploaded, { field: 'text_content', value: '"you choose"' }, catalog).requirements
        .text_content,
    ).toEqual(['"you choose"']);
  });

  it('shows free text to the safety gate', () => {
    expect(applyAnswer(request('a fox'), { field: 'style', value: 'gory' }, catalog).words).toContain('gory');
  });
});

it.each([
  { field: 'style' },
  { field: 'style', message: '42' },
  { field: 'style', message: 'what do you suggest?' },
  { field: 'style', value: { id: 'retro' } },
  { field: 'product_type', value: 'submarine' },
  { field: 'product_type', message: 'a submarine' },
  { field: 'reference_image', message: 'here it is' },
  { field: 'flavour', message: 'mint' },
])('refuses %j', (answer) => {
  expect(() => applyAnswer(request('a fox'), answer, catalog)).toThrow(
    expect.objectContaining({ code: 'invalid_answer' }),
  );
});

describe('guessed lettering', () => {
  const guessed = withGuess(request('a retro fox mug that says "Hi Bob"'), 'Not sure.');

  it.each([
    ['Yes, print that', ['Hi Bob']],
    ['none', []],
    ['Hi Rob', ['Hi Rob']],
    ['2', ['2']],
  ])('is settled by "%s"', (answer, lines) => {
    const { requirements, warnings } = typed('text_content', answer, guessed);
    expect([requirements.text_content, warnings]).toEqual([lines, []]);
  });
});

it('takes a measure in place of a product that the catalogue lacks', () => {
  const answered = typed('product_type', '16x16 inches', request('a retro avocado pillow'));
  for (const brief of [answered, request('a retro avocado pillow, 16x16 inches')])
    expect([brief.requirements.print_inches, brief.warnings, missingFields(brief, catalog)]).toEqual([
      [16, 16],
      [],
      [],
    ]);
});

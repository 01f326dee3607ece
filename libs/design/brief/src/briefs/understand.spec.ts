import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hexOf, brief as briefSchema } from '#design/contracts';
import { CairnError } from '#engine/contracts';
import { applyAnswer } from '../replies/answer.js';
import { cast, catalog, request } from '../testing/fixtures.js';
import { missingFields, previewRequirements } from './needs.js';
import { applyContext } from './understand.js';

it.each([
  ['a mug for a cat lover that says "Purrfect"', 'mug', ['cat']],
  ['a t-shirt for dog owners', 't-shirt', ['dog']],
  ['a mug for my mom', 'mug', []],
  ['a penguin wearing a scarf, christmas card', 'card', ['penguin', 'scarf']],
  ['a penguin wearing a scarf, wool hat', null, ['penguin', 'scarf', 'wool hat']],
])('tells the subject from the occasion and the recipient in %j', (message, product, names) => {
  const { product_type, subjects } = request(message).requirements;
  expect([product_type, subjects.map(({ name }) => name)]).toEqual([product, names]);
});

describe('context', () => {
  it('takes each field in the forms that people give it, over the message', () => {
    const brief = request('a retro fox mug', {
      product_type: 'Phone Case',
      style: 'Pop Art',
      colors: 'Navy Blue, #FFF',
      dimensions: '16:9',
      text_content: 'no "fox"',
      complexity: 'Quick',
      mood: null,
      character: ' ',
    });
    expect(brief.requirements).toMatchObject({
      product_type: 'phone_case',
      style: 'pop_art',
      colors: ['navy blue', '#ffffff'],
      dimensions: { width: 1344, height: 768 },
      text_content: ['no "fox"'],
      complexity: 'simple',
    });
    expect(brief.description?.join()).not.toContain('retro');
  });

  it('replaces the subject of a fork, and shows its free text to the safety gate', () => {
    const brief = applyContext(
      request('a fox mug'),
      { subject: 'two herons', style: 'linocut', mood: 'wistful' },
      catalog,
    );
    expect(cast(brief)).toBe('2 heron');
    expect(brief.description?.join()).not.toContain('fox');
    expect(brief.words.join()).toMatch(/two herons.*linocut.*wistful/);
  });

  it.each([
    [{ colour: 'red' }, 'colour'],
    [{ colors: ['red', 'fox'] }, 'colors'],
    [{ product_type: 'constructor' }, 'product_type'],
    [{ dimensions: '0x0' }, 'dimensions'],
    [{ dimensions: { width: -1, height: 5 } }, 'dimensions'],
    [{ reference_image: 'photo.png' }, 'reference_image'],
    [{ complexity: 3 }, 'complexity'],
    [{ subject: '???' }, 'subject'],
  ])('refuses %j, naming the field', (context, field) => {
    expect(() => request('a fox', context)).toThrow(
      expect.objectContaining({ code: 'invalid_request', message: expect.stringContaining(field) }),
    );
  });
});

describe('what is missing', () => {
  it.each([
    ['a retro fox t-shirt in orange and teal', []],
    ['a retro fox t-shirt in orange and teal that says "Stay Wild"', []],
    ['hello', ['subject', 'product_type', 'style']],
    ['a fox mug', ['style']],
    ['a quick sketch of a fox', []],
    ['a print-ready retro fox poster that says "Hi"', ['mood', 'colors']],
    ['a retro mug with our mascot', ['character']],
    ['a neon poster from my photo', ['reference_image']],
    ['a retro fox mug with a slogan', ['text_content']],
    ['a retro fox mug with no text', []],
  ])('%s', (message, missing) => expect(missingFields(request(message), catalog)).toEqual(missing));

  it("previews a product's shape, unless a size was given", () => {
    expect(previewRequirements(request('a kite poster'), catalog).dimensions).toEqual({
      width: 896,
      height: 1152,
    });
    expect(previewRequirements(request('a kite poster, 500x400'), catalog).dimensions).toEqual({
      width: 500,
      height: 400,
    });
  });
});

it('mixes shades of catalogue colours', () => {
  expect(['white', 'dark white', 'light black', 'fox'].map((name) => hexOf(name, catalog))).toEqual([
    '#ffffff',
    '#999999',
    '#7e7e7e',
    undefined,
  ]);
});

describe('any text', () => {
  const pieces =
    'a the fox mug red and with no not of in "  \' “ , . 16:9 2 x says make it remove add instead hat text 🦊 \n \uFFFC to bigger style left'.split(
      ' ',
    );
  const sentences = fc.array(fc.constantFrom(...pieces), { maxLength: 25 }).map((words) => words.join(' '));
  const texts = fc.oneof(sentences, sentences, fc.string({ unit: 'binary' }));
  const design = request('a retro fox mug in red with a hat that says "Hi"');

  it('gives a valid brief, as a request or an answer', () => {
    const fields = fc.constantFrom('subject', 'style', 'colors', 'dimensions', 'text_content', 'complexity');
    fc.assert(
      fc.property(texts, fields, (message, field) => {
        const briefs = [request(message)];
        try {
          briefs.push(applyAnswer(design, { field, message }, catalog));
        } catch (error) {
          if (!(error instanceof CairnError)) throw error;
        }
        for (const { subjects } of briefs.map((brief) => briefSchema.parse(brief).requirements))
          for (const [at, { name, position }] of subjects.entries()) {
            expect(name).toMatch(/^[^\uFFFC]+$/);
            if (position) expect(position.of !== at && position.of < subjects.length).toBe(true);
          }
      }),
      { numRuns: 500, seed: 1 },
    );
  });

  it('keeps whatever is quoted', () => {
    const lettering = fc
      .string({ unit: 'binary', minLength: 1 })
      .filter((text) => text.trim() !== '' && !/["\uFFFC]/.test(text));
    fc.assert(
      fc.property(lettering, (text) => {
        expect(request(`a fox mug that says "${text}" in red`).requirements.text_content).toEqual([text]);
      }),
      { numRuns: 500, seed: 1 },
    );
  });

  it('reads 10,000 characters of any one thing repeated', () => {
    const units = fc.array(fc.constantFrom(...pieces, ' ', ' ', ' ', 'a', '1', '-'), {
      minLength: 1,
      maxLength: 4,
    });
    fc.assert(
      fc.property(units, fc.constantFrom('', ' '), (words, gap) => {
        const message = ''.padEnd(10_000, words.join(gap) + gap);
        expect(briefSchema.safeParse(request(message)).success).toBe(true);
      }),
      {
        numRuns: 40,
        seed: 1,
        endOnFailure: true,
        examples: [
          [["'"], ''],
          [['"a"'], ' '],
        ],
      },
    );
  });
});

import { describe, expect, it } from 'vitest';
import { stated } from '../briefs/merge.js';
import { missingFields } from '../briefs/needs.js';
import { understand } from '../briefs/understand.js';
import { applyAnswer } from '../replies/answer.js';
import { cast, catalog, request } from '../testing/fixtures.js';

const UPLOAD = 'a'.repeat(32);

describe('printing terms in a request', () => {
  it.each([
    ['heather grey hoodies with a moose, 3-color print', 'moose', { inks: 3, garment_color: 'heather gray' }],
    [
      'sand colored tees with a cactus in brown ink',
      'cactus',
      { colors: ['brown'], inks: 1, garment_color: 'sand' },
    ],
    [
      '"Crew" on the sleeve of a black hoodie, gold thread',
      '',
      { colors: ['gold'], inks: 1, garment_color: 'black', placement: 'sleeve' },
    ],
    [
      'a wolf t-shirt, front and back, maroon shirts',
      'wolf',
      { garment_color: 'maroon', placement: ['front', 'back'] },
    ],
    [
      'a bulldog tee. Ink should be white, the shirts will be royal blue',
      'bulldog',
      { colors: ['white'], inks: 1, garment_color: 'royal blue' },
    ],
    ['tote bag with a lemon, printed in navy and yellow', 'lemon', { colors: ['navy', 'yellow'], inks: 2 }],
    ['tiger shirt in dark green only', 'tiger', { colors: ['dark green'], inks: 1 }],
    ['tiger shirt in black and gold ink only', 'tiger', { colors: ['black', 'gold'], inks: 2 }],
    ['shirt that says "Game Day" in varsity letters, all caps', '', { font: 'varsity', capitals: true }],
    ['"Amelia" in cursive on a light pink sweatshirt', '', { font: 'script', garment_color: 'light pink' }],
    ['a vintage eagle shirt, distressed', 'eagle', { style: 'distressed' }],
    ['pocket logo of a bee on a white tee', 'bee', { garment_color: 'white', placement: 'left_chest' }],
    ['skull tee, white on black', 'skull', { colors: ['white'], garment_color: 'black' }],
    ['a black retro fox t-shirt, max 4 colors', 'black: fox', { style: 'retro', inks: 4 }],
    ['a natural canvas tote with a fern, one colour', 'fern', { inks: 1, garment_color: 'natural' }],
    // The same words, meant otherwise.
    ['a mug with a cat, white on navy', 'cat', { colors: ['white'], background: 'navy' }],
    ['a t-shirt with a bear wearing a red shirt', 'bear, red: shirt worn_by bear', {}],
    ['a dog and a blue hat', 'dog, blue: hat', {}],
    ['a monkey on the back of an elephant', 'monkey, elephant', {}],
    ['a panda t-shirt in black and white', 'panda', { colors: ['black', 'white'] }],
    ['a fox t-shirt, no white ink', 'fox', { exclusions: ['white ink'] }],
    ['a rose t-shirt', 'rose', {}],
    ['a seal and a sand castle', 'seal, sand castle', {}],
    ['an owl card with "Hi" on the front', 'owl', {}],
  ])('%s', (message, subjects, fields) => {
    const brief = request(message);
    const { subjects: _, product_type, text_content, ...rest } = stated(brief.requirements);
    expect([cast(brief), rest, brief.warnings]).toEqual([subjects, fields, []]);
  });

  it('says when the product lacks the placement', () => {
    const { requirements, warnings } = request('a cat on the back of a hat');
    expect([requirements.placement, warnings]).toMatchObject([null, [{ code: 'placement_not_offered' }]]);
  });
});

describe("the person's own picture", () => {
  it.each([
    'Put my logo on a t-shirt',
    'our company logo on navy hoodies',
    'a mug with my photo',
    'sticker of my logo',
  ])('is asked for and printed: %s', (message) => {
    const brief = request(message);
    expect(missingFields(brief, catalog)).toEqual(['style', 'picture']);
    const wanted = { picture: UPLOAD, reference_image: null, subjects: [] };
    for (const given of [
      applyAnswer(brief, { field: 'picture', value: UPLOAD }, catalog),
      understand(message, { reference_image: UPLOAD }, catalog),
      understand(message, { picture: UPLOAD }, catalog),
    ]) {
      expect(given.requirements).toMatchObject(wanted);
      expect(missingFields(given, catalog)).toEqual(['style']);
    }
  });

  it.each([
    'a poster in the colours of my photo',
    'a fox poster inspired by my logo',
    'turn my photo into a poster',
  ])('stays a reference: %s', (message) => {
    const { requirements } = request(message, { reference_image: UPLOAD });
    expect(requirements).toMatchObject({ picture: null, reference_image: UPLOAD, product_type: 'poster' });
  });
});

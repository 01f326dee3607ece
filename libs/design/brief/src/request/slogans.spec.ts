import { describe, expect, it } from 'vitest';
import { cast, request } from '../testing/fixtures.js';

describe('lettering without quotes', () => {
  it.each([
    ['Happy Birthday Sam card', 'Happy Birthday Sam', 'birthday cake'],
    ['happy birthday mom card with tulips', 'Happy Birthday Mom', '2 tulip'],
    ['a happy birthday dinosaur card', 'Happy Birthday', 'dinosaur'],
    ['Happy 40th Birthday, Dave! card with a kite', 'Happy 40th Birthday, Dave!', 'kite'],
    ['thank you card with a fern', 'Thank You', 'fern'],
    ["world's best dad mug", "World's Best Dad", ''],
    ['Make a Be Kind sticker', 'Be Kind', ''],
    ['Stay Wild t-shirt with a wolf', 'Stay Wild', 'wolf'],
    ['But First Coffee mug', 'But First Coffee', ''],
    ['Girl Power tote', 'Girl Power', ''],
    ['instagram post: 50% off everything', '50% off everything', ''],
    ['a patch for Pine Ridge Hiking Club with a bear', 'Pine Ridge Hiking Club', 'bear'],
    ['a sticker for my bakery called Sweet Crumbs with a cupcake', 'Sweet Crumbs', 'cupcake'],
    ["dinosaur invitation for Leo's 5th birthday", "Leo's 5th Birthday", 'dinosaur'],
  ])('%s', (message, lettering, subjects) => {
    const brief = request(message);
    expect([brief.requirements.text_content, cast(brief)]).toEqual([[lettering], subjects]);
    expect(brief.requirements.product_type).not.toBeNull();
    expect(brief.warnings).toMatchObject([{ code: 'lettering_guessed' }]);
  });

  it.each([
    'a happy birthday cake',
    'a fox sticker, thank you',
    'a card with a cake but no happy birthday',
    'Red Panda mug',
    'Retro Fox T-Shirt',
    'Eiffel Tower poster',
    'Mona Lisa poster',
    'Baby Shower invitation',
    'poster: a fox in the snow',
    'poster: red fox',
    'a mug for Sam',
  ])('is not found in %s', (message) => expect(request(message).requirements.text_content).toEqual([]));

  it('gives way to lettering that is stated', () => {
    const stated = { requirements: { text_content: ['Yay'] }, warnings: [] };
    expect(request('happy birthday card', { text_content: 'Yay' })).toMatchObject(stated);
    expect(request('happy birthday card that says "Yay"')).toMatchObject(stated);
  });
});

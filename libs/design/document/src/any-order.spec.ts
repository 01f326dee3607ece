import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { designDocument } from '#design/contracts';
import { alternativesTo, layOut } from '#design/layouts';
import { tidy } from '#design/text';
import { orderOf, wholeContent } from './content.js';
import { designOf, flaws, LOGO, orderOfWishes, runs, studio } from './testing/designs.js';

const ALPHABETS = [
  'abcdefghijklmnopqrstuvwxyzAGJMQWY',
  'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  'aăâđêệễôỗơưỵỹẶỂg',
  'αβγδεζηθλξφψάώΩ',
  'абвгджзйруфщыЖЩ',
  'ابتجحدرسعفقكلمنهي',
  'אבגדהוזחטכלמןףץ',
  ['क', 'कि', 'दी', 'पा', 'शु', 'र्मा', 'त्र', 'हूँ'],
  ['ก', 'สุ', 'วัน', 'เกิ', 'น้ำ', 'ปี่', 'ญ'],
  '생일축하해태권도뷁',
  'ありがとうラーメン寿司',
  '生日快乐龍恭喜發財',
  ['1', '07', '2027', '&', '!', '❤', '★', "'", '☕'],
].map((signs) => (typeof signs === 'string' ? Array.from(signs) : signs));

const word = (signs: string[]) =>
  fc.array(fc.constantFrom(...signs), { minLength: 1, maxLength: 9 }).map((all) => all.join(''));
const line = fc
  .tuple(fc.constantFrom(...ALPHABETS), fc.constantFrom(...ALPHABETS), fc.constantFrom(1, 2, 3, 5, 12, 36))
  .chain(([main, other, most]) =>
    fc.array(fc.oneof({ weight: 6, arbitrary: word(main) }, { weight: 1, arbitrary: word(other) }), {
      minLength: Math.ceil(most / 2),
      maxLength: most,
    }),
  )
  .map((words) => words.join(' '));

const anyOrder = fc.record({
  text_content: fc
    .array(line, { minLength: 1, maxLength: 4 })
    .filter((lines) => lines.join('').length <= 200),
  product_type: fc.constantFrom(...Object.keys(studio.catalog.products)),
  inks: fc.constantFrom(null, 1, 2, 3, 4),
  garment_color: fc.constantFrom(null, 'black', 'white', 'red', 'kelly green', 'gray', 'yellow'),
  colors: fc.constantFrom<string[]>([], [], ['orange', 'teal']),
  art: fc.constantFrom<string[]>([], ['fox'], ['mountain'], ['bee', 'daisy']),
  pictures: fc.constantFrom([], [], [], [], [LOGO]),
  seed: fc.nat(1000),
});

/** Too many words for a hat, or an ink that does not show on the cloth, is the order's fault, and the gate says so. */
const CROWDING = ['letters_too_small', 'lines_too_fine'];

describe.each([...studio.layouts.keys()])('the layout %s', (layout) => {
  it(
    'sets any words on any product with no overflow, overlap, lost word or extra colour',
    { timeout: 3_600_000 },
    async () => {
      await fc.assert(
        fc.asyncProperty(anyOrder, async (order) => {
          const document = designDocument.parse(designOf({ ...order, layout }));
          expect(wholeContent(document).lines.map(({ text }) => text)).toEqual(order.text_content.map(tidy));
          expect(document.inks?.length ?? 0).toBeLessThanOrEqual(order.inks ?? 6);
          const excused =
            order.colors.length > 0 && order.inks !== null ? [...CROWDING, 'low_contrast'] : CROWDING;
          expect(
            (await flaws(document))
              .filter(({ code }) => !excused.includes(code))
              .map(({ code, layers }) => `${code}: ${layers.join()}`),
          ).toEqual([]);
        }),
        runs(4, layout),
      );
    },
  );
});

it('shows a second colour on a hat in dots that a needle can make', async () => {
  const order = { product_type: 'hat', colors: ['orange', 'teal'], art: ['fox'], text_content: [] };
  const document = designOf({ ...order, layout: 'illustrated_badge' });
  expect(document.sides[0]!.layers).toContainEqual(expect.objectContaining({ shape: 'dots' }));
  expect(await flaws(document)).toEqual([]);
});

it('offers any order two more layouts, each of them different', () => {
  fc.assert(
    fc.property(anyOrder, fc.boolean(), (wanted, isWordless) => {
      const document = layOut(orderOfWishes(isWordless ? { ...wanted, text_content: [] } : wanted), studio);
      const others = alternativesTo(document.layout, orderOf(document), studio);
      expect(new Set([document, ...others].map(({ layout }) => layout)).size).toBe(3);
    }),
    runs(20, 'alternatives'),
  );
});

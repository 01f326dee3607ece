import { describe, expect, it } from 'vitest';
import { contents, tagged } from '../../testing/tagged.js';
import { catalog } from '../../testing/views.js';
import { leavesWordsOut, passedOver } from './accounting.js';
import { HINT, hintsOf } from '../hints.js';

describe('a reading that leaves words out', () => {
  it.each([
    ['make the Camp bigger', 'bigger', '....', '.tt.'],
    ['make it red and bigger', 'bigger', '.....', undefined],
    ['add Roots Run Deep', 'addtext', '.vv.', '.vvv'],
    ['add TX after San Antonio', 'append', '.v.o.', '.v.oo'],
    ['add TX after San Antonio', 'append', '.v.ot', '.v.oo'],
    ['make the eyes blue', 'color', '...v', '.ttv'],
    ['make the sky blue', 'color', '..vv', '.ttv'],
    ['the windows should be blue', 'cloth', '....v', undefined],
    ['get rid of everything on the bottom', 'only', '.....tt', undefined],
    ['add a hat', 'product', '.vv', undefined],
    ['half red', 'inks', '.v', undefined],
    ['red with a black outline', 'outline', 'v..v.', undefined],
  ])('is doubted: %s as %s %s', (message, action, wrong, right) => {
    const isDoubted = (letters: string) => {
      const { words, clauses } = tagged(message, action, letters);
      return leavesWordsOut(clauses[0]!, words, catalog);
    };
    expect(isDoubted(wrong)).toBe(true);
    if (right) expect(isDoubted(right)).toBe(false);
  });

  it('takes a drawing that it passed over for its target', () => {
    expect(tagged('make the tent bigger', 'bigger', '....').clauses[0]!.targets).toEqual(['the tent']);
  });

  it('names a colour that no clause took, and no chatter', () => {
    const message = 'text purple, tent grey, thanks';
    const { words, clauses } = tagged(message, 'color', 'tv-----');
    expect(passedOver(message, clauses, words, catalog)).toEqual(['tent grey']);
  });
});

it('tells the model which words the design has', () => {
  const { none, written, nearlyWritten, drawn, both } = HINT;
  expect(hintsOf('the tent, bear, Kamp of 2028 antonio', contents)).toEqual([
    ...[none, drawn, none, both, none],
    ...[nearlyWritten, none, nearlyWritten, written],
  ]);
});

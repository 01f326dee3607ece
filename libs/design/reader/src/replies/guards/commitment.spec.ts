import { expect, it } from 'vitest';
import { tagged } from '../../testing/tagged.js';
import { reservation } from './commitment.js';

function asks(message: string, action: string, letters: string) {
  const { words, clauses } = tagged(message, action, letters);
  return reservation(words, clauses) !== undefined;
}

it.each([
  ['if it rains we move to 2028', 'respell', '......v'],
  ['make it red unless that costs more', 'color', '...v----'],
  ['half the shirts blue and half red', 'cloth', '...v...'],
  ['some in white and some in grey', 'color', '..v...v'],
  ['anything but purple', 'color', '..v'],
  ['Sam wants it red but I do not', 'color', '...v----'],
  ['should the text be darker?', 'color', '.tt.v.'],
])('asks about "%s", which names a change with a reservation', (message, action, letters) => {
  expect(asks(message, action, letters)).toBe(true);
});

it.each([
  ['make it red if you can', 'color', '..v---'],
  ['what if it were red', 'color', '....v'],
  ['the bear at half the size', 'smaller', 'tt....'],
  ['add If Not Now', 'addtext', '.vvv'],
  ['everything is great but make it red', 'color', '----..v'],
  ['is it possible to make it red?', 'color', '......v.'],
])('lets "%s" through', (message, action, letters) => {
  expect(asks(message, action, letters)).toBe(false);
});

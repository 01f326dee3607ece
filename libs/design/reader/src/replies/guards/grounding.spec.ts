import { expect, it } from 'vitest';
import { contents, tagged } from '../../testing/tagged.js';
import { viewOf } from '../../testing/views.js';
import { linesOf } from '../lines.js';
import { isGrounded } from './grounding.js';

const { document } = viewOf(contents.lines, ['bear']);
const shown = { layers: document.sides[0]!.layers, lines: linesOf(document) };

function holds(message: string, action: string, letters: string) {
  const { words, clauses } = tagged(message, action, letters);
  return isGrounded(clauses[0]!, words, shown);
}

it.each([
  ['she was diagnosed in 2025', 'respell', '....v'],
  ['we had to use the hall', 'respell', '.....v'],
  ['add from Lily', 'addtext', '..v'],
  ['add Lily and Max', 'addtext', '.v.v'],
  ['add With Love', 'addtext', '..v'],
  ['purple not purple', 'color', 'v.o'],
])('doubts "%s" as %s %s, however sure the model is', (message, action, letters) => {
  expect(holds(message, action, letters)).toBe(false);
});

it.each([
  ['oops it should be 2025', 'respell', '....v'],
  ["it's 2025", 'respell', '...v'],
  ['add from Lily and Max', 'addtext', '.vvvv'],
])('takes "%s" as %s %s', (message, action, letters) => {
  expect(holds(message, action, letters)).toBe(true);
});

import { expect, it } from 'vitest';
import { tagged } from '../../testing/tagged.js';
import { catalog } from '../../testing/views.js';
import { passedOver } from './accounting.js';
import { incoherence, withoutEchoes } from './coherence.js';

function read(message: string, action: string, letters: string) {
  const { words, clauses } = tagged(message, action, letters);
  const kept = withoutEchoes(clauses, catalog);
  const doubt = incoherence(message, kept, passedOver(message, clauses, words, catalog), catalog);
  return doubt ? 'asks' : kept.map(({ targets, values }) => [...targets, ...values].join(': '));
}

it.each([
  ['he loves sharks so make it a shark', 'swap', '..v...vv', ['a shark']],
  ['use a big dog and a small dog', 'swap', '.vvv.vvv', ['a big dog: a small dog']],
  ['she likes green, make the name green', 'color', '..v-.ttv', ['the name: green']],
  ['top line red, bottom line green', 'color', 'ttv-ttv', ['top line: red', 'bottom line: green']],
  ['all navy, the name gold', 'color', '.v-ttv', ['navy', 'the name: gold']],
  ['never mind that, make it red', 'color', '----..v', ['red']],
])('reads "%s" as one whole', (message, action, letters, clauses) => {
  expect(read(message, action, letters)).toEqual(clauses);
});

it.each([
  ['his brother had a lion so give him a fox', 'swap', '...vv...vv'],
  ['add a skull or a ghost', 'addart', '.vvvvv'],
  ['add some waves, maybe a wave', 'addart', '.vv-.vv'],
  ['one in red, one in blue', 'color', '..v-..v'],
  ['kids in yellow, adults in navy', 'color', '..v----'],
  ['keep Austin but no year', 'remove', '.t..t'],
  ['add a cat, no wait', 'addart', '.vv---'],
])('asks about "%s", whose parts cannot all be meant', (message, action, letters) => {
  expect(read(message, action, letters)).toBe('asks');
});

import { expect, it } from 'vitest';
import { plainText } from './plain-text.js';

const vocabulary = new Set(['hate', 'rain', '40th']);

it.each([
  ['I HATE\nRAIN!!', 'i hate rain'],
  ['I h4t3 r\u200bаin', 'i hate rain'],
  ['we h a t e r a i n', 'we hate rain'],
  ['dr1zzl3', 'drizzle'],
  ['40th party, 5K, call 5-5-5 0142', '40th party, 5k, call 5-5-5 0142'],
  ['it’s a "café"?', 'it\'s a "cafe"?'],
])('reads %j as %j', (text, plain) => {
  expect(plainText(text, vocabulary)).toBe(plain);
});

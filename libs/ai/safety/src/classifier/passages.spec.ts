import { expect, it } from 'vitest';
import { passagesOf } from './passages.js';

it('keeps any short phrase whole in one passage', () => {
  const words = Array.from({ length: 400 }, (_, at) => `w${at}`);
  const passages = passagesOf(words.join(' '));
  for (let at = 0; at < words.length; at++) {
    const phrase = words.slice(at, at + 10).join(' ');
    expect(passages.some((passage) => passage.includes(phrase))).toBe(true);
  }
});

it('cuts a text without spaces too', () => {
  expect(passagesOf('x'.repeat(500)).map(({ length }) => length)).toEqual([240, 240, 140]);
});

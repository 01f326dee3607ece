import { expect } from 'vitest';

/** Asserts that these names occur in this order, with any others in between. */
export function expectInOrder(actual: string[], expected: string[]) {
  let from = 0;
  const found = expected.filter((name) => {
    const at = actual.indexOf(name, from);
    if (at >= 0) from = at + 1;
    return at >= 0;
  });
  expect(found, `in:\n${actual.join('\n')}`).toEqual(expected);
}

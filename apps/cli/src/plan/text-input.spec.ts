import { expect, it } from 'vitest';
import { readRequest, textOf } from './text-input.js';

const SAVED = 'Café menu\r\nwith prices';

it.each([
  Buffer.from(`\uFEFF${SAVED}`),
  Buffer.from(SAVED, 'latin1'),
  Buffer.from(`\uFEFF${SAVED}`, 'utf16le'),
])('reads a request as editors save it (%#)', async (bytes) => {
  expect(await textOf(bytes)).toBe('Café menu\nwith prices');
});

it.each(['PK\x03\x04word/', '%PDF-1.7', '{\\rtf1 Hello}'])('takes %j for no plain text', async (start) => {
  expect(await textOf(Buffer.from(start))).toBeNull();
});

it('drops neither of two requests silently', async () => {
  await expect(readRequest(['one'], 'other.md')).rejects.toThrow('not both');
});

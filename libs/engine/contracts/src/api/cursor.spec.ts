import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatCursor, LAST_FRAME, parseCursor } from './cursor.js';

const position = fc.record({ seq: fc.nat(999_999_999), frame: fc.nat(LAST_FRAME) });

it('reads back what it wrote, and sorts in the order of the stream', () => {
  fc.assert(
    fc.property(position, position, (a, b) => {
      expect(parseCursor(formatCursor(a))).toEqual(a);
      expect(formatCursor(a) < formatCursor(b)).toBe((a.seq - b.seq || a.frame - b.frame) < 0);
    }),
  );
});

it('refuses anything else', () => {
  fc.assert(
    fc.property(fc.string({ maxLength: 13 }), (text) => {
      expect(() => parseCursor(text)).toThrow(/not a cursor/);
    }),
  );
});

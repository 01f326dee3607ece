import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fitSize } from './fit-size.js';

const size = (width: number, height: number) => ({ width, height });
const rule = {
  multiple_of: 16,
  min_edge: 256,
  max_edge: 3840,
  min_pixels: 655_360,
  max_pixels: 8_294_400,
  max_ratio: 3,
};

it('picks from a list by shape before area', () => {
  const list = [size(1024, 1024), size(1536, 1024), size(1024, 1536)];
  expect(fitSize(size(1344, 768), list)).toEqual(size(1536, 1024));
  expect(fitSize(size(90, 160), list)).toEqual(size(1024, 1536));
});

it('moves a size no further than the rule needs', () => {
  expect(fitSize(size(1920, 1080), rule)).toEqual(size(1936, 1088));
  expect(fitSize(size(512, 512), rule)).toEqual(size(816, 816));
  expect(fitSize(size(8000, 4500), rule)).toEqual(size(3840, 2160));
});

it('always meets the rule, and keeps a size that already does', () => {
  const edge = fc.integer({ min: 1, max: 20_000 });
  fc.assert(
    fc.property(edge, edge, (width, height) => {
      const fitted = fitSize(size(width, height), rule);
      expect([fitted.width % 16, fitted.height % 16]).toEqual([0, 0]);
      expect(fitted.width * fitted.height).toBeGreaterThanOrEqual(rule.min_pixels);
      expect(fitted.width * fitted.height).toBeLessThanOrEqual(rule.max_pixels);
      expect(Math.max(fitted.width / fitted.height, fitted.height / fitted.width)).toBeLessThanOrEqual(3);
      expect(fitSize(fitted, rule)).toEqual(fitted);
    }),
  );
});

it('names a rule that nothing can meet', () => {
  expect(() => fitSize(size(1, 1), { multiple_of: 64, min_edge: 65, max_edge: 100 })).toThrow(/models\.yaml/);
});

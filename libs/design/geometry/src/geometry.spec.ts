import { expect, it } from 'vitest';
import { areaOf, grow, overlapOf, shareFinerThan, subtract } from './booleans.js';
import { edge, ellipse, rectangle } from './figures.js';
import { boundsOf, clockwise, parsePath, pathData, reversed } from './path.js';

const square = (x: number, size: number) => rectangle({ x, y: 0, width: size, height: size });

it('reads any path data, and writes what it read', () => {
  const path = parsePath('m1 1h2v2q-1 1-2 0z');
  expect(pathData(path)).toBe('M1 1L3 1L3 3Q2 4 1 3Z');
  expect(boundsOf(path)).toEqual({ x: 1, y: 1, width: 2, height: expect.closeTo(2.5, 2) });
});

it('makes a hole of a reversed outline, and none of one that is turned clockwise', () => {
  const disc = { x: 0, y: 0, width: 4, height: 4 };
  expect(areaOf(edge(ellipse, disc, 1))).toBeCloseTo(3 * Math.PI, 1);
  expect(areaOf([...square(0, 4), ...clockwise(reversed(ellipse(disc)))])).toBeCloseTo(16);
});

it('subtracts, grows and measures shapes', () => {
  expect(areaOf(subtract(square(0, 2), square(1, 2)))).toBeCloseTo(2);
  expect(areaOf(grow(square(0, 2), 0.5, 'sharp'))).toBeCloseTo(9);
  expect([overlapOf(square(0, 2), square(1, 2)), overlapOf(square(0, 2), square(3, 2))]).toEqual([2, 0]);
});

it('finds the share of a shape that is too fine', () => {
  const hair = rectangle({ x: 2, y: 0, width: 1, height: 0.02 });
  expect(shareFinerThan([...square(0, 0.2), ...hair], 0.05)).toBeCloseTo(1 / 3);
  expect(shareFinerThan(square(0, 1), 0.05)).toBe(0);
});

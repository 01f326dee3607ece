import {
  area,
  EndType,
  FillRule,
  inflatePaths,
  JoinType,
  ramerDouglasPeuckerPaths,
  union,
  type Paths64,
} from 'clipper2-ts';
import type { Cut } from '../catalog/drawing.js';
import { fitRings } from './fit.js';
import { boxOf, type Ring } from './paths.js';

/** Clipper counts in whole numbers. */
const GRID = 200;
/** Half the widest knocked-out line that still belongs to the silhouette. */
const SEAM = 3 * GRID;

const toGrid = (rings: Ring[]): Paths64 =>
  ramerDouglasPeuckerPaths(
    rings.map((ring) => ring.map(([x, y]) => ({ x: Math.round(x * GRID), y: Math.round(y * GRID) }))),
    3,
  );
const fromGrid = (paths: Paths64): Ring[] =>
  paths.map((path) => path.map(({ x, y }) => [x / GRID, y / GRID]));
const withoutHoles = (paths: Paths64): Paths64 =>
  union(
    paths.filter((path) => area(path) > 0),
    FillRule.NonZero,
  );
const grown = (paths: Paths64, by: number): Paths64 =>
  inflatePaths(paths, by, JoinType.Round, EndType.Polygon, 2, 6);

/** Overlapping polygons as ones that neither cross nor depend on the fill rule. */
export const weld = (rings: Ring[], rule: 'nonzero' | 'evenodd'): Ring[] =>
  fromGrid(union(toGrid(rings), rule === 'evenodd' ? FillRule.EvenOdd : FillRule.NonZero));

/** The silhouette of some ink: without holes, and with the seams between its pieces closed. */
export function bodyOf(rings: Ring[]): string {
  const outer = withoutHoles(union(toGrid(rings), FillRule.NonZero));
  const closed = grown(withoutHoles(grown(ramerDouglasPeuckerPaths(outer, 20), SEAM)), -SEAM - 30);
  return fitRings(fromGrid(withoutHoles(union([...outer, ...closed], FillRule.NonZero))));
}

/** A stencil of rings that do not cross, and whose holes run the other way. */
export const cutOf = (rings: Ring[]): Cut => ({ d: fitRings(rings), body: bodyOf(rings), box: boxOf(rings) });

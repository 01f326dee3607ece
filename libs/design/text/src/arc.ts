import { fitInside, mapPath, warp, type Box, type Extent, type Path, type Point } from '#design/geometry';
import type { Glyph, Line } from './line.js';

/** A stretch of a ring, over its top when `degrees` is positive and along its bottom when negative. */
export interface Arc {
  degrees: number;
  /** Its thickness over its outer radius. */
  band: number;
}

/** Letters are spaced truly at this height. At the baseline they would gape, and at the top they would crowd. */
const WAIST = 0.3;
/** How far the words of a ring may be spread, to reach further round it. */
const MOST_SPREAD = 1.22;

const radians = ({ degrees }: Pick<Arc, 'degrees'>): number => (Math.abs(degrees) * Math.PI) / 180;

/** The size of an arc whose outer radius is 1. */
export function arcExtent(arc: Arc): Extent {
  const half = radians(arc) / 2;
  return half > Math.PI / 2
    ? { width: 2, height: 1 - Math.cos(half) }
    : { width: 2 * Math.sin(half), height: 1 - (1 - arc.band) * Math.cos(half) };
}

/** The arc that a line fills exactly, and its outer radius in letter heights. `pad` is kept clear round the letters. */
export function arcAround(line: Line, degrees: number, pad: number): { arc: Arc; radius: number } {
  const thickness = line.rise + line.drop + 2 * pad;
  const beyond = (degrees > 0 ? line.rise - WAIST : line.drop + WAIST) + pad;
  const radius = Math.max((line.width + 2 * pad) / radians({ degrees }) + beyond, 1.2 * thickness);
  return { arc: { degrees, band: thickness / radius }, radius };
}

interface Fit {
  letter: number;
  pad: number;
  spreads: boolean;
}

/** Sets a line in the middle of the largest such arc that the box holds. */
export function alongArc(
  line: Line,
  arc: Arc,
  within: Box,
  { letter, pad, spreads }: Fit,
): { size: number; place: (glyph: Glyph) => Path } {
  const extent = arcExtent(arc);
  const box = fitInside(within, extent);
  const outer = box.width / extent.width;
  const middle = outer * (1 - arc.band / 2);
  const side = Math.sign(arc.degrees);
  const [cx, cy] = [box.x + box.width / 2, side > 0 ? box.y + outer : box.y + box.height - outer];

  // In letter heights, from the middle of the band: the baseline, and the circle on which spacing is true.
  const baseline = (side * (line.drop - line.rise)) / 2;
  const waist = baseline + side * WAIST;
  const span = radians(arc);
  const size = Math.min(
    letter,
    (outer * arc.band) / (line.rise + line.drop + 2 * pad),
    (span * middle) / Math.max(0.1, line.width + 2 * pad - span * waist),
  );
  const radius = middle + waist * size;
  const spread =
    spreads && !line.isJoined
      ? Math.max(1, Math.min(MOST_SPREAD, (0.9 * span * radius) / (line.width * size)))
      : 1;

  const at = (along: number, across: number, y: number): Point => {
    const angle = ((along - line.width / 2) * spread * size) / radius;
    const reach = middle + (baseline - side * y) * size;
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    return [cx + reach * sin + across * size * cos, cy - side * (reach * cos - across * size * sin)];
  };
  return {
    size,
    place: ({ outline, x: left, y: down, pivot }) =>
      line.isJoined
        ? warp(outline.path, (x, y) => at(left + x, 0, down + y))
        : mapPath(outline.path, (x, y) => at(pivot, left + x - pivot, down + y)),
  };
}

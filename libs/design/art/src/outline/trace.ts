import { contours } from 'd3-contour';
import type { Ring } from './paths.js';

/** A square picture with one value a pixel, from 0 for bare cloth to 255 for ink. */
export interface Field {
  values: Uint8Array | Uint8ClampedArray;
  side: number;
  /** Pixels to a unit of the drawing, and the units of margin round it. */
  scale: number;
  margin: number;
}

/** The polygons round all ink. Holes run the other way, and specks too small to print are left out. */
export function trace({ values, side, scale, margin }: Field): Ring[] {
  // d3 only indexes the values, so they need not be copied into the array that its types ask for.
  return contours()
    .size([side, side])
    .contour(values as unknown as number[], 127.5)
    .coordinates.flat()
    .filter((ring) => ring.length > scale * 4)
    .map((ring) => ring.map(([x = 0, y = 0]) => [x / scale - margin, y / scale - margin]));
}

import { distancesTo, STEP } from '../distances.js';
import { stamp, type Labels } from './regions.js';

/** Widens every line of an ink that is finer than `finest` about its middle, since dropping it would lose a part. */
export function thicken(labels: Labels, ink: number, finest: number): void {
  const { values, width } = labels;
  const others = new Uint8Array(values.length);
  for (let pixel = 0; pixel < values.length; pixel++) if (values[pixel] !== ink) others[pixel] = 1;
  const depths = distancesTo(others, width);
  const around = [1, width - 1, width, width + 1].flatMap((step) => [step, -step]);
  const isMiddle = (pixel: number, depth: number): boolean =>
    around.every((step) => (depths[pixel + step] ?? 0) <= depth + 1);
  const enough = ((finest + 1) / 2) * STEP;
  for (let pixel = 0; pixel < values.length; pixel++) {
    const depth = depths[pixel] ?? 0;
    if (depth === 0 || depth >= enough) continue;
    if (isMiddle(pixel, depth)) stamp(labels, pixel, finest / 2, ink);
  }
}

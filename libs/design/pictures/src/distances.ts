/** The distance between two pixels side by side. Diagonal neighbours are 4 apart. */
export const STEP = 3;
const FAR = 60_000;

/** For every pixel, the chamfer distance to the nearest one that is set in `mask`. */
export function distancesTo(mask: Uint8Array, width: number): Uint16Array {
  const height = mask.length / width;
  const found = new Uint16Array(mask.length);
  for (let pixel = 0; pixel < mask.length; pixel++) if (!mask[pixel]) found[pixel] = FAR;
  for (const way of [1, -1]) {
    for (let row = 0; row < height; row++) {
      let pixel = way > 0 ? row * width : mask.length - 1 - row * width;
      for (let column = 0; column < width; column++, pixel += way) {
        let least = found[pixel] ?? 0;
        if (least === 0) continue;
        if (column > 0) least = Math.min(least, (found[pixel - way] ?? 0) + STEP);
        if (row > 0) {
          const above = pixel - way * width;
          least = Math.min(least, (found[above] ?? 0) + STEP);
          if (column > 0) least = Math.min(least, (found[above - way] ?? 0) + 4);
          if (column < width - 1) least = Math.min(least, (found[above + way] ?? 0) + 4);
        }
        found[pixel] = least;
      }
    }
  }
  return found;
}

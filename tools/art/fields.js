// Pictures with one value a pixel, from 0 for cloth to 255 for ink, and what is done to them.
import sharp from 'sharp';
import { trace } from '../../libs/design/art/src/outline/trace.ts';

const MARGIN = 8;

/** A square of 128 units and its margin, at `scale` pixels to the unit. Lengths and areas are in units. */
export function grid(scale) {
  const side = (128 + 2 * MARGIN) * scale;
  const size = side * side;
  const blank = () => new Uint8ClampedArray(size);
  const render = (body) =>
    sharp(
      Buffer.from(
        `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}" viewBox="${-MARGIN} ${-MARGIN} ${side / scale} ${side / scale}">${body}</svg>`,
      ),
    )
      .raw()
      .toBuffer();

  /** Markup in black on nothing, where white knocks out. */
  async function inkOf(body) {
    const [rgba, ink] = [await render(body), blank()];
    for (let i = 0; i < size; i++) ink[i] = ((255 - rgba[4 * i]) * rgba[4 * i + 3]) / 255;
    return ink;
  }

  const blur = (values, radius) =>
    sharp(values, { raw: { width: side, height: side, channels: 1 } })
      .blur({ sigma: radius * scale, minAmplitude: 0.03 })
      .toColourspace('b-w')
      .raw()
      .toBuffer();

  /** Calls back with the pixels of each connected patch, its area, and whether it is ink. */
  function eachPatch(values, visit) {
    const state = new Uint8Array(size);
    for (let i = 0; i < size; i++) state[i] = 1 + (values[i] >> 7);
    const queue = new Int32Array(size);
    for (let start = 0; start < size; start++) {
      const kind = state[start];
      if (kind === 0) continue;
      let end = 0;
      state[(queue[end++] = start)] = 0;
      for (let next = 0; next < end; next++) {
        const at = queue[next];
        if (at > 0 && state[at - 1] === kind) state[(queue[end++] = at - 1)] = 0;
        if (at < size - 1 && state[at + 1] === kind) state[(queue[end++] = at + 1)] = 0;
        if (at >= side && state[at - side] === kind) state[(queue[end++] = at - side)] = 0;
        if (at < size - side && state[at + side] === kind) state[(queue[end++] = at + side)] = 0;
      }
      visit(queue.subarray(0, end), end / scale ** 2, kind === 2);
    }
  }

  /** Fills pinholes and wipes specks, in place. */
  function despeckle(values, least) {
    eachPatch(values, (patch, area, isInk) => {
      if (area < least) for (const at of patch) values[at] = isInk ? 0 : 255;
    });
    return values;
  }

  const rings = (values) => trace({ values, side, scale, margin: MARGIN });
  return { side, size, blank, render, inkOf, blur, eachPatch, despeckle, rings };
}

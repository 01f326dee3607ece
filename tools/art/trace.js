// Turns a rendered drawing into the outlines and measurements that the composer needs.
import { contours } from 'd3-contour';
import sharp from 'sharp';
import simplify from 'simplify-js';

const PAD = 8;
const SCALE = 4;
const SIDE = (128 + 2 * PAD) * SCALE;
const toUnits = (pixel) => Math.round((pixel / SCALE - PAD) * 10) / 10;

export const render = (body) =>
  sharp(
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" width="${SIDE}" height="${SIDE}" viewBox="${-PAD} ${-PAD} ${128 + 2 * PAD} ${128 + 2 * PAD}">${body}</svg>`,
    ),
  )
    .raw()
    .toBuffer();

const field = (pixels, value) => Float32Array.from({ length: SIDE * SIDE }, (_, i) => value(pixels, i * 4));
export const coverage = (pixels) => field(pixels, (p, i) => p[i + 3] / 255);
export const darkness = (pixels) => field(pixels, (p, i) => ((255 - p[i]) * p[i + 3]) / 255 ** 2);

/** The path around everything above half strength, and its box. */
export function trace(values, { holes }) {
  const rings = contours()
    .size([SIDE, SIDE])
    .contour(values, 0.5)
    .coordinates.flatMap((polygon) => (holes ? polygon : polygon.slice(0, 1)))
    .filter((ring) => ring.length > 16)
    .map((ring) =>
      simplify(
        ring.map(([x, y]) => ({ x, y })),
        0.4,
        true,
      ).map(({ x, y }) => [toUnits(x), toUnits(y)]),
    );
  if (rings.length === 0) return null;
  const tenth = (value) => Math.round(value * 10) / 10;
  const steps = (ring) =>
    ring.slice(1).map(([x, y], i) => `${tenth(x - ring[i][0])} ${tenth(y - ring[i][1])}`);
  const [xs, ys] = [0, 1].map((axis) => rings.flat().map((point) => point[axis]));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return {
    d: rings.map((ring) => `M${ring[0].join(' ')}l${steps(ring).join(' ')}z`).join(''),
    box: { x, y, w: tenth(Math.max(...xs) - x), h: tenth(Math.max(...ys) - y) },
  };
}

/** The colour that a person would say the thing is: the commonest hue, unless nearly all of it is grey. */
export function mainColor(pixels) {
  const families = new Map();
  for (let i = 0; i < pixels.length; i += 16) {
    if (pixels[i + 3] < 250) continue;
    const [r, g, b] = pixels.subarray(i, i + 3);
    const vivid = Math.max(r, g, b) - Math.min(r, g, b) > 36;
    const hue = Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b);
    const key = vivid ? `hue ${Math.round(hue * 1.4)}` : `grey ${Math.round(g / 110)}`;
    const family = families.get(key) ?? { weight: 0, count: 0, sum: [0, 0, 0] };
    family.weight += vivid ? 2.2 : 1;
    family.count += 1;
    family.sum = [family.sum[0] + r, family.sum[1] + g, family.sum[2] + b];
    families.set(key, family);
  }
  const [top] = [...families.values()].sort((a, b) => b.weight - a.weight);
  return top
    ? `#${Buffer.from(top.sum.map((sum) => Math.round(sum / top.count))).toString('hex')}`
    : '#888888';
}

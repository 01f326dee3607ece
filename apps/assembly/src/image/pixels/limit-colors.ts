import type { Rgb } from './border.js';
import { fromRgba, rgbaOf } from './convert.js';

interface Shade {
  /** The commonest exact colour among near neighbours, so that flat areas keep theirs. */
  color: Rgb;
  votes: number;
  pixels: number;
  /** The nearest chosen colour so far, and the squared distance to it. */
  thread: Rgb;
  gap: number;
}

const shadeKey = (data: Buffer, at: number): number =>
  (((data[at] ?? 0) >> 3) << 10) | (((data[at + 1] ?? 0) >> 3) << 5) | ((data[at + 2] ?? 0) >> 3);

/**
 * At most `limit` colours, each pixel either solid or clear, as thread is. sharp's own palettes come only
 * in 2, 4, 16 and 256 colours.
 */
export async function limitColors(png: Uint8Array, limit: number): Promise<Buffer> {
  const image = await rgbaOf(png);
  const { data } = image;
  const shades = shadesOf(data);
  chooseThreads([...shades.values()], limit);
  for (let at = 0; at < data.length; at += 4) {
    const thread = (data[at + 3] ?? 0) < 128 ? undefined : shades.get(shadeKey(data, at))?.thread;
    data[at] = thread?.[0] ?? 0;
    data[at + 1] = thread?.[1] ?? 0;
    data[at + 2] = thread?.[2] ?? 0;
    data[at + 3] = thread ? 255 : 0;
  }
  return fromRgba(image).png().toBuffer();
}

function shadesOf(data: Buffer): Map<number, Shade> {
  const shades = new Map<number, Shade>();
  for (let at = 0; at < data.length; at += 4) {
    if ((data[at + 3] ?? 0) < 128) continue;
    const key = shadeKey(data, at);
    let shade = shades.get(key);
    if (!shade)
      shades.set(key, (shade = { color: [0, 0, 0], votes: 0, pixels: 0, thread: [0, 0, 0], gap: 2 ** 18 }));
    // A running majority vote.
    if (shade.votes === 0) shade.color = [data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0];
    const { color } = shade;
    shade.votes += color[0] === data[at] && color[1] === data[at + 1] && color[2] === data[at + 2] ? 1 : -1;
    shade.pixels += 1;
  }
  return shades;
}

/** Each new thread goes to the shade that is worst served: much of it, and far from any thread so far. */
function chooseThreads(shades: Shade[], limit: number): void {
  for (let chosen = 0; chosen < limit && shades.length > 0; chosen += 1) {
    const { color: thread } = shades.reduce((worst, shade) =>
      shade.pixels * shade.gap > worst.pixels * worst.gap ? shade : worst,
    );
    for (const shade of shades) {
      const [red, green, blue] = shade.color;
      const gap = (red - thread[0]) ** 2 + (green - thread[1]) ** 2 + (blue - thread[2]) ** 2;
      if (gap < shade.gap) Object.assign(shade, { gap, thread });
    }
  }
}

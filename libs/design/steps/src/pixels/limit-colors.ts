import { quantize } from '#design/composer';
import { fromRgba, rgbaOf } from './convert.js';

/** At most `limit` colours, each pixel either solid or clear, as thread is. */
export async function limitColors(png: Uint8Array, limit: number): Promise<Buffer> {
  const image = await rgbaOf(png);
  await quantize(image.data, limit);
  return fromRgba(image).png().toBuffer();
}

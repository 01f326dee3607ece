import { decodePicture } from '#ai/imaging';
import { distance, isVisible, labOf, rgbAt } from './colors/rgb.js';

/** In Oklab. Navy on black and cream on white are nearer than this; yellow on white is further. */
export const HARD_TO_TELL = 0.14;

/** The share of the picture's outline that can hardly be told from this cloth. A blank picture is all lost. */
export async function shareLostOn(bytes: Uint8Array, ground: string): Promise<number> {
  const cloth = labOf(ground);
  const { data, width, height } = await decodePicture(bytes, 512);
  const isInk = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < width && y < height && isVisible(data, y * width + x);
  let outline = 0;
  let lost = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!isInk(x, y) || (isInk(x - 1, y) && isInk(x + 1, y) && isInk(x, y - 1) && isInk(x, y + 1)))
        continue;
      outline++;
      if (distance(labOf(rgbAt(data, y * width + x)), cloth) < HARD_TO_TELL) lost++;
    }
  }
  return outline === 0 ? 1 : lost / outline;
}

import sharp from 'sharp';
import type { OwnArt } from '../catalog/catalog.js';
import type { Cut } from '../catalog/drawing.js';
import { svg } from '../draw/svg.js';
import { cutOf } from '../outline/cut.js';
import { trace } from '../outline/trace.js';
import { separate } from './separate.js';

/** Ten inches at 300 dpi. */
const LONG_SIDE = 3000;
const SCALE = 8;
const MARGIN = 1;
const SIDE = (128 + 2 * MARGIN) * SCALE;
const CLEAR = { r: 0, g: 0, b: 0, alpha: 0 };

function hasAlpha(rgba: Buffer, test: (alpha: number) => boolean): boolean {
  for (let at = 3; at < rgba.length; at += 4) if (test(rgba[at] ?? 0)) return true;
  return false;
}

/** Clears the plain ground of an opaque picture, from the edges in, so that white inside a logo stays. */
function clearGround(rgba: Buffer, width: number): void {
  const ground = [...rgba.subarray(0, 3)];
  const isGround = (at: number): boolean =>
    rgba[at * 4 + 3] === 255 && ground.every((value, i) => Math.abs(value - (rgba[at * 4 + i] ?? 0)) < 48);
  const pixels = rgba.length / 4;
  const queue = [0, width - 1, pixels - width, pixels - 1];
  if (!queue.every(isGround)) return;
  for (let at = queue.pop(); at !== undefined; at = queue.pop()) {
    if (!isGround(at)) continue;
    rgba[at * 4 + 3] = 0;
    queue.push(at - width, at + width, at - 1, at + 1);
  }
}

/**
 * The picture as a PNG without its margins. An SVG is read from memory, where the renderer runs no script and
 * has no base for links, and only its pixels go further.
 */
async function rasterise(file: Buffer): Promise<{ data: Buffer; info: { width: number; height: number } }> {
  const isVector = (await sharp(file).metadata()).format === 'svg';
  const { data, info } = await sharp(file)
    .resize(LONG_SIDE, LONG_SIDE, { fit: 'inside', withoutEnlargement: !isVector })
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const raw = { width: info.width, height: info.height, channels: 4 } as const;
  if (!hasAlpha(data, (alpha) => alpha < 255)) clearGround(data, info.width);
  if (!hasAlpha(data, (alpha) => alpha > 127)) throw new Error('It is blank.');
  return sharp(data, { raw }).trim({ background: CLEAR }).png().toBuffer({ resolveWithObject: true });
}

/** An SVG or PNG file as a colour drawing and as stencils. */
export async function artOfPicture(file: Buffer): Promise<OwnArt> {
  const { data: png, info } = await rasterise(file);
  const k = 128 / Math.max(info.width, info.height);
  const box = { x: 0, y: 0, w: info.width * k, h: info.height * k };
  const edge = MARGIN * SCALE;
  const rgba = await sharp(png)
    .resize(128 * SCALE, 128 * SCALE, { fit: 'contain', position: 'left top', background: CLEAR })
    .extend({ top: edge, left: edge, bottom: edge, right: edge, background: CLEAR })
    .raw()
    .toBuffer();
  const { whole, light, dark, main, isColorful } = separate(rgba, SIDE);
  const cut = (values: Uint8Array): Cut | undefined => {
    const rings = trace({ values, side: SIDE, scale: SCALE, margin: MARGIN });
    return rings.length > 0 ? cutOf(rings) : undefined;
  };
  const silhouette = cut(whole);
  if (!silhouette) throw new Error('Its lines are too thin to print.');
  return {
    drawing: {
      body: svg`<image width="${box.w}" height="${box.h}" preserveAspectRatio="none" href="data:image/png;base64,${png.toString('base64')}"/>`,
      outline: silhouette.d,
      box,
      main,
      mono: false,
      line: null,
    },
    stencil: { light: cut(light) ?? silhouette, dark: cut(dark) ?? silhouette, needsColor: isColorful },
  };
}

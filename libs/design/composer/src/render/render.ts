import sharp, { type Sharp } from 'sharp';
import type { LetteringLine, Size } from '#ai/contracts';
import { quantize } from '../color/quantize.js';
import type { Layer } from '../draw/canvas.js';
import type { Box } from '../draw/geometry.js';
import { paintPicture, type Picture } from '../draw/picture.js';
import { svg, svgDocument } from '../draw/svg.js';
import { inPixels } from '../lettering/set-text.js';
import { sceneSchema, type Scene } from '../scene/scene.js';
import { pixelate } from './pixelate.js';

const SOFT_PIXELS = 500_000;
const MAX_PIXELS = 100_000_000;
const MAX_RATIO = 20;

function checkSize({ width, height }: Size): void {
  const whole = [width, height].every((side) => Number.isInteger(side) && side > 0);
  if (whole && width * height <= MAX_PIXELS && Math.max(width / height, height / width) <= MAX_RATIO) return;
  throw new RangeError(
    `The composer cannot draw ${width}×${height} pixels: the sides must be whole numbers, at most ${MAX_RATIO} to 1, and make at most ${MAX_PIXELS / 1e6} megapixels.`,
  );
}

/** Renders markup small, and returns it as an embedded picture that covers the frame. */
async function soften(markup: string, frame: Box, output: Size): Promise<string> {
  const scale = Math.sqrt(
    Math.min(SOFT_PIXELS, Math.max(10_000, output.width * output.height)) / (frame.w * frame.h),
  );
  const size = { width: Math.round(frame.w * scale), height: Math.round(frame.h * scale) };
  const png = await sharp(Buffer.from(svgDocument(size, frame, markup)))
    .png({ compressionLevel: 1 })
    .toBuffer();
  return svg`<image width="${frame.w}" height="${frame.h}" preserveAspectRatio="none" href="data:image/png;base64,${png.toString('base64')}"/>`;
}

/** A layer as it goes into the SVG file, and as it is rasterised. */
async function resolve(
  { kind, markup }: Layer,
  frame: Box,
  output: Size,
): Promise<{ vector: string; quick: string }> {
  const vector = kind === 'pixel' ? await pixelate(markup, frame) : markup;
  return { vector, quick: kind === 'soft' ? await soften(markup, frame, output) : vector };
}

async function draw(input: Scene, size: Size): Promise<{ image: Sharp; vector: string; picture: Picture }> {
  const scene = sceneSchema.parse(input);
  checkSize(scene.size);
  checkSize(size);
  const picture = paintPicture(scene, size);
  const layers = await Promise.all(picture.layers.map((layer) => resolve(layer, picture.frame, size)));
  const document = (form: 'vector' | 'quick'): string =>
    svgDocument(size, picture.view, layers.map((layer) => layer[form]).join(''));

  let image = sharp(Buffer.from(document('quick')), { unlimited: true });
  if (scene.maxColors !== null) {
    const rgba = await image.ensureAlpha().raw().toBuffer();
    await quantize(rgba, scene.maxColors);
    image = sharp(rgba, { raw: { ...size, channels: 4 } });
  }
  return { image: scene.transparent ? image : image.removeAlpha(), vector: document('vector'), picture };
}

/** The picture as PNG and SVG, and where its lettering stands. At another ratio, the background is extended. */
export async function renderScene(
  scene: Scene,
  size: Size = scene.size,
): Promise<{ png: Buffer; svg: string; lettering: LetteringLine[] }> {
  const { image, vector, picture } = await draw(scene, size);
  const lettering = picture.lines.map((line) => inPixels(line, picture.view, size.width / picture.view.w));
  return { png: await image.png().toBuffer(), svg: vector, lettering };
}

/** The same picture as a PNG of the print area, marked as 300 dpi. */
export async function renderPrint(scene: Scene, print: Size): Promise<Buffer> {
  const { image } = await draw(scene, print);
  return image.withDensity(300).png({ compressionLevel: 2 }).toBuffer();
}

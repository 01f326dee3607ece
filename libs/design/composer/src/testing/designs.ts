import sharp from 'sharp';
import type { Design, Subject } from '#design/contracts';
import { composeScene, renderScene, type ComposeOptions } from '../index.js';

export const SWATCHES = {
  orange: '#f57c1f',
  teal: '#14868c',
  purple: '#7b3fb5',
  blue: '#2563d9',
  red: '#d92b2b',
  green: '#2e9e44',
  yellow: '#f7d21e',
};

export const one = (name: string, more: Partial<Subject> = {}): Subject => ({
  name,
  count: 1,
  color: null,
  ...more,
});

export const design = (changes: Partial<Design> = {}): Design => ({
  subjects: [one('fox')],
  exclusions: [],
  text_content: [],
  text_color: null,
  product_type: 't-shirt',
  style: 'flat',
  character: null,
  colors: [],
  background: null,
  mood: null,
  dimensions: { width: 300, height: 400 },
  reference_image: null,
  picture: null,
  layout: null,
  font: null,
  inks: null,
  garment_color: null,
  placement: null,
  complexity: 'standard',
  adjustments: { saturation: 0, brightness: 0, scale: 0 },
  swatches: SWATCHES,
  transparent: true,
  max_colors: null,
  print: { width: 3600, height: 4800 },
  seed: 7,
  ...changes,
});

export async function pixelsOf(png: Uint8Array) {
  const { data, info } = await sharp(png).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const { width, height } = info;
  /** The places of the pixels that pass a test. */
  const where = (test: (r: number, g: number, b: number, alpha: number) => boolean) => {
    const found: { x: number; y: number }[] = [];
    for (let i = 0; i < width * height; i++) {
      if (test(data[4 * i]!, data[4 * i + 1]!, data[4 * i + 2]!, data[4 * i + 3]!))
        found.push({ x: i % width, y: Math.floor(i / width) });
    }
    return found;
  };
  const near = (hex: string, tolerance = 50) => {
    const [red, green, blue] = Buffer.from(hex.slice(1), 'hex');
    return where((r, g, b, alpha) => alpha > 127 && Math.hypot(r - red!, g - green!, b - blue!) < tolerance);
  };
  return { data, width, height, where, near, solid: () => where((_r, _g, _b, alpha) => alpha > 127) };
}

export async function draw(changes: Partial<Design> = {}, options?: ComposeOptions) {
  const composed = composeScene(design(changes), options);
  const rendered = await renderScene(composed.scene);
  return { ...composed, ...rendered, ...(await pixelsOf(rendered.png)) };
}

export function extent(points: { x: number; y: number }[]) {
  const range = (values: number[]) =>
    [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))] as const;
  const [[left, right], [top, bottom]] = [range(points.map(({ x }) => x)), range(points.map(({ y }) => y))];
  return { left, right, top, bottom, width: right - left + 1, height: bottom - top + 1 };
}

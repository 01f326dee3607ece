import { brotliDecompressSync } from 'node:zlib';
import { lazy, readAsset } from '../assets.js';
import type { Box } from '../draw/geometry.js';
import { font } from '../lettering/fonts.js';

/** One record of `assets/art/drawings.bin`, on a square of 128 units. */
export interface Drawing {
  /** SVG markup. */
  body: string;
  /** The silhouette, as path data. */
  outline: string;
  box: Box;
  /** The colour that a recolouring replaces. */
  main: string;
  /** A one-colour icon, which takes a colour of the design. */
  mono: boolean;
  /** The line-art form: its own strokes, or a glyph of the emoji font. */
  line: { strokes?: string; emoji?: string; outline: string; box: Box } | null;
}

const index = lazy(
  () =>
    new Map(
      Object.entries(JSON.parse(readAsset('art/index.json').toString()) as Record<string, [number, number]>),
    ),
);
const records = lazy(() => readAsset('art/drawings.bin'));

export const isDrawing = (name: string): boolean => index().has(name);

export const drawingNames = (): string[] => [...index().keys()];

export function drawing(name: string): Drawing {
  const entry = index().get(name);
  if (!entry)
    throw new Error(`The scene names the drawing "${name}", which the composer's art does not have.`);
  const [offset, length] = entry;
  return JSON.parse(brotliDecompressSync(records().subarray(offset, offset + length)).toString()) as Drawing;
}

/** The strokes of the line-art form, as path data to be filled. */
export function strokesOf({ strokes, emoji = '' }: NonNullable<Drawing['line']>): string {
  if (strokes !== undefined) return strokes;
  const { glyphs } = font('noto-emoji').layout(emoji);
  return glyphs.map(({ path }) => path.transform(0.05, 0, 0, -0.05, 0, 100).toSVG()).join('');
}

import { clampChroma, converter, formatHex, interpolate, wcagContrast } from 'culori';

export interface Tone {
  l: number;
  c: number;
  h: number;
}

const toOklch = converter('oklch');
const GREY_CHROMA = 0.04;

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));

export function toneOf(color: string): Tone {
  const { l = 0, c = 0, h = 0 } = toOklch(color) ?? {};
  return { l, c, h };
}

export function hexOf({ l, c, h }: Tone): string {
  return formatHex(clampChroma({ mode: 'oklch', l: clamp(l, 0, 1), c: Math.max(0, c), h }, 'oklch'));
}

export const isGrey = (color: string): boolean => toneOf(color).c < GREY_CHROMA;
export const isDark = (color: string): boolean => toneOf(color).l < 0.6;
export const contrast = (a: string, b: string): number => wcagContrast(a, b);

/** The shorter way round the colour wheel, from -180 to 180 degrees. */
export const hueTurn = (from: number, to: number): number => ((to - from + 540) % 360) - 180;

export function mix(from: string, to: string, share: number): string {
  return formatHex(interpolate([from, to], 'oklab')(share));
}

/** The same hue at another lightness. */
export function withLightness(color: string, l: number, maxChroma = 1): string {
  const { c, h } = toneOf(color);
  return hexOf({ l, c: Math.min(c, maxChroma), h });
}

export function lighten(color: string, by: number): string {
  return withLightness(color, clamp(toneOf(color).l + by, 0.14, 0.98));
}

/** Darkens or lightens a colour just until it reads on the ground. */
export function readableOn(ground: string, color: string, ratio = 4): string {
  const step = isDark(ground) ? 0.04 : -0.04;
  let result = color;
  for (let i = 1; i < 22 && contrast(result, ground) < ratio; i++) result = lighten(color, step * i);
  return result;
}

export function adjust(color: string, saturation: number, brightness: number): string {
  if (saturation === 0 && brightness === 0) return color;
  const { l, c, h } = toneOf(color);
  // Black and white stay put, so that eyes and outlines keep their bite.
  return hexOf({ l: l + brightness * 0.26 * l * (1 - l), c: c * (1 + saturation * 0.28), h });
}

/** The item at any index of a list that repeats. */
export function cycle<T>(items: readonly T[], index: number): T {
  const item = items[index % items.length];
  if (item === undefined) throw new RangeError('Cannot pick from an empty list.');
  return item;
}

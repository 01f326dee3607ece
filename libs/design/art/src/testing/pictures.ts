import sharp from 'sharp';
import type { Subject } from '#design/contracts';
import { ArtLibrary, chooseBadgeLook, type BadgePlace, type BadgeWish, type StencilArt } from '../index.js';

export const COLORS = {
  orange: '#f57c1f',
  teal: '#14868c',
  purple: '#7b3fb5',
  blue: '#2563d9',
  red: '#d92b2b',
  green: '#2e9e44',
};
export const adjustments = { saturation: 0, brightness: 0, scale: 0 };
export const art = new ArtLibrary();

export const one = (name: string, more: Partial<Subject> = {}): Subject => ({
  name,
  count: 1,
  color: null,
  ...more,
});

export const castOf = (...subjects: (Subject | string)[]) =>
  art.cast(subjects.map((subject) => (typeof subject === 'string' ? one(subject) : subject)));

export const wish = (changes: Partial<BadgeWish> = {}): BadgeWish => ({
  style: 'flat',
  seed: 7,
  colors: [],
  mood: null,
  referencePalette: [],
  exclusions: [],
  noBackdrop: false,
  adjustments,
  cast: castOf('fox'),
  round: 0,
  findings: [],
  ...changes,
});

/** Markup as pixels, `scale` of them to a unit. */
export async function pixelsOf(markup: string, size: { width: number; height: number }, scale = 0.3) {
  const [width, height] = [Math.round(size.width * scale), Math.round(size.height * scale)];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${size.width} ${size.height}">${markup}</svg>`;
  const data = await sharp(Buffer.from(svg)).raw().toBuffer();
  /** The places of the solid pixels that pass a test. */
  const where = (test: (r: number, g: number, b: number) => boolean) => {
    const found: { x: number; y: number }[] = [];
    for (let i = 0; i < width * height; i++)
      if (data[4 * i + 3]! > 127 && test(data[4 * i]!, data[4 * i + 1]!, data[4 * i + 2]!))
        found.push({ x: i % width, y: Math.floor(i / width) });
    return found;
  };
  const near = (hex: string, tolerance = 50) => {
    const [red, green, blue] = Buffer.from(hex.slice(1), 'hex');
    return where((r, g, b) => Math.hypot(r - red!, g - green!, b - blue!) < tolerance);
  };
  /** Whether the point at these shares of the width and height is solid. */
  const covers = (across: number, down: number) =>
    data[4 * (Math.floor(down * height) * width + Math.floor(across * width)) + 3]! > 127;
  return { data, width, height, where, near, covers, solid: () => where(() => true) };
}

export const inkOf = (stencil: StencilArt, field: 'd' | 'body' = 'd') =>
  pixelsOf(stencil.parts.map((part) => `<path d="${part[field]}"/>`).join(''), stencil);

/** A badge on a stage that lies 100 units inside the picture. */
/** Without its pixels, which cost far more. */
export async function badgeOf(changes: Partial<BadgeWish> = {}, place: Partial<BadgePlace> = {}) {
  const { look, cast } = chooseBadgeLook(wish(changes));
  const { stage = { x: 100, y: 100, w: 800, h: 1000 } } = place;
  const badge = await art.badge(cast, look, {
    stage,
    view: null,
    ground: null,
    round: false,
    idPrefix: 'a',
    ...place,
  });
  const size = { width: stage.w + 200, height: stage.h + 200 };
  return { ...badge, size };
}

export async function drawBadge(changes?: Partial<BadgeWish>, place?: Partial<BadgePlace>) {
  const badge = await badgeOf(changes, place);
  return { ...badge, ...(await pixelsOf(badge.quick, badge.size)) };
}

export function extent(points: { x: number; y: number }[]) {
  const range = (values: number[]) =>
    [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))] as const;
  const [[left, right], [top, bottom]] = [range(points.map(({ x }) => x)), range(points.map(({ y }) => y))];
  return { left, right, top, bottom, width: right - left + 1, height: bottom - top + 1 };
}

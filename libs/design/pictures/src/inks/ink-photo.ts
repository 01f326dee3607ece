import type { Raster } from '#ai/imaging';
import { asBlend, cheapest, isVisible, labOf, rgbAt, type Lab } from '../colors/rgb.js';
import type { Press } from './ink-logo.js';
import type { Labels } from './regions.js';
import { pathPoint, type Point } from './trace.js';

/** A pixel as two of the press's colours, where 0 is the cloth, and how much of it the second takes. */
interface Mix {
  first: number;
  second: number;
  share: number;
}

const BARE: Mix = { first: 0, second: 0, share: 0 };

/** Light stays light and dark stays dark, whichever of them the cloth is, so the print is never a negative. */
function mixesOf({ data, width, height }: Raster, { inks, ground }: Press): Mix[] {
  const colors = [ground, ...inks];
  const darkest = Math.min(...colors.map(([lightness]) => lightness));
  const range = Math.max(...colors.map(([lightness]) => lightness)) - darkest;
  const pairs = colors.flatMap((from, first) =>
    colors.flatMap((to, second) => (second > first ? [{ first, second, from, to }] : [])),
  );
  const keyOf = (pixel: number): number =>
    rgbAt(data, pixel).reduce((key, channel) => (key << 5) | (channel >> 3), 0);
  const keys = Array.from({ length: width * height }, (_, pixel) =>
    isVisible(data, pixel) ? keyOf(pixel) : -1,
  );
  const shades = new Map<number, { lab: Lab; count: number }>();
  keys.forEach((key, pixel) => {
    if (key < 0) return;
    const shade = shades.get(key);
    if (shade) shade.count++;
    else shades.set(key, { lab: labOf(rgbAt(data, pixel)), count: 1 });
  });

  const sorted = [...shades].sort(([, a], [, b]) => a.lab[0] - b.lab[0]);
  const total = sorted.reduce((sum, [, { count }]) => sum + count, 0);
  const lowest = sorted[0]?.[1].lab[0] ?? 0;
  const spread = (sorted.at(-1)?.[1].lab[0] ?? 1) - lowest || 1;
  const mixes = new Map<number, Mix>();
  let darker = 0;
  for (const [key, { lab, count }] of sorted) {
    // Half by rank, so that a dim or a pale photo still uses the press's whole range.
    const tone = ((darker + count / 2) / total + (lab[0] - lowest) / spread) / 2;
    darker += count;
    const wanted: Lab = [darkest + range * (0.5 + (tone - 0.5) * 1.25), lab[1], lab[2]];
    const cost = ({ from, to }: { from: Lab; to: Lab }): number =>
      asBlend(wanted, from, to).miss + 0.1 * Math.abs(from[0] - to[0]);
    const pair = pairs[cheapest(pairs, cost)];
    if (!pair) continue;
    const { first, second, from, to } = pair;
    const rise = to[0] - from[0];
    const byTone = pairs.length === 1 && rise !== 0;
    const share = byTone ? (wanted[0] - from[0]) / rise : asBlend(wanted, from, to).share;
    mixes.set(key, { first, second, share });
  }
  return keys.map((key) => mixes.get(key) ?? BARE);
}

/** Each pixel in the one colour that suits it best, for a process too coarse for a screen. */
export function thresholdPhoto(raster: Raster, press: Press): Labels {
  const values = Uint8Array.from(mixesOf(raster, press), (mix) => (mix.share < 0.5 ? mix.first : mix.second));
  return { values, width: raster.width, height: raster.height };
}

/**
 * A line screen, as path data for each ink. Every row of `cells` is one line, whose two colours share its height.
 * `cell` is a cell's size in the picture, and no band is lower than `finest`.
 */
export function screenPhoto(cells: Raster, press: Press, cell: Point, finest: number): string[] {
  const mixes = mixesOf(cells, press);
  const least = Math.max(0.12, finest / cell.y);
  const printable = (share: number): number =>
    share < least / 2 ? 0 : share > 1 - least / 2 ? 1 : Math.min(1 - least, Math.max(least, share));
  return press.inks.map((_, index) => {
    const ink = index + 1;
    let path = '';
    for (let row = 0; row < cells.height; row++) {
      const line = mixes.slice(row * cells.width, (row + 1) * cells.width);
      const splits = line.map(({ share }) => 1 - printable(share));
      const isSame = (a: number, b: number): boolean =>
        line[a]?.first === line[b]?.first &&
        line[a]?.second === line[b]?.second &&
        (splits[a] === splits[b] || [splits[a], splits[b]].every((split = 0) => split > 0 && split < 1));
      for (let start = 0, end = 1; start < line.length; start = end++) {
        while (end < line.length && isSame(start, end)) end++;
        const run = splits.slice(start, end);
        if (line[start]?.first === ink && run[0] !== 0) path += band(run, start, row, 0, cell);
        if (line[start]?.second === ink && run[0] !== 1) path += band(run, start, row, 1, cell);
      }
    }
    return path;
  });
}

/** The area between the top (0) or the bottom (1) of a line and the splits of a run of its cells, clockwise. */
function band(splits: number[], start: number, row: number, side: 0 | 1, cell: Point): string {
  const end = start + splits.length;
  const wave = splits
    .map((y, at) => ({ x: start + at + 0.5, y }))
    .filter(({ y }, at) => y !== (splits[at - 1] ?? y) || y !== (splits[at + 1] ?? y));
  const points = [
    { x: start, y: side },
    { x: start, y: splits[0] ?? 0 },
    ...wave,
    { x: end, y: splits.at(-1) ?? 0 },
    { x: end, y: side },
  ];
  if (side === 0) points.reverse();
  return `M${points.map(({ x, y }) => pathPoint({ x: x * cell.x, y: (row + y) * cell.y })).join('L')}Z`;
}

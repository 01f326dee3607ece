import type { Raster } from '#ai/imaging';
import { cheapest, distance, labOf, type Lab } from '../colors/rgb.js';
import { HARD_TO_TELL } from '../share-lost-on.js';
import { labelColors } from './label-colors.js';
import { regionsOf, stamp, type Labels, type Region } from './regions.js';

/** The inks, which labels count from 1, and the cloth. */
export interface Press {
  inks: Lab[];
  ground: Lab;
}

/** What it costs, in Oklab, to give a second colour the same ink. */
const SHARED_INK = 0.25;

/**
 * Labels each pixel of a logo with its ink. Whatever makes the outline is printed, however near it is to the
 * cloth's colour. What lies within is knocked out where it would otherwise vanish into its surround.
 */
export function inkLogo(raster: Raster, press: Press, finest: number, softness: number): Labels {
  const { labels, colors } = labelColors(raster, softness);
  const { regions, indexes } = regionsOf(labels);
  const labs = colors.map(labOf);
  const parts = withoutSpecks(regions, Math.max(3 * softness ** 2, finest ** 2 / 4), softness);
  const areas = labs.map((_, color) =>
    regions.reduce((sum, { label, area }) => sum + (label === color + 1 ? area : 0), 0),
  );
  const inkOfColor = matchInks(labs, areas, press.inks);
  const inkOfRegion = regions.map(() => 0);
  const inkFor = (index: number): number => inkOfColor[(regions[index]?.label ?? 0) - 1] ?? 0;

  const outers = outsideIn(regions, parts);
  for (const [index, outer] of outers) {
    const beyond = outers.get(outer) ?? 0;
    // The counter of a letter is whatever lies around the letter.
    if (regions[beyond]?.label === regions[index]?.label) {
      inkOfRegion[index] = inkOfRegion[beyond] ?? 0;
      continue;
    }
    const color = labs[(regions[index]?.label ?? 0) - 1] ?? press.ground;
    const ink = inkFor(index);
    const fromCloth = distance(color, press.ground);
    const isCloth = fromCloth < HARD_TO_TELL && fromCloth < distance(color, press.inks[ink - 1] ?? color);
    const around = inkOfRegion[outer] ?? 0;
    inkOfRegion[index] = around !== 0 && (around === ink || isCloth) ? 0 : ink;
  }

  const { width, height } = labels;
  const inked = { values: new Uint8Array(indexes.length), width, height };
  for (let pixel = 0; pixel < indexes.length; pixel++) {
    const part = parts[indexes[pixel] ?? 0] ?? 0;
    indexes[pixel] = part;
    inked.values[pixel] = inkOfRegion[part] ?? 0;
  }
  // Two colours that came out alike are parted: by a gap in ink, and by a line on bare cloth.
  const radius = Math.max(finest, Math.max(width, height) / 140) / 2;
  const isSliver = regions.map(({ area, borders }) => area < radius * lengthOf(borders) * 0.6);
  for (const step of [1, width]) {
    for (let pixel = 0; pixel < indexes.length - step; pixel++) {
      const a = indexes[pixel] ?? 0;
      const b = indexes[pixel + step] ?? 0;
      if (a === b || !a || !b || (step === 1 && (pixel + 1) % width === 0)) continue;
      if (isSliver[a] || isSliver[b]) continue;
      if (inkOfRegion[a] !== inkOfRegion[b] || regions[a]?.label === regions[b]?.label) continue;
      stamp(inked, pixel, radius, inkOfRegion[a] ? 0 : inkFor(a));
    }
  }
  return inked;
}

/** For each region the one that it counts as: itself, or for a speck or sliver its main neighbour. */
function withoutSpecks(regions: Region[], smallest: number, softness: number): number[] {
  const isSpeck = ({ area, borders }: Region): boolean =>
    area < smallest ||
    (borders.size > 1 && area < (borders.has(0) ? 0.7 : 0.3) * softness * lengthOf(borders));
  const specks = regions.map((region, index) => index > 0 && isSpeck(region));
  return regions.map(({ borders }, index) => {
    if (!specks[index]) return index;
    const solid = [...borders].filter(([other]) => other > 0 && !specks[other]);
    if (solid.length === 0) return (regions[index]?.area ?? 0) < smallest ? 0 : index;
    return solid[cheapest(solid, ([, length]) => -length)]?.[0] ?? 0;
  });
}

const lengthOf = (borders: Map<number, number>): number => [...borders.values()].reduce((a, b) => a + b, 0);

/** The parts from the outline inwards, each with the part that surrounds it, or 0. */
function outsideIn(regions: Region[], parts: number[]): Map<number, number> {
  const borders = regions.map(() => new Map<number, number>());
  regions.forEach((region, index) => {
    const own = borders[parts[index] ?? 0];
    for (const [other, length] of region.borders) {
      const part = parts[other] ?? 0;
      if (part !== parts[index]) own?.set(part, (own.get(part) ?? 0) + length);
    }
  });
  const order = new Map<number, number>();
  borders.forEach((own, index) => {
    if (index > 0 && parts[index] === index && (own.get(0) ?? 0) >= lengthOf(own) * 0.1) order.set(index, 0);
  });
  // A map's iterator also visits what is added on the way.
  for (const [outer] of order)
    for (const [inner] of borders[outer] ?? []) if (inner > 0 && !order.has(inner)) order.set(inner, outer);
  parts.forEach((part, index) => {
    if (index > 0 && part === index && !order.has(index)) order.set(index, 0);
  });
  return order;
}

/** The best matches are made first, and a main colour would rather have an ink to itself. */
function matchInks(colors: Lab[], areas: number[], inks: Lab[]): number[] {
  const matched = colors.map(() => 0);
  const isMinor = (index: number): boolean => (areas[index] ?? 0) < Math.max(...areas) * 0.1;
  let open = colors.flatMap((color, index) =>
    inks.map((ink, at) => ({ index, ink: at + 1, cost: distance(color, ink) + (isMinor(index) ? 10 : 0) })),
  );
  for (;;) {
    const best = open[cheapest(open, ({ ink, cost }) => cost + (matched.includes(ink) ? SHARED_INK : 0))];
    if (!best) return matched;
    matched[best.index] = best.ink;
    open = open.filter(({ index }) => index !== best.index);
  }
}

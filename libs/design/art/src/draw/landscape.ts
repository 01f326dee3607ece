import { terrain, type Motif, type Terrain } from '#design/contracts';
import { at, shortSide, times, type Box, type Point, type Random } from './geometry.js';
import { cloud, ellipse, leaf, polygon, rectangle, rounded, sparkle } from './shapes.js';
import { svg } from './svg.js';

export type Depth = 'sun' | 'light' | 'far' | 'shade' | 'mid' | 'near' | 'sand';

/** One shape of a landscape. A style decides how each depth is painted. */
export interface Cutout {
  d: string;
  depth: Depth;
  terrain?: Terrain;
}

interface Site {
  box: Box;
  /** The length that trees and waves are measured in. */
  unit: number;
  /** The y of a height above the bottom edge, given in units. */
  level: (height: number) => number;
  random: Random;
  /** No figure stands in front, so the middle need not be kept clear. */
  open: boolean;
}

function swell({ box, unit, level, random }: Site, height: number, wavelength: number, rise: number): string {
  const step = wavelength * unit;
  const humps = times(box.w / step + 4, (i) => svg`q${step / 2} ${(i % 2 ? 1 : -1) * rise * unit} ${step} 0`);
  return svg`M${box.x - random(0.1, 2) * step} ${level(-0.1)}V${level(height)}${humps.join('')}V${level(-0.1)}Z`;
}

function waves({ box, unit, level, random }: Site, height: number, wavelength: number): string {
  const step = wavelength * unit;
  const crests = times(box.w / step + 3, () => svg`q${step / 2} ${step * 0.42} ${step} 0`);
  return svg`M${box.x - random(0.1, 1) * step} ${level(-0.1)}V${level(height)}${crests.join('')}V${level(-0.1)}Z`;
}

function pine([x, y]: Point, height: number): string {
  const tiers = [
    [0.1, 0.76],
    [0.045, 0.77],
    [0.155, 0.54],
    [0.075, 0.56],
    [0.21, 0.32],
    [0.105, 0.35],
    [0.26, 0.1],
    [0.03, 0.13],
    [0.03, -0.2],
  ] as const;
  const side = (sign: number): Point[] =>
    tiers.map(([out, up]) => [x + sign * out * height, y - up * height]);
  return polygon([[x, y - height], ...side(1), ...side(-1).reverse()]);
}

function palm([x, y]: Point, height: number, lean: number): string {
  const top: Point = [x + lean * height * 0.22, y - height];
  const trunk = svg`M${x - height * 0.035} ${y}Q${x - height * 0.03} ${y - height * 0.6} ${top[0] - height * 0.014} ${top[1]}h${height * 0.028}Q${x + height * 0.025} ${y - height * 0.6} ${x + height * 0.035} ${y}Z`;
  const frond = (angle: number): string => {
    const [dx, dy] = [Math.sin(angle) * height * 0.36, -Math.cos(angle) * height * 0.3 + height * 0.06];
    return svg`M${top[0]} ${top[1]}q${dx * 0.6} ${dy * 0.5 - height * 0.19} ${dx} ${dy}q${-dx * 0.45} ${-dy * 0.5 - height * 0.04} ${-dx} ${-dy}Z`;
  };
  return (
    trunk +
    [-2.2, -1.5, -0.75, 0.75, 1.5, 2.2].map(frond).join('') +
    leaf(top, lean * 0.15, height * 0.24, 0.2)
  );
}

function saguaro([x, y]: Point, h: number): string {
  const r = h * 0.07;
  const arm = (side: number, up: number): string =>
    rounded({ x: x + side * h * 0.2 - r * 0.8, y: y - h * (up + 0.32), w: r * 1.6, h: h * 0.32 }, r * 0.8) +
    rounded(
      {
        x: Math.min(x, x + side * (h * 0.2 + r * 0.8)),
        y: y - h * up - r * 1.6,
        w: h * 0.2 + r * 0.8,
        h: r * 1.6,
      },
      r * 0.8,
    );
  return rounded({ x: x - r, y: y - h, w: 2 * r, h: h * 1.2 }, r) + arm(-1, 0.34) + arm(1, 0.48);
}

function mountains({ box, unit, level, random, open }: Site): Cutout[] {
  const count = 2 * Math.round(box.w / unit / 0.9) + 1;
  const peaks = times(count, (i) => {
    const offset = i - (count - 1) / 2;
    const tall = open === (offset % 2 === 0);
    return {
      x: box.x + box.w / 2 + (offset * 0.32 + random(-0.04, 0.04)) * unit,
      height: tall ? random(0.6, 0.68) : random(0.46, 0.54),
    };
  });
  return peaks
    .sort((a, b) => a.height - b.height)
    .flatMap(({ x, height }): Cutout[] => {
      const p = (across: number, down: number): Point => [x + across * unit, level(height - down)];
      const foot = height + 0.1;
      return [
        {
          depth: 'far',
          d: polygon([
            p(0, 0),
            p(0.1, 0.12),
            p(0.13, 0.13),
            p(foot * 0.85, foot),
            p(-foot * 0.85, foot),
            p(-0.17, 0.19),
            p(-0.1, 0.12),
          ]),
        },
        {
          depth: 'shade',
          d: polygon([
            p(0, 0),
            p(0.1, 0.12),
            p(0.13, 0.13),
            p(foot * 0.85, foot),
            p(0.1, foot),
            p(0.02, 0.3),
            p(0.05, 0.22),
            p(-0.005, 0.13),
          ]),
        },
        {
          depth: 'light',
          d: polygon([
            p(0, 0),
            p(0.075, 0.09),
            p(0.04, 0.08),
            p(0.025, 0.125),
            p(-0.012, 0.085),
            p(-0.055, 0.135),
            p(-0.055, 0.095),
            p(-0.1, 0.12),
          ]),
        },
      ];
    });
}

function forest(site: Site): Cutout[] {
  const { box, unit, level, random, open } = site;
  const row = (depth: Depth, spacing: number, ground: number, height: number): Cutout[] => {
    const count = Math.round(box.w / unit / spacing);
    return times(count + 1, (i) => i / count)
      .filter((across) => depth === 'mid' || Math.abs(across - 0.5) * box.w > unit * (open ? 0.1 : 0.24))
      .map((across) => {
        const tallness = 0.7 + Math.min(0.5, (Math.abs(across - 0.5) * box.w) / unit);
        return {
          depth,
          d: pine(
            [box.x + box.w * across + random(-0.015, 0.015) * unit, level(ground)],
            unit * height * tallness * random(0.8, 1.15),
          ),
        };
      });
  };
  return [
    ...row('mid', 0.075, 0.2, 0.17),
    { depth: 'mid', d: swell(site, 0.22, 0.7, 0.02) },
    ...row('near', 0.125, 0.13, 0.32),
    { depth: 'near', d: swell(site, 0.14, 0.8, 0.03) },
  ];
}

function city({ box, unit, level, random }: Site): Cutout[] {
  const row = (depth: Depth, low: number, high: number): Cutout[] =>
    times(box.w / unit / 0.11 + 1, (i): Cutout[] => {
      const height = random(low, high);
      const tower = {
        x: box.x + (i - (depth === 'far' ? 0.5 : 0)) * 0.11 * unit,
        y: level(height),
        w: unit * 0.1,
        h: level(-0.1) - level(height),
      };
      const spire =
        random() < 0.3
          ? polygon([at(tower, 0.25, 0), [tower.x + tower.w / 2, tower.y - unit * 0.09], at(tower, 0.75, 0)])
          : '';
      const windows = times((height - 0.14) * 44, (n) =>
        random() < 0.65
          ? rectangle({
              x: tower.x + unit * (0.02 + (n % 2) * 0.04),
              y: tower.y + unit * (0.025 + Math.floor(n / 2) * 0.042),
              w: unit * 0.02,
              h: unit * 0.022,
            })
          : '',
      );
      return [
        { depth, d: rectangle(tower) + spire },
        ...(depth === 'near' ? [{ depth: 'light' as const, d: windows.join('') }] : []),
      ];
    }).flat();
  return [
    ...row('far', 0.4, 0.62),
    ...row('near', 0.24, 0.48),
    { depth: 'near', d: rectangle({ ...box, y: level(0.12) }) },
  ];
}

/** Places at both sides of the middle, each with the direction of the middle. */
const flanks = ({ box, unit }: Site): { x: number; inward: number }[] =>
  (box.w > unit * 1.8 ? [0.1, 0.24, 0.76, 0.9] : [0.15, 0.85]).map((across) => ({
    x: box.x + box.w * across,
    inward: across < 0.5 ? 1 : -1,
  }));

const TERRAINS: Record<Terrain, (site: Site) => Cutout[]> = {
  mountains: (site) => [
    ...mountains(site),
    { depth: 'mid', d: swell(site, 0.2, 0.6, 0.06) },
    { depth: 'near', d: swell(site, 0.11, 0.8, 0.05) },
  ],
  forest,
  city,
  space: ({ box, unit, random }) =>
    times((60 * box.w * box.h) / unit ** 2, (i) => {
      const point = at(box, random(), random());
      return {
        depth: 'light',
        d: i % 4 ? ellipse(point, unit * random(0.003, 0.007)) : sparkle(point, unit * random(0.014, 0.036)),
      };
    }),
  sunset: (site) => [
    { depth: 'mid', d: rectangle({ ...site.box, y: site.level(0.33) }) },
    ...times(5, (i): Cutout => {
      const w = site.unit * (0.44 - i * 0.08);
      return {
        depth: 'sun',
        d: rounded(
          { x: at(site.box, 0.5, 0)[0] - w / 2, y: site.level(0.3 - i * 0.052), w, h: site.unit * 0.02 },
          site.unit * 0.01,
        ),
      };
    }),
  ],
  hills: (site) => [
    { depth: 'far', d: swell(site, 0.36, 0.55, 0.11) },
    { depth: 'mid', d: swell(site, 0.25, 0.7, 0.1) },
    { depth: 'near', d: swell(site, 0.13, 0.9, 0.07) },
  ],
  desert: (site) => [
    { depth: 'far', d: swell(site, 0.35, 0.6, 0.09) },
    { depth: 'mid', d: swell(site, 0.24, 0.8, 0.08) },
    ...flanks(site).map(({ x }): Cutout => ({
      depth: 'near',
      d: saguaro([x, site.level(0.16)], site.unit * site.random(0.28, 0.42)),
    })),
    { depth: 'near', d: swell(site, 0.14, 0.9, 0.04) },
  ],
  sea: (site) =>
    (['far', 'shade', 'mid', 'near'] as const).map((depth, i) => ({
      depth,
      d: waves(site, 0.38 - i * 0.08, 0.11 + i * 0.03),
    })),
  beach: (site) => [
    { depth: 'shade', d: rectangle({ ...site.box, y: site.level(0.38) }) },
    { depth: 'far', d: waves(site, 0.31, 0.1) },
    { depth: 'light', d: swell(site, 0.215, 0.3, 0.03) },
    { depth: 'sand', d: swell(site, 0.18, 0.6, 0.03) },
    ...flanks(site).map(({ x, inward }): Cutout => ({
      depth: 'near',
      d: palm([x, site.level(0.12)], site.unit * site.random(0.48, 0.6), inward),
    })),
  ],
};

export interface View {
  terrains: Terrain[];
  box: Box;
  open: boolean;
  allows: (motif: Motif) => boolean;
  random: (purpose: string) => Random;
}

/** The shapes of a landscape, back to front. They overrun the box, and are meant to be clipped. */
export function landscape({ terrains, box, open, allows, random }: View): Cutout[] {
  if (terrains.length === 0) return [];
  const unit = Math.min(shortSide(box), box.h);
  // In a tall picture the land climbs, so that the sky does not take it all.
  const stretch = Math.max(1, box.h / unit) ** 0.7;
  const level = (height: number): number => box.y + box.h - height * unit * stretch;
  const has = (name: Terrain): boolean => terrains.includes(name);
  const sky: Cutout[] = [];
  if (has('sunset') || (!has('space') && allows('sun'))) {
    const height = has('sunset') && !has('mountains') && !has('city') ? 0.42 : 0.6;
    sky.push({ depth: 'sun', d: ellipse([box.x + box.w / 2, level(height)], unit * (open ? 0.23 : 0.3)) });
  }
  if (!has('space') && allows('clouds')) {
    const drift = random('clouds');
    const count = 2 * Math.round(box.w / unit);
    sky.push(
      ...times(count, (i): Cutout => ({
        depth: 'light',
        d: cloud(
          [box.x + box.w * (0.2 + (0.62 * i) / (count - 1)), level(drift(0.7, 0.8))],
          unit * drift(0.07, 0.1),
        ),
      })),
    );
  }
  const ordered = terrain.options.filter((name) => has(name) && (name !== 'sunset' || terrains.length === 1));
  return [
    ...sky,
    ...ordered.flatMap((name) =>
      TERRAINS[name]({ box, unit, level, open, random: random(name) }).map((cutout) => ({
        ...cutout,
        terrain: name,
      })),
    ),
  ];
}

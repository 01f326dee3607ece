// The landscapes in one colour, black for ink and white for cloth. All stand on one stage, with the ground at 96.
// A "shared" form leaves room for a figure or another landscape.
import { ellipse, sparkle } from '../../libs/design/art/src/draw/shapes.ts';

const ink = (d) => `<path d="${d}"/>`;
const bare = (d) => `<path d="${d}" fill="#fff"/>`;
const line = (d, width, color = '#000') =>
  `<path d="${d}" fill="none" stroke="${color}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
/** In front of what came before, with a gap round it. */
const front = (d) => line(d, 2.4, '#fff') + ink(d);
const put = (x, y, k, content, flip = 1) =>
  `<g transform="translate(${x} ${y}) scale(${k * flip} ${k})">${content}</g>`;
const rim = (d) => `<path d="${d}" stroke="#000" stroke-width="1.8" stroke-linejoin="round"/>`;

const PEAKS = [
  {
    whole: 'M2 96L16 75L20 73L31 55L38 64L42 65L64 96Z',
    lit: 'M31 55L20 73L16 75L9 86L20 78L19 85L27 72L28 80L32 69L29.5 64Z',
  },
  {
    whole: 'M66 96L88 62L92 60L98 51L108 68L112 70L126 96Z',
    lit: 'M98 51L92 60L88 62L80 75L90 68L89 77L95 67L99 79L100 66L96.5 60Z',
  },
  {
    whole: 'M22 96L41 66L46 63L53 48L57 45L64 31L73 47L77 49L85 66L89 68L106 96Z',
    lit: 'M64 31L57 45L53 48L46 63L41 66L30 84L44 72L42 83L53 66L53 76L59 62L66 84L65 66L68 60L62.5 51L65 44ZM73 55L76 67L82 74L85 86L78 76L73 69Z',
  },
];
const peaks = PEAKS.map(
  ({ whole, lit }) => line(whole, 4.4, '#fff') + rim(whole) + bare(lit) + line(whole, 1.8),
).join('');

const TIERS = [
  [2.6, 8],
  [1.2, 7.6],
  [4.6, 15],
  [2.2, 14.2],
  [6.6, 22],
  [3.2, 21],
  [8.6, 29],
  [4.2, 28],
  [10.6, 36],
  [1.3, 34.4],
  [1.3, 41],
];
function pine(x, height, y = 96) {
  const k = height / 41;
  const side = (sign) => TIERS.map(([out, down]) => `${x + sign * out * k} ${y - height + down * k}`);
  return front(`M${x} ${y - height}L${[...side(1), ...side(-1).reverse()].join('L')}Z`);
}
const pines = (...trees) => trees.map(([x, height]) => pine(x, height)).join('');
const GROUND = ink('M0 97.5Q64 92 128 97.5Q64 101 0 97.5Z');

/** A band of crests that thins to a point at each end. */
function swell(from, to, y, count, depth) {
  const step = (to - from) / count;
  const crests = Array.from({ length: count }, () => `q${step / 2} ${step * 0.36} ${step} 0`);
  const troughs = Array.from({ length: count }, (_, i) => {
    const end = i === count - 1 ? y : y + depth;
    return `Q${to - (i + 0.5) * step} ${y + depth + step * 0.36} ${to - (i + 1) * step} ${end}`;
  });
  return ink(`M${from} ${y}${crests.join('')}${troughs.join('')}Z`);
}
const WATER = swell(4, 124, 97, 6, 3) + swell(24, 104, 104, 4, 3) + swell(44, 84, 111, 2, 3);
const BREAKER =
  ink(
    'M6 93C26 90 30 72 40 56C52 37 78 32 94 44C102 50 104 60 99 67C98 62 95 59 91 58C93 62 92 66 89 69C88 63 84 60 80 60C81 63 80 66 78 68C76 63 72 62 68 65C60 72 66 88 86 90C100 91 112 89 122 93Q112 99 104 93Q94 100 84 93Q74 100 64 93Q54 100 44 93Q34 100 24 93Q15 99 6 93Z',
  ) +
  bare(
    'M29 87C40 76 42 46 72 42C84 41 92 46 96 53C88 45 76 44 67 48C48 56 46 78 29 87ZM43 89C51 78 50 56 72 52C78 51 83 52 86 55C78 53 72 54 67 57C55 65 56 80 43 89ZM57 89Q59 82 59 75Q62 86 72 90Q64 88 61 84Z',
  );

const FRONDS =
  'M0 0C-6-9-18-10-27-1L-21-3L-20 0L-16-4L-14-1L-11-4L-8-1ZM0 0C-2-11-10-18-21-16L-15-14L-16-11L-11-11L-11-8L-6-7ZM0 0C-3-10 2-19 11-22L7-17L9-15L5-12L6-9ZM0 0C6-11 17-13 27-7L21-7L20-4L15-6L13-3L9-4ZM0 0C10-4 21 1 25 12L20 7L17 9L14 4L11 5L7 2ZM0 0C-11-1-19 6-20 17L-16 11L-13 12L-11 6L-8 7L-5 3ZM0 0C7 3 11 10 9 19L7 13L4 13L4 8Z';
const PALM = 'M-4 0C-4-18-1-36 7-52L10-51C4-36 2-18 3.5 0Z';
const palm = (x, k, flip) =>
  put(
    x,
    96,
    k,
    line(PALM, 3, '#fff') + put(8.5, -52, 1, line(FRONDS, 3, '#fff') + rim(FRONDS)) + ink(PALM),
    flip,
  );

const SAGUARO =
  'M-4 0V-46a4 4 0 0 1 8 0V-27H8q2 0 2-2V-38a3 3 0 0 1 6 0V-28q0 7-7 7H4V0ZM-4-14H-9q-7 0-7-7V-31a3 3 0 0 1 6 0V-22q0 2 2 2H-4Z';
const saguaro = (x, k, flip) =>
  put(x, 96, k, line(SAGUARO, 3, '#fff') + ink(SAGUARO) + line('M0-44V-6', 1, '#fff'), flip);

function sun(y, radius, gaps) {
  const cuts = gaps.map((at, i) => `M0 ${at}h128v${1.2 + i * 0.5}H0Z`).join('');
  return ink(ellipse([64, y], radius)) + bare(`${cuts}M0 94h128v50H0Z`);
}
const rays = (y, from, to) =>
  ink(
    Array.from({ length: 13 }, (_, i) => {
      const point = (turn, reach) => `${64 - Math.cos(turn) * reach} ${y - Math.sin(turn) * reach}`;
      const turn = 0.1 + (i * (Math.PI - 0.2)) / 12;
      return `M${point(turn - 0.055, from)}L${point(turn, i % 2 ? (from + to * 2) / 3 : to)}L${point(turn + 0.055, from)}Z`;
    }).join(''),
  );

const TOWERS = [
  [4, 12, 20],
  [112, 12, 24],
  [14, 14, 36],
  [99, 15, 40],
  [38, 15, 54],
  [74, 14, 58],
  [27, 14, 28],
  [86, 15, 32],
  [55, 17, 66],
  [47, 13, 22],
  [68, 13, 36],
];
const city =
  TOWERS.map(([x, w, h]) => {
    const [top, middle] = [96 - h, x + w / 2];
    const crown =
      h > 60
        ? `M${x + 3} ${top}v-5h3v-5L${middle} ${top - 22}L${x + w - 6} ${top - 10}v5h3v5Z`
        : h > 50
          ? `M${x} ${top}L${x + w} ${top - 7}v8Z`
          : h > 34
            ? `M${x + 3} ${top}v-3h${w - 6}v3Z`
            : '';
    const windows = Array.from(
      { length: Math.floor((h - 7) / 5.5) * 2 },
      (_, i) => `M${middle - 3.6 + (i % 2) * 4.8} ${top + 4 + (i >> 1) * 5.5}h2.4v3h-2.4Z`,
    );
    return front(`M${x} ${top}h${w}V96H${x}Z${crown}`) + bare(windows.join(''));
  }).join('') + ink('M0 94h128v4H0Z');

const stars = (...list) =>
  ink(list.map(([x, y, r]) => (r < 2 ? ellipse([x, y], r) : sparkle([x, y], r))).join(''));
const moon = (x, y, r) => ink(ellipse([x, y], r)) + bare(ellipse([x + r * 0.42, y - r * 0.24], r * 0.84));

const hills = (y) =>
  front(`M44 96Q86 ${y} 126 96Z`) +
  line(`M84 ${y + 30}q14 2 22 ${62 - y}M78 ${y + 34}q10 3 16 ${58 - y}`, 1.1, '#fff') +
  front(`M2 96Q38 ${y + 8} 88 96Z`);
const MESAS = 'M40 96L50 86L53 66H63L65 76H68L70 70H76L78 86L90 96ZM86 96L94 89L96 78H110L112 89L124 96Z';

export const scenery = {
  mountains: { color: '#3a6187', light: peaks },
  'mountains shared': {
    color: '#5b83a8',
    light: `<g transform="translate(0 -22.5) scale(1 1.235)">${peaks}</g>`,
  },
  forest: {
    color: '#2f6b4f',
    light: pines([13, 34], [115, 36], [45, 62], [84, 58], [28, 48], [101, 46], [64, 76]) + GROUND,
  },
  'forest shared': {
    color: '#2f6b4f',
    light: pines([20, 50], [108, 53], [8, 31], [120, 33], [32, 27], [96, 29]) + GROUND,
  },
  sea: { color: '#1c6ea4', light: BREAKER + swell(14, 114, 100, 5, 3) + swell(34, 94, 107, 3, 3) },
  'sea shared': { color: '#1c6ea4', light: WATER },
  beach: {
    color: '#1f7a7a',
    light:
      put(32, 37.6, 0.6, sun(84, 38, [72, 80, 87])) +
      palm(42, 0.74, -1) +
      palm(50, 1.05, 1) +
      ink('M20 96Q46 86 76 96Z') +
      WATER,
  },
  'beach shared': {
    color: '#1f7a7a',
    light: palm(22, 0.95, -1) + palm(106, 0.8, 1) + ink('M4 96Q64 90 124 96Z') + WATER,
  },
  city: { color: '#2b4c7e', light: city },
  desert: {
    color: '#b9522b',
    light: ink(ellipse([88, 50], 14)) + front(MESAS) + saguaro(28, 1.3, 1) + GROUND,
  },
  'desert shared': { color: '#44764a', light: saguaro(16, 0.95, 1) + saguaro(113, 0.72, -1) + GROUND },
  hills: {
    color: '#4f8a4b',
    light:
      put(0, -12, 1, rays(84, 23, 40) + ink(ellipse([64, 84], 19))) +
      bare('M0 84h128v30H0Z') +
      hills(40) +
      GROUND,
  },
  'hills shared': { color: '#4f8a4b', light: hills(56) + GROUND },
  sunset: {
    color: '#ee7b30',
    light:
      rays(92, 42, 62) +
      sun(92, 37, [74, 81, 88]) +
      ink(
        'M2 97Q64 94 126 97Q64 101 2 97ZM24 104Q64 101 104 104Q64 108 24 104ZM44 111Q64 108 84 111Q64 115 44 111Z',
      ),
  },
  'sunset shared': { color: '#f2983a', light: sun(62, 48, [52, 61, 70, 78, 86]) },
  space: {
    color: '#e0a526',
    light:
      moon(58, 64, 36) +
      stars(
        [76, 56, 13],
        [100, 38, 8],
        [104, 72, 6],
        [18, 28, 7],
        [84, 26, 1.6],
        [112, 54, 1.6],
        [12, 84, 1.6],
        [100, 96, 4],
      ),
  },
  'space shared': {
    color: '#e0a526',
    light:
      moon(102, 26, 10) +
      stars(
        [24, 28, 7],
        [46, 13, 4],
        [82, 12, 4.5],
        [10, 46, 4],
        [119, 44, 3.5],
        [36, 38, 1.2],
        [64, 7, 1.2],
        [12, 18, 1.2],
        [118, 16, 1.2],
      ),
  },
};

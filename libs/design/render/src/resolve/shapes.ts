import type { ShapeLayer } from '#design/contracts';
import {
  around,
  boundsOf,
  centerOf,
  common,
  diamond,
  edge,
  ellipse,
  fitInside,
  fitPath,
  heart,
  inset,
  polygon,
  rectangle,
  rounded,
  shortSide,
  sparkle,
  star,
  subtract,
  weld,
  type Box,
  type Path,
  type Point,
} from '#design/geometry';
import { shapeLine } from '#design/text';
import { worn, type Coat, type Easel } from './coats.js';
import { divider, ribbon, sprigs, wreath } from './ornaments.js';

const SQUARE = { width: 1, height: 1 };

/** A shape's parts take its paints in turn. */
export function resolveShape(layer: ShapeLayer, easel: Easel): Coat[] {
  const { paints } = layer;
  const coats = partsOf(layer, easel).map((path, at) => ({
    paint: paints[at % paints.length] ?? 'primary',
    path,
  }));
  return layer.worn && layer.shape === 'sunset' ? worn(coats, 0.085, layer.id, easel) : coats;
}

function partsOf({ shape, box, paints, initial, tails = 0.5 }: ShapeLayer, easel: Easel): Path[] {
  const finest = easel.limits.line_in;
  const unit = shortSide(box);
  const weight = (share: number): number => Math.max(1.3 * finest, unit * share);
  const [cx, cy] = centerOf(box);
  switch (shape) {
    case 'rectangle':
    case 'rule':
      return [rectangle(box)];
    case 'circle':
      return [ellipse(box)];
    case 'ring':
      return [edge(ellipse, box, weight(0.025))];
    case 'star':
      return [fitPath(star(around([0, 0], 1)), box)];
    case 'heart':
      return [heart(fitInside(box, { width: 1.08, height: 1 }))];
    case 'stars': {
      const size = Math.min(box.height, box.width / 3.4);
      return [
        [-1, 0, 1].flatMap((at) =>
          star(
            around(
              [cx + at * (box.width / 2 - size * 0.36), cy + (at ? size * 0.1 : 0)],
              at ? size * 0.7 : size,
            ),
          ),
        ),
      ];
    }
    case 'sparkles': {
      const size = Math.min(box.height, box.width / 2);
      const spots: [Point, number][] = [
        [[cx, cy], 1],
        [[cx - size * 0.75, cy + size * 0.2], 0.5],
        [[cx + size * 0.75, cy - size * 0.15], 0.5],
      ];
      return [spots.flatMap(([center, scale]) => sparkle(around(center, size * scale)))];
    }
    case 'dots': {
      const count = paints.length > 1 ? paints.length : 3;
      const size = Math.min(box.height, box.width / (2 * count - 1));
      return Array.from({ length: count }, (_, at) =>
        ellipse(around([cx + (2 * at - count + 1) * size, cy], size)),
      );
    }
    case 'divider':
      return divider(box, finest);
    case 'sprigs':
      return sprigs(box, finest);
    case 'wreath':
      return wreath(box, finest);
    case 'ribbon':
      return ribbon(box, Math.min(tails, box.width / box.height / 4));
    case 'sunset':
      return sunset(fitInside(box, SQUARE), paints.length);
    case 'rays':
      return [rays(fitInside(box, SQUARE))];
    case 'halo':
      return [
        [...edge(ellipse, box, weight(0.024)), ...edge(ellipse, inset(box, unit * 0.05), weight(0.008))],
      ];
    case 'seal':
      return [
        [...edge(ellipse, box, weight(0.022)), ...edge(ellipse, inset(box, unit * 0.19), weight(0.011))],
        // Thread has no room for a second rim.
        weight(0.006) > unit * 0.012 ? [] : edge(ellipse, inset(box, unit * 0.036), weight(0.006)),
      ];
    case 'frame':
      return [frame(box, weight(0.006), weight(0.0025))];
    case 'label':
      return [edge((within) => rounded(within, unit * 0.08), box, weight(0.018))];
    case 'initial':
      return initial ? [splitInitial(box, initial, weight(0.012), easel)] : [];
  }
}

/** A disc in stripes, with gaps that widen towards its foot. Each paint takes two stripes. */
function sunset(box: Box, colors: number): Path[] {
  const disc = ellipse(box);
  const stripe = (at: number): Path => {
    const gap = box.height * (0.012 + at * 0.003);
    return rectangle({
      ...box,
      y: box.y + (box.height * at) / 6,
      height: box.height / 6 - (at === 5 ? 0 : gap),
    });
  };
  return Array.from({ length: colors }, (_, color) =>
    common(disc, [0, 1, 2, 3, 4, 5].filter((at) => Math.floor((at * colors) / 6) === color).flatMap(stripe)),
  );
}

function rays(box: Box): Path {
  const [cx, cy] = centerOf(box);
  const at = (turn: number, reach: number): Point => [
    cx + Math.sin(turn * 2 * Math.PI) * reach * box.width,
    cy - Math.cos(turn * 2 * Math.PI) * reach * box.width,
  ];
  return Array.from({ length: 32 }, (_, ray) => {
    const [turn, reach] = [ray / 32, ray % 2 === 0 ? 0.5 : 0.46];
    return polygon([
      at(turn - 0.002, 0.39),
      at(turn - 0.004, reach),
      at(turn + 0.004, reach),
      at(turn + 0.002, 0.39),
    ]);
  }).flat();
}

/** A thick rule and a thin one inside it, with a diamond in each corner. */
function frame(box: Box, thick: number, thin: number): Path {
  const step = shortSide(box) * 0.02;
  const inner = inset(box, step + thick);
  const corners = inset(inner, step * 1.5);
  return [
    ...edge(rectangle, box, thick),
    ...edge(rectangle, inner, thin),
    ...[0, 1].flatMap((right) =>
      [0, 1].flatMap((down) =>
        diamond([corners.x + right * corners.width, corners.y + down * corners.height], step * 1.3),
      ),
    ),
  ];
}

function splitInitial(
  box: Box,
  { letter, font, from, to }: NonNullable<ShapeLayer['initial']>,
  weight: number,
  { studio }: Easel,
): Path {
  const glyphs = shapeLine(letter, letter, { font, tracking: 0 }, studio.fonts).glyphs.flatMap(
    ({ outline }) => outline.path,
  );
  const whole = boundsOf(glyphs).width > 0 ? fitPath(glyphs, box) : [];
  const gap = { ...box, y: box.y + from * box.height, height: (to - from) * box.height };
  const rules = [gap.y - weight, gap.y + gap.height].flatMap((y) => rectangle({ ...box, y, height: weight }));
  return weld(subtract(whole, rectangle(gap)), rules);
}

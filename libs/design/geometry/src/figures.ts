import { around, centerOf, inset, type Box, type Point } from './box.js';
import { parsePath, polygon, projectPath, reversed, type Path } from './path.js';

// All of these run clockwise, so that they can be joined into one path.

/** How far a quarter circle's control points lie from its ends, in radii. */
const ROUND = 0.5523;

export const rectangle = ({ x, y, width, height }: Box): Path =>
  polygon([
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ]);

export function rounded({ x, y, width, height }: Box, rx: number, ry = rx, bottom = 1): Path {
  const [right, foot] = [x + width, y + height];
  const [kx, ky] = [rx * (1 - ROUND), ry * (1 - ROUND)];
  const [bx, by] = [rx * bottom, ry * bottom];
  return [
    [
      [x + rx, y],
      [right - rx, y],
      [right - kx, y, right, y + ky, right, y + ry],
      [right, foot - by],
      [right, foot - ky * bottom, right - kx * bottom, foot, right - bx, foot],
      [x + bx, foot],
      [x + kx * bottom, foot, x, foot - ky * bottom, x, foot - by],
      [x, y + ry],
      [x, y + ky, x + kx, y, x + rx, y],
    ],
  ];
}

export const ellipse = (box: Box): Path => rounded(box, box.width / 2, box.height / 2);

/** A window with a round top. */
export const archway = (box: Box): Path =>
  rounded(box, box.width / 2, Math.min(box.width / 2, box.height), 0);

/** The edge of a shape, `weight` thick, inside its box. */
export const edge = (shape: (box: Box) => Path, box: Box, weight: number): Path => [
  ...shape(box),
  ...reversed(shape(inset(box, weight))),
];

/** `depth` is the inner radius, as a share of the outer. */
export function star(box: Box, points = 5, depth = 0.42): Path {
  const [cx, cy] = centerOf(box);
  const corners = Array.from({ length: 2 * points }, (_, at): Point => {
    const [angle, reach] = [(at * Math.PI) / points, at % 2 === 0 ? 0.5 : depth / 2];
    return [cx + Math.sin(angle) * reach * box.width, cy - Math.cos(angle) * reach * box.height];
  });
  return polygon(corners);
}

export const diamond = (center: Point, size: number): Path => star(around(center, size), 2, 1);

const HUNDRED: Box = { x: 0, y: 0, width: 100, height: 100 };
const drawn = (data: string): ((box: Box) => Path) => {
  const path = parsePath(data);
  return (box) => projectPath(path, HUNDRED, box);
};

export const heart = drawn(
  'M50 20C55 7 64 0 75 0C90 0 100 13 100 30C100 58 72 78 50 100C28 78 0 58 0 30C0 13 10 0 25 0C36 0 45 7 50 20Z',
);
export const sparkle = drawn(
  'M50 0C54 34 66 46 100 50C66 54 54 66 50 100C46 66 34 54 0 50C34 46 46 34 50 0Z',
);
export const shield = drawn(
  'M50 0C66 8 84 10 100 10V48C100 74 76 91 50 100C24 91 0 74 0 48V10C16 10 34 8 50 0Z',
);
/** Its stalk is at the left, and its tip at the right. */
export const leaf = drawn('M0 50C22 -16 66 -4 100 50C66 104 22 116 0 50Z');

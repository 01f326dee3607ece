import {
  around,
  centerOf,
  diamond,
  ellipse,
  leaf,
  mapPath,
  polygon,
  rectangle,
  reversed,
  rotate,
  translate,
  type Box,
  type Path,
  type Point,
} from '#design/geometry';

/** A leaf that grows from `base`, at `degrees` clockwise from the right. */
const leafAt = ([x, y]: Point, degrees: number, length: number): Path =>
  translate(rotate(leaf({ x: 0, y: -length * 0.24, width: length, height: length * 0.48 }), degrees), x, y);

/** A leafy stem along a curve, which `at` gives from 0 to 1. Its berries come apart, for a second colour. */
function branch(
  at: (t: number) => Point,
  pairs: number,
  leafLength: number,
  stem: number,
): [leaves: Path, berries: Path] {
  const heading = (t: number): number => {
    const [[x0, y0], [x1, y1]] = [at(t - 0.01), at(t + 0.01)];
    return (Math.atan2(y1 - y0, x1 - x0) * 180) / Math.PI;
  };
  const beside = (t: number, distance: number): Point => {
    const [[x, y], angle] = [at(t), ((heading(t) + 90) * Math.PI) / 180];
    return [x + Math.cos(angle) * distance, y + Math.sin(angle) * distance];
  };
  const steps = Array.from({ length: 33 }, (_, step) => step / 32);
  const leaves = [
    ...polygon([
      ...steps.map((t) => beside(t, -stem / 2)),
      ...steps.toReversed().map((t) => beside(t, stem / 2)),
    ]),
    ...leafAt(at(0.995), heading(1), leafLength * 0.85),
  ];
  const berries: Path = [];
  for (let pair = 0; pair < pairs; pair++) {
    const [t, length] = [(pair + 0.55) / pairs, leafLength * (1 - (0.25 * pair) / pairs)];
    const later = t + 0.3 / pairs;
    leaves.push(
      ...leafAt(at(t), heading(t) - 38, length),
      ...leafAt(at(later), heading(later) + 40, length * 0.94),
    );
    if (pair % 2 === 1)
      berries.push(...ellipse(around(beside(t - 0.02 / pairs, -length * 0.5), length * 0.2)));
  }
  return [leaves, berries];
}

const withMirror = (path: Path, axis: number): Path => [
  ...path,
  ...reversed(mapPath(path, (x, y) => [2 * axis - x, y])),
];

/** Two branches that rise from the foot of a circle and leave its top open. */
export function wreath(box: Box, finest: number): Path[] {
  const [cx, cy] = centerOf(box);
  const [rx, ry] = [box.width * 0.425, box.height * 0.425];
  const at = (t: number): Point => {
    const angle = ((3 + t * 146) * Math.PI) / 180;
    return [cx + Math.sin(angle) * rx, cy + Math.cos(angle) * ry];
  };
  return branch(at, 11, rx * 0.235, Math.max(1.4 * finest, rx * 0.016)).map((path) => withMirror(path, cx));
}

/** Two twigs that spread from the middle. */
export function sprigs(box: Box, finest: number): Path[] {
  const [cx] = centerOf(box);
  const length = Math.min(box.height * 0.56, box.width * 0.15);
  const at = (t: number): Point => [
    cx + box.width * 0.03 + t * (box.width * 0.47 - length * 0.85),
    box.y + box.height * (0.56 + 0.22 * t - 0.36 * t * t),
  ];
  const [leaves] = branch(at, 4, length, Math.max(1.4 * finest, length * 0.06));
  return [[...withMirror(leaves, cx), ...diamond([cx, box.y + box.height * 0.56], box.width * 0.04)]];
}

/** A rule with a diamond in its middle. */
export function divider(box: Box, finest: number): Path[] {
  const [cx, cy] = centerOf(box);
  const size = Math.min(box.height, box.width / 6);
  const weight = Math.max(1.4 * finest, size * 0.1);
  const rule = rectangle({ x: box.x, y: cy - weight / 2, width: box.width / 2 - size * 1.2, height: weight });
  return [[...withMirror(rule, cx), ...diamond([cx, cy], size)]];
}

/** A band with a notched tail folded behind each end. */
export function ribbon({ x, y, width, height }: Box, tails: number): Path[] {
  const length = tails * height;
  const [reach, drop, slit] = [length * 0.8, length * 0.3, length * 0.07];
  const band = { x: x + reach, y, width: width - 2 * reach, height: height - drop };
  const [top, foot] = [y + drop, y + height];
  const tail = polygon([
    [x, top],
    [band.x - slit, top],
    [band.x - slit, y + band.height + slit],
    [band.x + length * 0.5, y + band.height + slit],
    [band.x + length * 0.5, foot],
    [x, foot],
    [x + reach * 0.45, (top + foot) / 2],
  ]);
  return [[...rectangle(band), ...withMirror(tail, x + width / 2)]];
}

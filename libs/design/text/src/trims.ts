import {
  around,
  grow,
  parsePath,
  projectPath,
  rectangle,
  star,
  subtract,
  type Box,
  type Path,
} from '#design/geometry';

/** A rule or a star on each side of a line, where the box has room for them. */
export function flanks(kind: 'rules' | 'stars', words: Box, box: Box, letter: number, finest: number): Path {
  const gap = letter * 0.6;
  const room = Math.min(words.x - box.x, box.x + box.width - words.x - words.width) - gap;
  const length = kind === 'stars' ? letter * 0.9 : Math.min(room, letter * 7);
  if (room < letter * 0.9) return [];
  const middle = words.y + words.height / 2;
  return [words.x - gap - length / 2, words.x + words.width + gap + length / 2].flatMap((x) =>
    kind === 'stars'
      ? star(around([x, middle], length))
      : rectangle(around([x, middle], length, Math.max(1.3 * finest, letter * 0.085))),
  );
}

/** A baseball jersey's tail: it leaves the last letter at the right, and widens to a notch at the left. */
const SWASH = parsePath(
  'M100 0C101 22 97 34 86 37C62 43 34 62 5 100L9 66L0 46C30 24 62 21 85 22C94 22 98 14 100 0Z',
);

export const SWASH_DEPTH = 0.72;

/** The tail under a word whose baseline is the top of `under`. Letters that hang down cut through it. */
export function swash(under: Box, letters: Path, letter: number): Path {
  const tail = projectPath(SWASH, { x: 0, y: 0, width: 100, height: 100 }, under);
  const hanging = letters.filter((contour) => contour.some((segment) => (segment.at(-1) ?? 0) > under.y));
  return subtract(tail, grow(hanging, letter * 0.06));
}

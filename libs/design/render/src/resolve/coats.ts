import type { DesignDocument, Paint } from '#design/contracts';
import {
  around,
  boundsOf,
  grow,
  polygon,
  seeded,
  strokeWidthOf,
  subtract,
  type Path,
  type Point,
} from '#design/geometry';
import type { ProcessLimits, Studio } from '#design/layouts';

/** A shape in one paint. `ground` takes away what lies under it. */
export interface Coat {
  paint: Paint;
  path: Path;
}

/** What every layer of a side is resolved with. */
export interface Easel {
  document: DesignDocument;
  studio: Studio;
  limits: ProcessLimits;
}

/** The shape, thickened if its strokes are too fine for the process, but never so far that it clogs. */
export function sturdy(path: Path, size: number, { limits }: Easel): Path {
  const lack = Math.min(1.25 * limits.line_in - strokeWidthOf(path), limits.line_in);
  return lack > 0 && lack < size * 0.15 && path.length > 0 ? grow(path, lack / 2) : path;
}

const SPECKS_PER_SQUARE_INCH = 11;
const MOST_SPECKS = 700;

/** Flakes of bare cloth, as on a shirt that has been washed for years. `grain` is the largest, in inches. */
export function worn(coats: Coat[], grain: number, id: string, { document }: Easel): Coat[] {
  const area = boundsOf(coats.flatMap(({ path }) => path));
  const next = seeded(document.wishes.seed, `wear/${id}`);
  const specks: Path = [];
  const count = Math.min(MOST_SPECKS, area.width * area.height * SPECKS_PER_SQUARE_INCH);
  let center: Point = [0, 0];
  for (let at = 0; at < count; at++) {
    // Ink wears off in patches, so most flakes fall near the one before.
    center =
      at % 3 === 0
        ? [area.x + next(0, area.width), area.y + next(0, area.height)]
        : [center[0] + next(-4, 4) * grain, center[1] + next(-3, 3) * grain];
    const { x, y, width, height } = around(center, grain * (0.3 + next() ** 3), grain * (0.3 + next() ** 3));
    const corners = [0, 1, 2, 3, 4].map((corner): Point => {
      const [angle, reach] = [(corner + next(0, 0.7)) * 0.4 * Math.PI, next(0.35, 0.65)];
      return [x + width * (0.5 + Math.cos(angle) * reach), y + height * (0.5 + Math.sin(angle) * reach)];
    });
    specks.push(...polygon(corners));
  }
  return coats.map((coat) =>
    coat.paint === 'ground' ? coat : { ...coat, path: subtract(coat.path, specks) },
  );
}

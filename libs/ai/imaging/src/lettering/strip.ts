import type { LetteringLine } from '#ai/contracts';
import type { Box, Raster } from '../pixels/raster.js';

type Arc = NonNullable<LetteringLine['arc']>;

/** Tesseract reads best when a line is about this tall. */
const STRIP_HEIGHT = 56;
const MAX_STRIP_WIDTH = 2400;
/** Room around the letters, as a share of their height, so that the strip's border shows the background. */
const PADDING = 0.12;

/** One line of lettering, cut out, straightened and brought to reading size. `scale` maps its box to the raster. */
export function cutStrip(raster: Raster, { box, arc }: LetteringLine, scale: number): Raster {
  const { length, thickness, locate } = arc ? alongArc(box, arc) : alongBox(box);
  const padding = thickness * PADDING;
  const step = Math.max(
    (thickness + 2 * padding) / STRIP_HEIGHT,
    (length + 2 * padding) / MAX_STRIP_WIDTH,
    0.01,
  );
  const width = Math.max(1, Math.round((length + 2 * padding) / step));
  const height = Math.max(1, Math.round((thickness + 2 * padding) / step));
  const data = new Uint8Array(width * height * 4);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const [x, y] = locate((column + 0.5) * step - padding, (row + 0.5) * step - padding);
      sample(raster, x * scale - 0.5, y * scale - 0.5, data, (row * width + column) * 4);
    }
  }
  return { data, width, height };
}

interface Path {
  length: number;
  thickness: number;
  /** From a distance along the line and down from its top, to a point of the picture. */
  locate: (along: number, down: number) => [number, number];
}

function alongBox({ left, top, width, height }: Box): Path {
  return { length: width, thickness: height, locate: (along, down) => [left + along, top + down] };
}

function alongArc(box: Box, { cx, cy, inner, outer }: Arc): Path {
  // The line ends where its outer edge meets the box's sides, or its inner edge the box's bottom.
  const clamp = (value: number): number => Math.max(-1, Math.min(1, value));
  const bySide = Math.asin(clamp(Math.max(cx - box.left, box.left + box.width - cx) / outer));
  const byBottom = Math.acos(clamp((cy - box.top - box.height) / Math.max(inner, 1)));
  const middle = (inner + outer) / 2;
  // A round or short letter at the end reaches neither, so half a letter's room is added.
  const halfAngle = Math.max(bySide, byBottom) + (outer - inner) / 2 / middle;
  return {
    length: 2 * halfAngle * middle,
    thickness: outer - inner,
    locate(along, down) {
      const angle = along / middle - halfAngle;
      return [cx + (outer - down) * Math.sin(angle), cy - (outer - down) * Math.cos(angle)];
    },
  };
}

/** Bilinear, with the edge pixels repeated outside the picture. */
function sample({ data, width, height }: Raster, x: number, y: number, into: Uint8Array, at: number): void {
  const left = Math.max(0, Math.min(width - 1, Math.floor(x)));
  const top = Math.max(0, Math.min(height - 1, Math.floor(y)));
  const across = left + 1 < width ? Math.max(0, x - left) : 0;
  const down = top + 1 < height ? Math.max(0, y - top) : 0;
  for (let channel = 0; channel < 4; channel++) {
    const upper = (top * width + left) * 4 + channel;
    const lower = upper + width * 4;
    into[at + channel] =
      ((data[upper] ?? 0) * (1 - across) + (data[upper + 4] ?? 0) * across) * (1 - down) +
      ((data[lower] ?? 0) * (1 - across) + (data[lower + 4] ?? 0) * across) * down +
      0.5;
  }
}

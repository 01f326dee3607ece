import type { Crop, PictureLayer } from '#design/contracts';
import {
  archway,
  common,
  cover,
  ellipse,
  fitInside,
  heart,
  parsePath,
  projectPath,
  rectangle,
  rounded,
  shield,
  shortSide,
  type Box,
  type Path,
} from '#design/geometry';
import { reduceToInks } from '#design/pictures';
import type { Coat, Easel } from './coats.js';

const WINDOWS: Record<Crop, (box: Box) => Path> = {
  none: rectangle,
  fill: rectangle,
  circle: (box) => ellipse(fitInside(box, { width: 1, height: 1 })),
  oval: ellipse,
  arch: archway,
  rounded: (box) => rounded(box, shortSide(box) * 0.045),
  heart,
  shield,
};

/** Where the whole picture lies, and the window through which it is seen. */
export function placePicture({ box, crop, pixels }: PictureLayer): { box: Box; path: Path } {
  const whole = (crop === 'none' ? fitInside : cover)(box, pixels);
  // Faces are usually in the upper half, so more is cut from the foot of a tall photo.
  const y = crop === 'none' || crop === 'fill' ? whole.y : box.y - (whole.height - box.height) * 0.3;
  return { box: { ...whole, y }, path: WINDOWS[crop](crop === 'none' ? whole : box) };
}

/** A picture as flat shapes in the design's inks. */
export async function resolveInked(
  layer: PictureLayer,
  bytes: Uint8Array,
  inks: string[],
  { document, limits }: Easel,
): Promise<Coat[]> {
  const { box, path: window } = placePicture(layer);
  const finest = (0.85 * limits.line_in * layer.pixels.width) / box.width;
  const shapes = await reduceToInks(bytes, { inks, ground: document.palette.ground, finest });
  return shapes.map(({ ink, d }) => {
    const path = projectPath(parsePath(d), { x: 0, y: 0, ...layer.pixels }, box);
    return { paint: ink, path: layer.crop === 'none' ? path : common(path, window) };
  });
}

import type { LetteringLine } from '#ai/contracts';
import type { DesignDocument } from '#design/contracts';
import { boundsOf } from '#design/geometry';
import { viewOf } from '#design/layouts';
import type { DisplayList } from '#design/render';

/** Where the main side's words stand, in its preview's pixels. */
export function letteringOf({ sides: [side] }: DesignDocument, [list]: DisplayList[]): LetteringLine[] {
  if (!side || !list) return [];
  const view = viewOf(side);
  const pixels = (inches: number): number => Math.round((inches * side.preview.width) / view.width);
  return list.words.map(({ layer: id, path }) => {
    const { x, y, width, height } = boundsOf(path);
    const layer = side.layers.find((each) => each.id === id);
    const box = {
      left: pixels(x - view.x),
      top: pixels(y - view.y),
      width: pixels(width),
      height: pixels(height),
    };
    return { text: layer?.kind === 'text' ? layer.text.replaceAll('\n', ' ') : '', box };
  });
}

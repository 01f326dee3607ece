import type { DesignDocument } from '#design/contracts';
import type { DisplayList } from '#design/render';
import type { Warning } from '#engine/contracts';
import { pictureLayers } from './pictures.js';

const LEAST_DPI = 150;

/** For each picture that has too few pixels for its size in print. */
export function lowResolution(document: DesignDocument, sides: DisplayList[]): Warning[] {
  return pictureLayers(document)
    .filter(({ dpi }) => dpi < LEAST_DPI)
    .map(({ id, dpi, source, box }) => {
      const isTraced = sides.some(({ marks }) =>
        marks.some(({ layer, kind }) => layer === id && kind === 'fill'),
      );
      const sharp = ((box.width * dpi) / LEAST_DPI).toFixed(1);
      const remedy =
        source === 'upload'
          ? `Send a larger file, or print it at most ${sharp} inches wide.`
          : `It stays sharp up to ${sharp} inches wide.`;
      return {
        code: 'low_resolution',
        detail: `At this size ${source === 'upload' ? 'your' : 'the'} picture has ${dpi} dpi, and under ${LEAST_DPI} ${isTraced ? 'its finer detail is lost' : 'it prints soft'}. ${remedy}`,
      };
    });
}

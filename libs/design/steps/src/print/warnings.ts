import type { DesignDocument } from '#design/contracts';
import { holds } from '#design/geometry';
import { areaOfSheet, PRINT_DPI } from '#design/layouts';
import type { Warning } from '#engine/contracts';
import { pictureLayers } from '../present/pictures.js';

export const MARGINS: Warning = {
  code: 'print_margins',
  detail: "The picture's shape is not the print area's, so it is centred between margins.",
};

/** How the print files differ from what their previews let one expect. */
export const printWarnings = (document: DesignDocument): Warning[] => [
  ...enlarged(document),
  ...margins(document),
];

/** A print file says 300 dpi whatever a provider's picture had, so the difference is told. */
function enlarged(document: DesignDocument): Warning[] {
  if (document.inks) return [];
  return pictureLayers(document)
    .filter(({ dpi, source }) => source === 'provider' && dpi < PRINT_DPI * 0.99)
    .map(({ pixels, dpi }) => ({
      code: 'upscaled',
      detail: `The picture was enlarged from ${pixels.width}×${pixels.height}, so it has the detail of ${dpi} dpi, not ${PRINT_DPI}.`,
    }));
}

/** A picture that fills its preview may still not fill the print area. */
function margins({ sides }: DesignDocument): Warning[] {
  const hasMargins = sides.some((side) => {
    const [only, ...others] = side.layers;
    if (only?.kind !== 'picture' || only.source !== 'provider' || others.length > 0) return false;
    return only.crop === 'fill' && !holds(only.box, areaOfSheet(side), 0.01);
  });
  return hasMargins ? [MARGINS] : [];
}

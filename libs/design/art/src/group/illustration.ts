import type { Adjustments, Cast } from '#design/contracts';
import type { Catalog } from '../catalog/catalog.js';
import { dye, repaint } from '../color/recolor.js';
import { adjust, isGrey, toneOf, withLightness } from '../color/tones.js';
import type { Placed } from '../draw/arrange.js';
import { inPlace } from '../draw/figures.js';
import { fill, stroke } from '../draw/svg.js';
import { movePath } from '../outline/paths.js';
import { groupOf } from './group.js';

export interface Illustration {
  width: number;
  height: number;
  markup: string;
  /** The whole silhouette, as absolute path data for the nonzero rule. */
  body: string;
}

/** A stencil in colour lies on a tint of itself, which fills its knocked-out details. */
function twoTone({ art, figure }: Placed): string {
  const color = figure.color ?? art.main;
  const tint = withLightness(color, toneOf(color).l > 0.85 ? 0.45 : 0.95, 0.03);
  return fill(art.outline, tint) + fill(art.line?.strokes ?? art.outline, color);
}

/** A white dove, or a flag's white field, would vanish on pale cloth. */
function keyline({ art, figure }: Placed): string {
  const color = figure.color ?? art.main;
  const isPale = (isGrey(color) && toneOf(color).l > 0.84) || figure.art.endsWith(' flag');
  return isPale && !art.mono ? `<g stroke-linejoin="round">${stroke(art.outline, '#8b929c', 0.9)}</g>` : '';
}

export function illustrationOf(
  cast: Cast,
  catalog: Catalog,
  { idPrefix, adjustments }: { idPrefix: string; adjustments: Adjustments },
): Illustration {
  const { members, ...size } = groupOf(
    cast,
    ({ art, color }) => catalog.drawing(art, color !== undefined),
    false,
  );
  const painted = members.map((placed, i) => {
    const { art, figure } = placed;
    const dyed = figure.color && !art.mono ? dye(art.main, figure.color) : undefined;
    const body = repaint(art.mono ? twoTone(placed) : art.body, `${idPrefix}${i}-`, (color) =>
      adjust(dyed?.(color) ?? color, adjustments.saturation, adjustments.brightness),
    );
    return inPlace(placed, () => body + (catalog.hasFile(figure.art) ? '' : keyline(placed)));
  });
  return {
    ...size,
    markup: `<g stroke-linejoin="miter" stroke-linecap="butt">${painted.join('')}</g>`,
    body: members.map(({ art, box }) => movePath(art.outline, art.box, box)).join(''),
  };
}

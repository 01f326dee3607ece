import { dye, limitTo, repaint, type ColorMap } from '../color/recolor.js';
import { adjust, isGrey, readableOn } from '../color/tones.js';
import type { Placed } from './arrange.js';
import type { Canvas } from './canvas.js';
import { fill, rim } from './svg.js';

/** Puts markup that is written in a drawing's units in its place. `unit` is one canvas unit in those. */
export function inPlace({ art, line, box, mirrored }: Placed, content: (unit: number) => string): string {
  const from = (line ?? art).box;
  const k = box.w / from.w;
  // Small figures get thinner outlines, though not in proportion.
  const unit = Math.min(1, Math.max(box.w, box.h) / 560) ** 0.6 / k;
  const [across, x] = mirrored ? [-k, box.x + box.w + from.x * k] : [k, box.x - from.x * k];
  const matrix = [across, 0, 0, k, x, box.y - from.y * k].map((value) => value.toFixed(3));
  return `<g transform="matrix(${matrix.join(' ')})">${content(unit)}</g>`;
}

/** A figure's silhouette, grown by `width`. */
export function silhouette(placed: Placed, color: string, width: number): string {
  return inPlace(placed, (unit) => rim((placed.line ?? placed.art).outline, color, width * unit));
}

/** A figure in colour. A colour of its own beats the style's `treatment`. */
export function colored({ scene, inks, id }: Canvas, placed: Placed, treatment?: ColorMap): string {
  const { art, figure } = placed;
  const own = figure.color ?? (art.mono && !art.tinted ? readableOn(inks.paper, inks.land, 3) : undefined);
  const monochrome = scene.palette.length > 1 && scene.palette.every(isGrey);
  const base = own ? dye(art.main, own) : monochrome ? limitTo([], inks.ink, inks.paper) : treatment;
  const { saturation, brightness } = scene.adjustments;
  const body = repaint(art.body, id(), (color) => adjust(base?.(color) ?? color, saturation, brightness));
  const backing = art.mono ? fill(art.outline, inks.paper) : '';
  return inPlace(
    { ...placed, line: null },
    () => `${backing}<g stroke-linejoin="miter" stroke-linecap="butt">${body}</g>`,
  );
}

/** A figure's strokes, grown by `width`. A drawing with no line-art form keeps its colours. */
export function outlined(canvas: Canvas, placed: Placed, color: string, width = 0): string {
  const { line } = placed;
  if (!line) return silhouette(placed, color, 8) + colored(canvas, placed);
  return inPlace(placed, (unit) => rim(line.strokes, color, width * unit));
}

import { fill, rim, shift } from '../draw/svg.js';
import type { SetLine } from './set-text.js';

export interface TextPaint {
  color: string;
  /** Hugs the letters. It contrasts with them, so one of the two shows on any ground. */
  outline?: string;
  /** A block shadow, down and to the right. */
  shadow?: string;
  /** Runs round the outline and the shadow. */
  halo?: string;
  /** The outline's width in ems. */
  weight?: number;
}

/** Paints all lines layer by layer, so that no line's outline covers its neighbour's letters. */
export function paintText(lines: SetLine[], paintOf: (index: number) => TextPaint): string {
  const layers = lines.map(({ d, size }, index) => {
    const { color, outline, shadow, halo, weight = 0.05 } = paintOf(index);
    const edge = outline ? size * weight : 0;
    const drops = shadow ? [0.025, 0.05, 0.075].map((depth) => depth * size) : [];
    const extruded = (ink: string, width: number, depths: number[]): string =>
      depths.map((depth) => shift(depth * 0.7, depth, rim(d, ink, width))).join('');
    return [
      halo ? extruded(halo, edge + size * 0.045, [0, ...drops.slice(-1)]) : '',
      shadow ? extruded(shadow, edge, drops) : '',
      outline ? rim(d, outline, edge) : '',
      fill(d, color),
    ];
  });
  return [0, 1, 2, 3].flatMap((depth) => layers.map((layer) => layer[depth])).join('');
}

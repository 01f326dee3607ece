import type { Paint, ShapeLayer, ShapeName } from '#design/contracts';
import type { Box } from '#design/geometry';
import { colorOf } from '../colors.js';
import type { ShapeSlot } from '../files/layout-file.js';
import type { Piece, Setup } from './piece.js';

export function shapeLayer(
  shape: ShapeName,
  box: Box,
  paints: Paint[],
  { palette, isWorn }: Pick<Setup, 'palette' | 'isWorn'>,
): ShapeLayer {
  const color = colorOf(paints[0] ?? 'primary', palette);
  return { id: shape, kind: 'shape', shape, box, paints, color, ...(isWorn && { worn: true }) };
}

export function shapePiece(
  {
    shape,
    width,
    height,
    colors,
    gap,
  }: Pick<ShapeSlot, 'shape' | 'width' | 'height' | 'gap'> & { colors: Paint[] },
  setup: Setup,
): Piece {
  const layer = shapeLayer(shape, { x: -width / 2, y: 0, width, height }, colors, setup);
  return { layers: [layer], width, height, gap, letters: [] };
}

import sharp from 'sharp';
import { quantize } from '../color/quantize.js';
import type { Box } from '../draw/geometry.js';
import { fill, svgDocument } from '../draw/svg.js';

/** The side of one pixel of pixel art, in canvas units. */
export const CELL = 12.5;

/** Renders markup on a coarse grid, and returns the cells as squares that stay sharp at any size. */
export async function pixelate(markup: string, area: Box): Promise<string> {
  // Styles line their tiles up with the grid, which starts at the origin.
  const [left, top] = [Math.floor(area.x / CELL), Math.floor(area.y / CELL)];
  const [width, height] = [Math.ceil(area.w / CELL) + 1, Math.ceil(area.h / CELL) + 1];
  const grid = svgDocument(
    { width, height },
    { x: left * CELL, y: top * CELL, w: width * CELL, h: height * CELL },
    `<g shape-rendering="crispEdges">${markup}</g>`,
  );
  const cells = await sharp(Buffer.from(grid)).ensureAlpha().raw().toBuffer();
  await quantize(cells, 28);

  const runs = new Map<number, string>();
  for (let y = 0; y < height; y++) {
    const colorAt = (x: number): number => (x < width ? cells.readUInt32BE((y * width + x) * 4) : -1);
    for (let x = 0, start = 0; x < width; x++) {
      const color = colorAt(x);
      if (color === colorAt(x + 1)) continue;
      if (color !== 0) runs.set(color, `${runs.get(color) ?? ''}M${start} ${y}H${x + 1}v1H${start}z`);
      start = x + 1;
    }
  }
  const paths = [...runs].map(([color, d]) => fill(d, `#${(color >>> 8).toString(16).padStart(6, '0')}`));
  return `<g transform="scale(${CELL}) translate(${left} ${top})" shape-rendering="crispEdges">${paths.join('')}</g>`;
}

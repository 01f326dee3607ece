import sharp from 'sharp';
import type { Box } from '../draw/geometry.js';
import { svg, svgDocument } from '../draw/svg.js';

const PIXELS = 400_000;

/** Renders markup small, and returns it as an embedded picture that covers the area. */
export async function soften(markup: string, area: Box): Promise<string> {
  const scale = Math.sqrt(PIXELS / (area.w * area.h));
  const size = { width: Math.round(area.w * scale), height: Math.round(area.h * scale) };
  const png = await sharp(Buffer.from(svgDocument(size, area, markup)))
    .png({ compressionLevel: 1 })
    .toBuffer();
  return svg`<image x="${area.x}" y="${area.y}" width="${area.w}" height="${area.h}" preserveAspectRatio="none" href="data:image/png;base64,${png.toString('base64')}"/>`;
}

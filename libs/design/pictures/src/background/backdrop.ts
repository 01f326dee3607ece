import { measureTransparency, type Raster } from '#ai/imaging';
import { gapTo, type Rgb } from '../colors/rgb.js';

const SAME_COLOR = 24;

/** The indexes of a picture's outermost pixels. */
export function borderOf({ width, height }: Raster): number[] {
  const border: number[] = [];
  for (let x = 0; x < width; x++) border.push(x, (height - 1) * width + x);
  for (let y = 1; y < height - 1; y++) border.push(y * width, y * width + width - 1);
  return border;
}

export function hasClearSurround(raster: Raster): boolean {
  const { clear, solidBorder } = measureTransparency(raster);
  return clear > 0.01 && solidBorder < 0.9;
}

/** The plain colour that surrounds the artwork, or null when there is none. */
export function backdropOf(raster: Raster): Rgb | null {
  if (hasClearSurround(raster)) return null;
  const { data, width, height } = raster;
  const border = borderOf(raster);
  // The median, so that artwork which touches the edge does not tint it.
  const median = (channel: number): number =>
    Uint8Array.from(border, (pixel) => data[pixel * 4 + channel] ?? 0).sort()[border.length >> 1] ?? 0;
  const color: Rgb = [median(0), median(1), median(2)];
  const shareAmong = (pixels: number[]): number =>
    pixels.filter((pixel) => gapTo(data, pixel, color) <= SAME_COLOR).length / pixels.length;
  // A tightly cropped logo covers much of the border, but seldom the corners.
  const corners = [0, width - 1, (height - 1) * width, height * width - 1];
  return shareAmong(border) >= (shareAmong(corners) >= 0.75 && Math.min(...color) > 230 ? 0.5 : 0.7)
    ? color
    : null;
}

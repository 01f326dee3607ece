import type { Rgba } from './convert.js';

export type Rgb = [number, number, number];

/** The indexes of a picture's outermost pixels. */
export function borderOf({ width, height }: Rgba): number[] {
  const border: number[] = [];
  for (let x = 0; x < width; x += 1) border.push(x, (height - 1) * width + x);
  for (let y = 1; y < height - 1; y += 1) border.push(y * width, y * width + width - 1);
  return border;
}

/** The median, so that artwork which touches the edge does not tint it. */
export function borderColorOf(image: Rgba): Rgb {
  const border = borderOf(image);
  const median = (channel: number): number =>
    Uint8Array.from(border, (pixel) => image.data[pixel * 4 + channel] ?? 0).sort()[border.length >> 1] ?? 0;
  return [median(0), median(1), median(2)];
}

import sharp from 'sharp';

export interface Encoding {
  format: 'png' | 'jpeg' | 'webp';
  /** From 0 to 100. PNG loses nothing, whatever it is. */
  quality: number;
  /** False lays the picture on white. */
  keepsAlpha: boolean;
}

export function encodePicture(
  bytes: Uint8Array,
  { format, quality, keepsAlpha }: Encoding,
): Promise<Uint8Array> {
  return sharp(bytes)
    .flatten(!keepsAlpha && { background: 'white' })
    .toFormat(format, format === 'png' ? {} : { quality: Math.max(1, quality) })
    .toBuffer();
}

import sharp from 'sharp';

/** 8-bit RGBA pixels, row by row, alpha not premultiplied. */
export interface Raster {
  data: Uint8Array;
  width: number;
  height: number;
}

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A picture's pixels at a bounded size, with the size that the file has. */
export interface Picture extends Raster {
  original: { width: number; height: number };
}

export async function decodePicture(bytes: Uint8Array, maxEdge: number): Promise<Picture> {
  const image = sharp(bytes, { failOn: 'error' });
  const { width, height } = await image.metadata();
  const { data, info } = await image
    .resize(maxEdge, maxEdge, { fit: 'inside', withoutEnlargement: true })
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height, original: { width, height } };
}

/** RGB pixels on white, stretched to a square, as image classifiers take them. */
export function squareRgb(bytes: Uint8Array, edge: number): Promise<Uint8Array> {
  return sharp(bytes)
    .resize(edge, edge, { fit: 'fill' })
    .flatten({ background: 'white' })
    .toColourspace('srgb')
    .raw()
    .toBuffer();
}

/** The step between rows and between columns that visits about `samples` pixels. */
export function strideFor({ width, height }: Raster, samples: number): number {
  return Math.max(1, Math.round(Math.sqrt((width * height) / samples)));
}

import sharp from 'sharp';
import type { Size } from '#ai/contracts';

const MAX_PROVIDER_PIXELS = 40_000_000;
/** Keeps a reference under the 10 MB that providers take inline. */
const MAX_REFERENCE_EDGE = 1344;

/** A provider's file as a plain PNG, without the settings that some embed. Null when it is not a whole picture. */
export async function decodedPng(file: Uint8Array): Promise<(Size & { bytes: Buffer }) | null> {
  try {
    const image = sharp(file, { limitInputPixels: MAX_PROVIDER_PIXELS }).rotate().toColourspace('srgb');
    const { data, info } = await image.png().toBuffer({ resolveWithObject: true });
    return { bytes: data, width: info.width, height: info.height };
  } catch {
    return null;
  }
}

/** Models that know no transparency would see black where a picture is clear. */
export function asReference(image: Uint8Array, keepsAlpha: boolean): Promise<Buffer> {
  return sharp(image)
    .resize(MAX_REFERENCE_EDGE, MAX_REFERENCE_EDGE, { fit: 'inside', withoutEnlargement: true })
    .flatten(keepsAlpha ? false : { background: 'white' })
    .png()
    .toBuffer();
}

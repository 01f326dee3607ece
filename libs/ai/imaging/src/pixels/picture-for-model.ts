import sharp from 'sharp';

/** As much as hosted models look at; more would only cost tokens. */
const EDGE = 1024;

/** A picture as a model is shown it. Clear parts become grey, on which both white and black artwork shows. */
export async function pictureForModel(bytes: Uint8Array): Promise<{ bytes: Uint8Array; mediaType: string }> {
  const jpeg = await sharp(bytes)
    .resize(EDGE, EDGE, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: '#c8c8c8' })
    .jpeg({ quality: 88 })
    .toBuffer();
  return { bytes: jpeg, mediaType: 'image/jpeg' };
}

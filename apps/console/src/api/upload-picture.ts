import type { ArtifactView } from '#engine/contracts';
import { client } from './session.js';

export const MAX_MEGABYTES = 25;
export const PICTURE_TYPES = 'image/*,.heic';

export async function uploadPicture(file: File): Promise<ArtifactView> {
  if (file.size > MAX_MEGABYTES * 2 ** 20)
    throw new Error(`${file.name} is larger than ${MAX_MEGABYTES} MB. Choose a smaller picture.`);
  const artifact = await client.upload(file, file.name);
  if (!artifact.media_type.startsWith('image/')) throw new Error(`${file.name} is not a picture.`);
  return { ...artifact, name: file.name };
}

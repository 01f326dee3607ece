import type { Generation } from '#design/contracts';
import { previewPng, unpackGeometry, type ReadPicture } from '#design/render';

/** The main side's preview, clear where it showed the cloth. Undefined for a result that kept no geometry. */
export async function withoutCloth(
  { geometry }: Generation,
  read: ReadPicture,
): Promise<Uint8Array | undefined> {
  const [side] = geometry ? await unpackGeometry(await read(geometry.id)) : [];
  return side && (await previewPng({ ...side, cloth: null }, read)).bytes;
}

// A file of any size is a list of ordinary artifacts, so erasing, exporting and buckets need know nothing of it.
import { z } from 'zod';
import type { ArtifactRef } from '#engine/contracts';
import type { ArtifactContent, StoredArtifact } from './store.js';

/** No upload is ever given this type. */
export const PARTS_TYPE = 'application/vnd.cairn.parts+json';
const PART_BYTES = 4 * 1024 * 1024;

/** Every part but the last has `part_bytes`. */
const partList = z.object({
  media_type: z.string(),
  size: z.int(),
  part_bytes: z.int(),
  parts: z.array(z.string()),
});

/** Stores a stream as one artifact, holding two parts of it in memory at a time. */
export async function saveInParts(
  description: Omit<ArtifactRef, 'id'>,
  chunks: AsyncIterable<Uint8Array>,
  save: (content: ArtifactContent) => Promise<ArtifactRef>,
  partBytes = PART_BYTES,
): Promise<ArtifactRef> {
  const parts: string[] = [];
  let saving: Promise<unknown> | undefined;
  // One part is stored while the next is filled.
  const savePart = async (bytes: Uint8Array): Promise<void> => {
    await saving;
    const part = { name: 'part', role: 'part', media_type: 'application/octet-stream', bytes };
    saving = save(part).then(({ id }) => parts.push(id));
    // Its failure is thrown where it is awaited.
    saving.catch(() => undefined);
  };
  let [part, filled] = [Buffer.allocUnsafe(partBytes), 0];
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length;) {
      if (filled === partBytes) {
        await savePart(part);
        [part, filled] = [Buffer.allocUnsafe(partBytes), 0];
      }
      const piece = chunk.subarray(at, at + partBytes - filled);
      part.set(piece, filled);
      [at, filled] = [at + piece.length, filled + piece.length];
    }
  }
  await saving;
  if (parts.length === 0) return save({ ...description, bytes: part.subarray(0, filled) });

  const size = parts.length * partBytes + filled;
  await savePart(part.subarray(0, filled));
  await saving;
  const list = { media_type: description.media_type, size, part_bytes: partBytes, parts };
  const { id } = await save({
    ...description,
    media_type: PARTS_TYPE,
    bytes: Buffer.from(JSON.stringify(list)),
  });
  return { id, ...description };
}

/** The file that a list of parts stands for. */
export function joinParts(
  id: string,
  { bytes, ...description }: ArtifactContent,
  open: (part: string) => Promise<StoredArtifact>,
): StoredArtifact {
  const {
    media_type,
    size,
    part_bytes: partBytes,
    parts,
  } = partList.parse(JSON.parse(Buffer.from(bytes).toString()));
  let last: { index: number; part: StoredArtifact } | undefined;
  const slice = async (start: number, length: number): Promise<Uint8Array> => {
    const pieces: Uint8Array[] = [];
    for (let at = start; at < start + length;) {
      const from = at % partBytes;
      const count = Math.min(partBytes - from, start + length - at);
      const index = Math.floor(at / partBytes);
      if (last?.index !== index) last = { index, part: await open(parts[index] ?? '') };
      pieces.push(await last.part.slice(from, count));
      at += count;
    }
    return pieces.length === 1 && pieces[0] ? pieces[0] : Buffer.concat(pieces);
  };
  return { id, ...description, media_type, size, slice };
}

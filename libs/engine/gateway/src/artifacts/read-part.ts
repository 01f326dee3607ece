import type { MultipartFile } from '@fastify/multipart';
import { CairnError } from '#engine/contracts';

/** A form's file, whole. The parser throws only when the limit falls inside a chunk, so its mark is checked too. */
export async function readPart(part: MultipartFile): Promise<Buffer> {
  const bytes = await part.toBuffer().catch((error: unknown) => {
    if (!part.file.truncated) throw error;
  });
  if (!bytes || part.file.truncated)
    throw new CairnError('upload_too_large', 'The file is larger than 25 MB.');
  return bytes;
}

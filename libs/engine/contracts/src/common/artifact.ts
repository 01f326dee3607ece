import { z } from 'zod';

export const artifactId = z.string().regex(/^[0-9a-f]{32}$/, 'Expected an artifact id (32 hex digits)');

/** What events hold in place of bytes. The link is made when it is read. */
export const artifactRef = z.object({
  id: artifactId,
  name: z.string(),
  /** What the file is for: `preview`, `vector`, `print`, `reference` … */
  role: z.string(),
  media_type: z.string(),
  width: z.int().optional(),
  height: z.int().optional(),
});
export type ArtifactRef = z.infer<typeof artifactRef>;

import { createHash } from 'node:crypto';
import { CairnError, cleanText, type ArtifactRef } from '#contracts';
import type { Database, Sql } from '../database/database.js';

export interface ArtifactContent extends Omit<ArtifactRef, 'id'> {
  bytes: Uint8Array;
}

interface ArtifactRow {
  name: string;
  media_type: string;
  width: number | null;
  height: number | null;
  bytes: Uint8Array;
}

const MAX_ARTIFACT_BYTES = 128 * 1024 * 1024;

export const artifactNotFound = (id: string): CairnError =>
  new CairnError('artifact_not_found', `There is no artifact ${id}. Upload the file with POST /artifacts.`);

/** Immutable bytes, keyed by owner and content, so the same file is stored once. */
export class ArtifactStore {
  constructor(private readonly database: Database) {}

  /** Without a conversation it is an upload, which a later request may refer to. */
  async save(owner: string, conversationId: string | null, content: ArtifactContent): Promise<ArtifactRef> {
    const { bytes, ...description } = content;
    const { name, media_type: mediaType, width, height } = description;
    if (bytes.length > MAX_ARTIFACT_BYTES) {
      throw new CairnError(
        'artifact_too_large',
        `${name} is ${bytes.length} bytes; the limit is ${MAX_ARTIFACT_BYTES}.`,
      );
    }
    const id = createHash('sha256')
      .update(`${owner}\0${mediaType}\0`)
      .update(bytes)
      .digest('hex')
      .slice(0, 32);
    await this.database.transaction(async (sql) => {
      // The update locks a row that is there, so that an erase elsewhere cannot take it meanwhile.
      await sql.query(
        `INSERT INTO artifacts (id, owner, name, media_type, width, height, bytes) VALUES ($1, $2, $3, $4, $5, $6, $7)
         ON CONFLICT (id) DO UPDATE SET name = artifacts.name`,
        [id, owner, cleanText(name), mediaType, width ?? null, height ?? null, bytes],
      );
      if (conversationId === null) return;
      // Locked last, so that appends do not wait while the bytes are written.
      const live = await sql.query<unknown[]>(
        'SELECT id FROM conversations WHERE id = $1 AND NOT erased FOR SHARE',
        [conversationId],
      );
      if (live.length === 0)
        throw new CairnError('conversation_not_found', 'The conversation has been erased.');
      await referToArtifacts(sql, owner, conversationId, [id]);
    });
    return { id, ...description };
  }

  /** An operator, who passes no owner, may read any. */
  async read(owner: string | undefined, id: string): Promise<ArtifactContent> {
    const [row] = await this.database.sql.query<ArtifactRow[]>(
      'SELECT name, media_type, width, height, bytes FROM artifacts WHERE id = $1 AND owner = coalesce($2, owner)',
      [cleanText(id), owner ?? null],
    );
    if (!row) throw artifactNotFound(id);
    return { ...row, role: 'stored', width: row.width ?? undefined, height: row.height ?? undefined };
  }

  async mediaTypeOf(owner: string, id: string): Promise<string> {
    const [row] = await this.database.sql.query<Pick<ArtifactRow, 'media_type'>[]>(
      'SELECT media_type FROM artifacts WHERE id = $1 AND owner = $2',
      [cleanText(id), owner],
    );
    if (!row) throw artifactNotFound(id);
    return row.media_type;
  }
}

export async function referToArtifacts(
  sql: Sql,
  owner: string,
  conversationId: string,
  ids: readonly string[],
): Promise<void> {
  for (const id of ids) {
    const found = await sql.query<unknown[]>(
      `WITH own AS (SELECT id FROM artifacts WHERE id = $2 AND owner = $3 FOR KEY SHARE),
            linked AS (INSERT INTO artifact_refs SELECT $1, id FROM own ON CONFLICT DO NOTHING)
       SELECT id FROM own`,
      [conversationId, id, owner],
    );
    if (found.length === 0) throw artifactNotFound(id);
  }
}

/** An artifact goes with its last reference. */
export async function dropReferences(sql: Sql, conversationId: string): Promise<void> {
  const locked = await sql.query<{ id: string }[]>(
    `SELECT id FROM artifacts WHERE id IN (SELECT artifact_id FROM artifact_refs WHERE conversation_id = $1)
     ORDER BY id FOR UPDATE`,
    [conversationId],
  );
  await sql.query('DELETE FROM artifact_refs WHERE conversation_id = $1', [conversationId]);
  await sql.query(
    'DELETE FROM artifacts WHERE id = ANY($1::text[]) AND NOT EXISTS (SELECT FROM artifact_refs WHERE artifact_id = id)',
    [locked.map(({ id }) => id)],
  );
}

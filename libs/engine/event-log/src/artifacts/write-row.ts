import { CairnError, cleanText, type ArtifactRef } from '#engine/contracts';
import { queryPrepared, sqlState, type Sql } from '../database/database.js';
import { tookTooLong } from './objects.js';

export interface NewRow extends ArtifactRef {
  owner: string;
  /** Null for an upload. */
  conversationId: string | null;
  bytes: Uint8Array;
}

const NOT_NULL_VIOLATION = '23502';

// The update locks a row that is there, so that an erase elsewhere cannot take it meanwhile, and gives a repeated
// upload its whole time to be used. The conversation is locked last, so that appends do not wait while the bytes
// are written. An erased one gives a null, which fails the whole statement.
const WRITE_ROW = `
  WITH written AS (
    INSERT INTO artifacts (id, owner, name, media_type, width, height, bytes, object_key, size, uploaded)
    SELECT $1, $2, $3, $4, $5, $6, $7, $8::text, $9, $10::uuid IS NULL
    WHERE $8 IS NULL OR EXISTS (SELECT FROM loose_objects WHERE key = $8 AND due_at > now() FOR UPDATE)
    ON CONFLICT (id) DO UPDATE
      SET created_at = now(), size = excluded.size, uploaded = artifacts.uploaded OR excluded.uploaded
    RETURNING id, object_key
  ), taken AS (
    DELETE FROM loose_objects WHERE key = $8 AND key = (SELECT object_key FROM written)
  ), linked AS (
    INSERT INTO artifact_refs
    SELECT (SELECT id FROM conversations WHERE id = $10 AND NOT erased FOR SHARE), id FROM written WHERE $10 IS NOT NULL
    ON CONFLICT DO NOTHING
  )
  SELECT object_key FROM written`;

/**
 * Writes an artifact's row and its conversation's reference in one statement. With a `key` the bytes are on a shelf,
 * and the result says whether the row took that copy, since it may have an earlier one.
 */
export async function writeRow(sql: Sql, row: NewRow, key: string | null): Promise<boolean> {
  const { id, owner, media_type: mediaType, width = null, height = null, bytes, conversationId } = row;
  const name = cleanText(row.download_name ?? row.name);
  const content = [key === null ? bytes : null, key, bytes.length];
  const values = [id, owner, name, mediaType, width, height, ...content, conversationId];
  const [written] = await queryPrepared<{ object_key: string | null }>(
    sql,
    'write_artifact',
    WRITE_ROW,
    values,
  ).catch((error: unknown) => {
    if (sqlState(error) !== NOT_NULL_VIOLATION) throw error;
    throw new CairnError('conversation_not_found', 'The conversation has been erased.');
  });
  if (!written) throw tookTooLong();
  return written.object_key === key;
}

import { createHash } from 'node:crypto';
import { CairnError, cleanText, type ArtifactRef } from '#engine/contracts';
import { queryPrepared, type Database, type Sql } from '../database/database.js';
import { nameFullDisk } from '../database/disk.js';
import { noteDeletion } from '../database/reclaim.js';
import { take, type ObjectStore } from './objects.js';
import { joinParts, PARTS_TYPE } from './parts.js';
import { enforceQuota } from './quota.js';
import { artifactNotFound, deleteUnreferred } from './references.js';
import { writeRow } from './write-row.js';

export interface ArtifactContent extends Omit<ArtifactRef, 'id'> {
  bytes: Uint8Array;
}

/** An artifact whose bytes are fetched when they are wanted. It holds none of them, and no connection. */
export interface StoredArtifact extends ArtifactRef {
  size: number;
  /** Exactly these bytes, or an error: the artifact may be erased between two slices. */
  slice(start: number, length: number): Promise<Uint8Array>;
}

interface ArtifactRow {
  name: string;
  media_type: string;
  width: number | null;
  height: number | null;
  size: number | null;
  object_key: string | null;
}

/** More than this is never moved at once on the pool that everything else uses. */
export const SLICE_BYTES = 512 * 1024;
const MAX_ARTIFACT_BYTES = 128 * 1024 * 1024;
/** What a step saves may be paid for, so it outwaits a short outage of the bucket. */
const STEP_PATIENCE_MS = 300_000;

/** Immutable bytes, keyed by owner and content, so the same file is stored once: in its row, or as an object. */
export class ArtifactStore {
  constructor(
    private readonly database: Database,
    private readonly objects: ObjectStore,
  ) {}

  /** Without a conversation it is an upload, which a later request may refer to, and which a quota may refuse. */
  async save(
    owner: string,
    conversationId: string | null,
    content: ArtifactContent,
    quotaBytes?: number,
  ): Promise<ArtifactRef> {
    const { database, objects } = this;
    const { bytes, ...description } = content;
    const { name, media_type: mediaType } = description;
    const size = bytes.length;
    if (size > MAX_ARTIFACT_BYTES)
      throw new CairnError(
        'artifact_too_large',
        `${name} is ${size} bytes; the limit is ${MAX_ARTIFACT_BYTES}.`,
      );
    const id = createHash('sha256')
      .update(`${owner}\0${mediaType}\0`)
      .update(bytes)
      .digest('hex')
      .slice(0, 32);

    const row = { ...content, id, owner, conversationId };
    const write = (key: string | null, pool = database.sql): Promise<boolean> =>
      quotaBytes === undefined
        ? writeRow(pool, row, key)
        : database.transaction(async (sql) => {
            await enforceQuota(sql, owner, { id, size }, quotaBytes);
            return writeRow(sql, row, key);
          }, pool);

    const shelf = objects.preferred;
    const patienceMs = conversationId === null ? undefined : STEP_PATIENCE_MS;
    database.requireRoom(shelf === objects.folder ? size : 0);
    const saved = shelf
      ? objects.put(shelf, { id, bytes, patienceMs }, write)
      : this.moving(size, (pool) => write(null, pool));
    await saved.catch(nameFullDisk);
    return { id, ...description };
  }

  /** The whole of it, for a step. An operator, who passes no owner, may read any. */
  async read(owner: string | undefined, id: string): Promise<ArtifactContent> {
    const row = await this.rowOf(owner, id);
    if (row.media_type !== PARTS_TYPE) return this.contentOf(id, row);
    throw new CairnError('artifact_too_large', `${row.name} is too large to be read whole. Download it.`);
  }

  private async contentOf(
    id: string,
    { object_key: key, size, ...row }: ArtifactRow,
  ): Promise<ArtifactContent> {
    if (key !== null) return { ...described(row), bytes: await this.objects.shelfOf(key).get(key) };
    const bytes = Buffer.allocUnsafe(size ?? 0);
    for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
      const length = Math.min(SLICE_BYTES, bytes.length - start);
      bytes.set(await this.sliceOf(id, bytes.length, null, start, length), start);
    }
    return { ...described(row), bytes };
  }

  /** For a download. An operator, who passes no owner, may open any. */
  async open(owner: string | undefined, id: string): Promise<StoredArtifact> {
    const stored = await this.rowOf(owner, id);
    if (stored.media_type === PARTS_TYPE)
      return joinParts(id, await this.contentOf(id, stored), (part) => this.open(owner, part));
    const { object_key: key, ...row } = stored;
    const size = row.size ?? (await this.objects.sizeOf(key ?? ''));
    return {
      id,
      ...described(row),
      size,
      slice: (start, length) => this.sliceOf(id, size, key, start, length),
    };
  }

  async mediaTypeOf(owner: string, id: string): Promise<string> {
    return (await this.rowOf(owner, id)).media_type;
  }

  /** Deletes the row of an artifact that no conversation refers to. */
  async delete(owner: string, id: string): Promise<void> {
    await this.database.transaction(async (sql) => {
      const locked = await sql.query<{ id: string }[]>(
        'SELECT id FROM artifacts WHERE id = $1 AND owner = $2 FOR UPDATE',
        [cleanText(id), owner],
      );
      if (locked.length === 0) throw artifactNotFound(id);
      if ((await deleteUnreferred(sql, locked)) > 0) return noteDeletion(sql);
      const users = await sql.query<{ conversation_id: string }[]>(
        'SELECT conversation_id FROM artifact_refs WHERE artifact_id = $1 ORDER BY 1 LIMIT 5',
        [id],
      );
      const names = users.map((row) => row.conversation_id).join(', ');
      const detail = `The artifact ${id} goes when the conversations that use it are erased, such as ${names}.`;
      throw new CairnError('artifact_in_use', detail);
    });
  }

  /** Moves the bytes of one row, as an import or an earlier release left it, to the data folder. */
  async moveOneToFolder(): Promise<boolean> {
    const { database, objects } = this;
    if (!objects.folder) return false;
    const [row] = await database.sql.query<{ id: string }[]>(
      'SELECT id FROM artifacts WHERE object_key IS NULL LIMIT 1',
    );
    if (!row) return false;
    const { bytes } = await this.contentOf(row.id, await this.rowOf(undefined, row.id));
    database.requireRoom(bytes.length);
    await objects.put(objects.folder, { id: row.id, bytes }, (key) =>
      database.transaction(async (sql) => {
        await noteDeletion(sql);
        const moved = await sql.query<unknown[]>(
          `WITH moved AS (
             UPDATE artifacts SET bytes = NULL, object_key = $2, size = $3 WHERE id = $1 AND object_key IS NULL RETURNING id
           ) SELECT id FROM moved`,
          [row.id, key, bytes.length],
        );
        if (moved.length > 0) await take(sql, key);
        return moved.length > 0;
      }),
    );
    return true;
  }

  private async rowOf(owner: string | undefined, id: string): Promise<ArtifactRow> {
    const [row] = await queryPrepared<ArtifactRow>(
      this.database.sql,
      'read_artifact',
      `SELECT name, media_type, width, height, coalesce(size, octet_length(bytes)) AS size, object_key
       FROM artifacts WHERE id = $1 AND owner = coalesce($2, owner)`,
      [cleanText(id), owner ?? null],
    );
    if (!row) throw artifactNotFound(id);
    return row;
  }

  private async sliceOf(
    id: string,
    size: number,
    key: string | null,
    start: number,
    length: number,
  ): Promise<Uint8Array> {
    if (key !== null) {
      const bytes = await this.objects.shelfOf(key).slice(key, start, length);
      if (bytes.length === length) return bytes;
      throw new CairnError('artifact_not_found', `The artifact ${id} is damaged. Restore it from a backup.`);
    }
    // The column is stored uncompressed, so Postgres reads only the pages that are asked for.
    const [row] = await this.moving(size, (sql) =>
      sql.query<{ bytes: Uint8Array | null; object_key: string | null }[]>(
        'SELECT substring(bytes FROM $2::integer FOR $3::integer) AS bytes, object_key FROM artifacts WHERE id = $1',
        [id, start + 1, length],
      ),
    );
    if (!row) throw artifactNotFound(id);
    // It may have been moved to the data folder meanwhile.
    return row.bytes ?? this.sliceOf(id, size, row.object_key, start, length);
  }

  /** A small artifact does not queue behind the large ones. */
  private moving<T>(size: number, work: (sql: Sql) => Promise<T>): Promise<T> {
    return size > SLICE_BYTES ? this.database.bulk(work) : work(this.database.sql);
  }
}

const described = ({
  name,
  media_type,
  width,
  height,
}: Omit<ArtifactRow, 'size' | 'object_key'>): Omit<ArtifactRef, 'id'> => ({
  name,
  media_type,
  role: 'stored',
  width: width ?? undefined,
  height: height ?? undefined,
});

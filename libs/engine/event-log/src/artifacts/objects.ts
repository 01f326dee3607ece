import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { CairnError } from '#engine/contracts';
import type { Database, Sql } from '../database/database.js';
import type { Bucket } from './bucket.js';
import { FILE_KEY, type Folder } from './folder.js';

const BATCH = 32;
const PATIENCE_MS = 3000;
/** A spare key is used only while nearly all of its hour is left. */
const SPARE_MS = 60_000;

/** A place for bytes outside the database. */
export interface Shelf {
  put(key: string, bytes: Uint8Array, patienceMs?: number): Promise<void>;
  get(key: string): Promise<Buffer>;
  slice(key: string, start: number, length: number): Promise<Buffer>;
  delete(key: string): Promise<void>;
}

/**
 * Artifacts' bytes in a bucket or the data folder. Neither can join a transaction, so every object is named
 * either by an artifact or in `loose_objects`, which lists what to delete and when: a crash leaves nothing behind.
 */
export class ObjectStore {
  private spare = { keys: [] as string[], until: 0 };

  constructor(
    private readonly database: Database,
    private readonly bucket: Bucket | undefined,
    readonly folder: Folder | undefined,
  ) {}

  /** Where new bytes go. Undefined means their own row. */
  get preferred(): Shelf | undefined {
    return this.bucket ?? this.folder;
  }

  shelfOf(key: string): Shelf {
    if (!key.startsWith(FILE_KEY)) return this.requireBucket();
    if (this.folder) return this.folder;
    const detail =
      'The artifact is in an embedded data folder. Move it with "cairn export" and "cairn import".';
    throw new CairnError('artifact_not_found', detail);
  }

  /** For an object in the bucket whose row has no size. */
  sizeOf(key: string): Promise<number> {
    return this.requireBucket().sizeOf(key);
  }

  /**
   * Shelves the bytes. `name` then writes their row, takes the key out of `loose_objects` in the same commit, and says
   * whether it did, since the row may have an earlier copy. No key is used twice, so a late delete hits no newer copy.
   */
  async put(
    shelf: Shelf,
    { id, bytes, patienceMs }: { id: string; bytes: Uint8Array; patienceMs?: number | undefined },
    name: (key: string) => Promise<boolean>,
  ): Promise<void> {
    const { database } = this;
    const key = await (shelf === this.folder ? this.looseFileKey() : this.looseBucketKey(id));
    let [isShelved, isTaken] = [false, false];
    try {
      await shelf.put(key, bytes, patienceMs);
      isShelved = true;
      isTaken = await name(key);
      if (!isTaken) await abandon(database.sql, key);
    } catch (error) {
      // A put to a bucket that had no answer may still arrive, so that object waits its hour.
      if (isShelved || shelf === this.folder) await abandon(database.sql, key).catch(() => undefined);
      throw error;
    } finally {
      if (!isTaken && (isShelved || shelf === this.folder)) await this.deleteLooseSoon();
    }
  }

  /** For a caller whose own work is committed: a bucket that is away neither fails nor holds it. */
  async deleteLooseSoon(): Promise<void> {
    await Promise.race([
      this.deleteLoose().catch(() => undefined),
      sleep(PATIENCE_MS, undefined, { ref: false }),
    ]);
  }

  /** Deletes the objects that are due. Two processes may do so at once, since a repeat does no harm. */
  async deleteLoose(): Promise<void> {
    for (const shelf of [this.folder, this.bucket]) {
      while (shelf) {
        const due = await this.database.sql.query<{ key: string }[]>(
          `SELECT key FROM loose_objects WHERE due_at <= now() AND starts_with(key, $1) = $2 LIMIT ${BATCH}`,
          [FILE_KEY, shelf === this.folder],
        );
        if (due.length === 0) break;
        const keys = due.map(({ key }) => key);
        await Promise.all(keys.map((key) => shelf.delete(key)));
        await this.database.sql.query('DELETE FROM loose_objects WHERE key = ANY($1::text[])', [keys]);
      }
    }
  }

  private async looseBucketKey(id: string): Promise<string> {
    const key = `${id}-${randomBytes(6).toString('hex')}`;
    await this.listAsLoose([key]);
    return key;
  }

  /** A file that was never written costs nothing to delete, so one statement lists the keys of several saves. */
  private async looseFileKey(): Promise<string> {
    const spare = Date.now() < this.spare.until ? this.spare.keys.pop() : undefined;
    if (spare !== undefined) return spare;
    const fresh = (): string => FILE_KEY + randomBytes(16).toString('hex');
    const [key, keys, until] = [fresh(), Array.from({ length: BATCH - 1 }, fresh), Date.now() + SPARE_MS];
    await this.listAsLoose([key, ...keys]);
    this.spare = { keys, until };
    return key;
  }

  private async listAsLoose(keys: string[]): Promise<void> {
    await this.database.sql.query(
      `INSERT INTO loose_objects SELECT unnest($1::text[]), now() + interval '1 hour'`,
      [keys],
    );
  }

  private requireBucket(): Bucket {
    if (this.bucket) return this.bucket;
    const detail = 'The artifact is in a bucket, but this service has no CAIRN_S3_URL.';
    throw new CairnError('service_unavailable', detail);
  }
}

export const tookTooLong = (): CairnError =>
  new CairnError('service_timeout', 'The upload took too long. Try again.');

/** For the transaction that gives an object to an artifact. */
export async function take(sql: Sql, key: string): Promise<void> {
  const taken = await sql.query<unknown[]>(
    'WITH taken AS (DELETE FROM loose_objects WHERE key = $1 AND due_at > now() RETURNING key) SELECT key FROM taken',
    [key],
  );
  if (taken.length === 0) throw tookTooLong();
}

/** Makes an object due, unless an artifact has taken it: even for a statement that began earlier and lost its connection. */
async function abandon(sql: Sql, key: string): Promise<void> {
  await sql.query(`UPDATE loose_objects SET due_at = '-infinity' WHERE key = $1`, [key]);
}

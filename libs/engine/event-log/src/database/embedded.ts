import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { PGlite, types } from '@electric-sql/pglite';
import { CairnError, messageOf } from '#engine/contracts';
import { isDiskFull, lackOfRoom, type DataFolder } from './disk.js';
import { poolOfOne } from './embedded-session.js';
import { lockFolder } from './folder-lock.js';

/** PGlite's own conversion of `bytea` goes byte by byte, which takes seconds for a print file. */
const QUICK_BYTES = {
  serializers: { [types.BYTEA]: (bytes: Uint8Array) => `\\x${Buffer.from(bytes).toString('hex')}` },
  parsers: { [types.BYTEA]: (hex: string) => Buffer.from(hex.slice(2), 'hex') },
};

const SERVER_SETTINGS = [
  // Nothing replicates this database. A log segment that was kept for reuse would still hold erased rows.
  ...['wal_level=minimal', 'max_wal_senders=0', 'wal_recycle=off'],
  // With no autovacuum to renew it, a plan that was made for a small table would go on scanning a large one.
  'enable_seqscan=off',
];

export interface Embedded {
  /** Stands in for the `pg` module under TypeORM. */
  driver: object;
  close(): Promise<void>;
}

export async function openEmbedded(folder: DataFolder): Promise<Embedded> {
  try {
    return await openFolder(folder.dataDir);
  } catch (error) {
    if (error instanceof CairnError && error.code === 'data_dir_in_use') throw error;
    // PGlite fails on a full disk with no word of the cause.
    const lack = existsSync(folder.dataDir) ? lackOfRoom(folder) : undefined;
    if (lack === undefined && !isDiskFull(error)) throw error;
    const detail = lack ?? `The disk that holds ${folder.dataDir} is full. Make room on it.`;
    throw new CairnError('storage_full', detail, { cause: error });
  }
}

async function openFolder(dataDir: string): Promise<Embedded> {
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
  } catch (error) {
    if (isDiskFull(error)) throw error;
    const detail = `The data folder cannot be made: ${messageOf(error)}. Set CAIRN_DATA_DIR to a folder that you can write to.`;
    throw new CairnError('data_dir_unusable', detail, { cause: error });
  }
  const unlock = await lockFolder(dataDir);
  try {
    const pglite = await openPglite(join(dataDir, 'postgres'));
    return { driver: poolOfOne(pglite), close: () => pglite.close().finally(unlock) };
  } catch (error) {
    await unlock();
    throw error;
  }
}

async function openPglite(dir: string): Promise<PGlite> {
  if (!existsSync(dir)) {
    // Made beside its place and then moved, so that a kill during the first start leaves no half database.
    const draft = `${dir}.new`;
    await rm(draft, { recursive: true, force: true });
    await optimisingAfter(2e9, async () => (await PGlite.create(draft)).close());
    await rename(draft, dir);
  }
  try {
    const startParams = [
      ...PGlite.defaultStartParams,
      ...SERVER_SETTINGS.flatMap((setting) => ['-c', setting]),
    ];
    return await optimisingAfter(2e8, () => PGlite.create(dir, { ...QUICK_BYTES, startParams }));
  } catch (error) {
    const major = await readFile(join(dir, 'PG_VERSION'), 'utf8').catch(() => '(unknown)');
    const detail =
      `The database in ${dir}, made by Postgres ${major.trim()}, cannot be opened (${messageOf(error)}). ` +
      'If another release of Cairn made it, run "cairn export" with that one and "cairn import" into a new folder.';
    throw new CairnError('data_dir_unusable', detail, { cause: error });
  }
}

/**
 * V8 would spend seconds on optimising parts of Postgres that run only at the start. An instance that is made here
 * optimises a function only once it has run that many bytes of it.
 */
async function optimisingAfter<T>(bytes: number, start: () => Promise<T>): Promise<T> {
  setFlagsFromString(`--wasm-tiering-budget=${bytes}`);
  return start().finally(() => setFlagsFromString('--wasm-tiering-budget=1800000'));
}
